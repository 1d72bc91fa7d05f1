package solver

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// CountOptions adjust [Count] and [NewPlan]. A nil pointer means the defaults.
type CountOptions struct {
	Strategy Strategy
	// Distinct counts classes: solutions that a symmetry of the problem maps to each other count as one.
	Distinct bool
	// Workers is the number of goroutines that Count uses; 0 means one a core.
	Workers int
	// Progress, if set, is called by Count several times a second and at the end, from one goroutine at a time.
	Progress func(Progress)
}

// Progress says how far a count has come.
type Progress struct {
	Done, Tasks uint64 // tasks finished, and in all
	Count       uint64 // solutions so far
}

// MaxWorkers is the most goroutines that a count will start.
const MaxWorkers = 1024

// stretch is how long a worker counts between two reports.
const stretch = 100 * time.Millisecond

// Count returns the exact number of solutions.
func Count(ctx context.Context, p Problem, options *CountOptions) (uint64, error) {
	plan, err := NewPlan(ctx, p, options)
	if err != nil {
		return 0, err
	}
	return plan.count(ctx, orDefault(options))
}

// countGrid counts a subproblem, on every core.
func countGrid(ctx context.Context, g *grid.Grid) (uint64, error) {
	plan, err := choosePlan(g, CountOptions{})
	if err != nil {
		return 0, err
	}
	return plan.count(ctx, CountOptions{})
}

func (p *Plan) count(ctx context.Context, o CountOptions) (uint64, error) {
	last, err := p.Start().Finish(ctx, o.Workers, func(c *Checkpoint) {
		if o.Progress != nil {
			o.Progress(c.Progress())
		}
	})
	if err != nil {
		return 0, err
	}
	return last.Progress().Count, nil
}

// Finish runs the tasks that are not done, on the given number of goroutines, or on one per core if that is 0.
//
// If reached is not nil, it is called with a new checkpoint several times a second. It is called from one
// goroutine at a time, and should be quick, since the others may have to wait for it.
//
// Finish returns the last checkpoint even with an error, so that a stopped count loses nothing.
func (c *Checkpoint) Finish(ctx context.Context, workers int, reached func(*Checkpoint)) (*Checkpoint, error) {
	if workers < 0 || workers > MaxWorkers {
		return c, NewError(ErrInvalidInput, "workers-out-of-range", "workers is {value}; it must be from 1 to {limit}",
			"value", workers, "limit", MaxWorkers)
	}
	lanes := min(uint64(cmp.Or(workers, runtime.GOMAXPROCS(0))), c.plan.Tasks())
	t := team{dealer: dealer{c.Waiting(), make([]Range, lanes)}, latest: c, reached: reached}
	var running sync.WaitGroup
	for worker := range t.lanes {
		running.Go(func() { t.work(ctx, c.plan.NewCounter(), worker) })
	}
	running.Wait()
	return t.latest, t.err
}

// A team is what the goroutines of one count share.
type team struct {
	mu sync.Mutex
	dealer
	latest  *Checkpoint
	reached func(*Checkpoint)
	err     error
}

func (t *team) work(ctx context.Context, counter *Counter, worker int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for hand := t.deal(worker); hand.Len() > 0 && t.err == nil; hand = t.deal(worker) {
		t.mu.Unlock()
		done, sum, stopped := counter.CountFor(ctx, hand, stretch)
		t.mu.Lock()
		t.takeBack(worker, done)
		next, refused := t.latest.With(sum, done)
		t.latest, t.err = cmp.Or(next, t.latest), cmp.Or(t.err, stopped, refused)
		if t.reached != nil && t.err == nil {
			t.reached(t.latest)
		}
	}
}
