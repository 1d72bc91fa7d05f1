package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/nqueens/nqueens/solver"
)

var errNotSaved = errors.New("could not save the checkpoint")

// readText reads up to one byte past the limit. It takes UTF-16 too, which is what PowerShell's > writes.
func (c *console) readText(name string, limit int64) (text string, err error) {
	err = c.withFile(name, func(file io.Reader) error {
		bytes, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), limit+1))
		text = string(bytes)
		return err
	})
	return text, err
}

// loadCheckpoint returns nil if there is no such file.
func (c *console) loadCheckpoint(ctx context.Context, name string) (*solver.Checkpoint, error) {
	text, err := c.readText(name, solver.MaxCheckpointBytes)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, errNoMatch) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return solver.ParseCheckpoint(ctx, text)
}

// A finisher counts from some checkpoint on, as [solver.Checkpoint.Finish] does.
type finisher func(ctx context.Context, reached func(*solver.Checkpoint)) (*solver.Checkpoint, error)

// whileSaving saves a count at its start, every few seconds, and however it ends. The counting
// never waits for the disk, and stops if a save fails.
func (c *console) whileSaving(ctx context.Context, file *claim, start *solver.Checkpoint, finish finisher) (last *solver.Checkpoint, err error) {
	c.saving.Lock()
	defer func() {
		// A failed save stays owed, or an interrupt could end the program before it has said so.
		if file.release(); !errors.Is(err, errNotSaved) {
			c.saving.Unlock()
		}
	}()
	name := file.name
	save := func(latest *solver.Checkpoint) error {
		if err := c.replaceFile(name, latest.String()); err != nil {
			return fmt.Errorf("%s: %w, so the file is as it was: %w", name, errNotSaved, withoutPath(err))
		}
		return nil
	}
	if err := save(start); err != nil {
		return start, err
	}
	if file.unguarded != nil {
		c.note(fmt.Sprintf("%s: could not be locked (%v), so run only one count on it at a time", name, file.unguarded))
	}
	if start.Progress().Done > 0 {
		c.note(name + ": going on from " + howFar(start))
	}

	var (
		latest  atomic.Pointer[solver.Checkpoint]
		saver   sync.WaitGroup
		failure error
	)
	latest.Store(start)
	ctx, stop := context.WithCancel(ctx)
	saver.Go(func() {
		defer stop()
		for failure == nil {
			select {
			case <-ctx.Done():
				return
			case <-time.After(c.saveInterval):
				failure = save(latest.Load())
			}
		}
	})
	last, err = finish(ctx, latest.Store)
	stop()
	saver.Wait()
	if failure == nil {
		failure = save(last)
	}
	if failure == nil && !last.Finished() {
		c.note(name + ": saved at " + howFar(last) + "; run the same command to go on")
	}
	return last, cmp.Or(failure, err)
}

func howFar(c *solver.Checkpoint) string {
	progress := c.Progress()
	if progress.Done > 0 && progress.Done*1000 < progress.Tasks {
		return fmt.Sprintf("%d of %d tasks", progress.Done, progress.Tasks)
	}
	return fmt.Sprintf("%.1f%%", float64(progress.Done*1000/progress.Tasks)/10)
}
