package estimate

import (
	"cmp"
	"context"
	"sync"
	"time"
)

const progressInterval = 100 * time.Millisecond

// finish draws samples on several goroutines, and adds them in the order of their numbers.
func (e *Estimator) finish(ctx context.Context, workers int, report func(Progress)) error {
	type drawn struct {
		number uint64
		sample Sample
		err    error
	}
	var running sync.WaitGroup
	defer running.Wait()
	sampling, stop := context.WithCancel(ctx)
	defer stop()
	numbers, samples := make(chan uint64, workers), make(chan drawn, workers)
	defer close(numbers)
	for first := range uint64(workers) {
		numbers <- first
		running.Go(func() {
			s := newSampler()
			for number := range numbers {
				sample, err := s.sample(sampling, e.root, e.seed, number)
				samples <- drawn{number, sample, err}
			}
		})
	}

	early, reported := map[uint64]Sample{}, time.Time{}
	for added, next := uint64(0), uint64(workers); !e.tally.done; next++ {
		d := <-samples
		if err := cmp.Or(ctx.Err(), d.err); err != nil {
			return err
		}
		numbers <- next
		early[d.number] = d.sample
		for sample, due := early[added]; due; sample, due = early[added] {
			if err := e.Add(sample); err != nil {
				return err
			}
			delete(early, added)
			added++
		}
		if progress, known := e.Progress(); known && report != nil && time.Since(reported) >= progressInterval {
			report(progress)
			reported = time.Now()
		}
	}
	return nil
}
