package solver

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// CountOptions adjust [Count] and [NewPlan]. A nil pointer means the defaults.
type CountOptions struct {
	Strategy Strategy
	// Distinct counts classes: solutions that a symmetry of the problem maps to each other count as one.
	Distinct bool
	// Workers is the number of goroutines that Count uses; 0 means one a core.
	Workers int
	// Progress, if set, is called by Count after every task, from one goroutine at a time.
	Progress func(Progress)
}

// Progress says how far a count has come.
type Progress struct {
	Done, Tasks uint64 // tasks finished, and in all
	Count       uint64 // solutions so far
}

// MaxWorkers is the most goroutines that [Count] will start.
const MaxWorkers = 1024

// Count returns the exact number of solutions.
func Count(ctx context.Context, p Problem, options *CountOptions) (uint64, error) {
	o := orDefault(options)
	if o.Workers < 0 || o.Workers > MaxWorkers {
		return 0, NewError(ErrInvalidInput, "workers-out-of-range", "workers is {value}; it must be from 1 to {limit}",
			"value", o.Workers, "limit", MaxWorkers)
	}
	plan, err := NewPlan(p, &o)
	if err != nil {
		return 0, err
	}
	return plan.run(ctx, o)
}

// countGrid counts a subproblem, on every core.
func countGrid(ctx context.Context, g *grid.Grid) (uint64, error) {
	plan, err := newPlan(g, CountOptions{})
	if err != nil {
		return 0, err
	}
	return plan.run(ctx, CountOptions{})
}

func (p *Plan) run(ctx context.Context, o CountOptions) (uint64, error) {
	if o.Workers == 0 {
		o.Workers = runtime.GOMAXPROCS(0)
	}

	var (
		workers   sync.WaitGroup
		taken     atomic.Uint64
		mu        sync.Mutex
		done, sum uint64
	)
	for range min(uint64(o.Workers), p.Tasks()) {
		workers.Go(func() {
			counter := p.NewCounter()
			for task := taken.Add(1) - 1; task < p.Tasks(); task = taken.Add(1) - 1 {
				part, err := counter.Count(ctx, task)
				if err != nil {
					return
				}
				mu.Lock()
				done, sum = done+1, sum+part
				if o.Progress != nil {
					o.Progress(Progress{done, p.Tasks(), p.Total(sum)})
				}
				mu.Unlock()
			}
		})
	}
	workers.Wait()
	if done < p.Tasks() {
		return 0, ctx.Err()
	}
	return p.Total(sum), nil
}
