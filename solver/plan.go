package solver

import (
	"context"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/join"
)

// A Plan cuts a count into small, numbered, repeatable tasks, which may run in
// any order and on any machine, though consecutive tasks run fastest on one
// [Counter]. A Plan is safe for concurrent use.
type Plan struct {
	scheme scheme
}

// A scheme is one way to cut a count into tasks.
type scheme interface {
	tasks() uint64
	newWorker() worker
}

// A worker runs tasks of its scheme. It fails only when the context ends.
type worker func(ctx context.Context, task uint64) (uint64, error)

// NewPlan returns the plan that [Count] would follow.
func NewPlan(p Problem, options *CountOptions) (*Plan, error) {
	o := orDefault(options)
	g, err := admit(p, o.Strategy, counting)
	if err != nil {
		return nil, err
	}
	if o.Strategy == BruteForce || o.Strategy == Backtrack {
		return &Plan{firstRowScheme{g, o.Strategy}}, nil
	}
	return &Plan{joinScheme{join.NewPlan(g.Open())}}, nil
}

// Tasks returns the number of tasks, which is at least 1 and below 2^53.
func (p *Plan) Tasks() uint64 { return max(p.scheme.tasks(), 1) }

// Total turns the sum of every task's result into the number of solutions.
func (p *Plan) Total(sum uint64) uint64 { return sum }

// A Counter runs tasks of one plan, and keeps its memory from one to the next.
// It serves one goroutine.
type Counter struct {
	plan *Plan
	work worker
}

// NewCounter returns a counter for the plan's tasks.
func (p *Plan) NewCounter() *Counter { return &Counter{p, p.scheme.newWorker()} }

// Count runs one task, numbered from 0, and returns its share of the sum.
func (c *Counter) Count(ctx context.Context, task uint64) (uint64, error) {
	tasks := c.plan.Tasks()
	if task >= tasks {
		return 0, NewError(ErrInvalidInput, "task-out-of-range", "task is {value}; it must be below {limit}", "value", task, "limit", tasks)
	}
	if err := ctx.Err(); err != nil || c.plan.scheme.tasks() == 0 {
		return 0, err
	}
	return c.work(ctx, task)
}

type joinScheme struct{ plan *join.Plan }

func (s joinScheme) tasks() uint64     { return s.plan.Tasks() }
func (s joinScheme) newWorker() worker { return s.plan.NewWorker().Count }

// firstRowScheme walks the solutions, with one task for each square of the first row.
type firstRowScheme struct {
	grid     *grid.Grid
	strategy Strategy
}

func (s firstRowScheme) tasks() uint64 { return uint64(s.grid.N) }

func (s firstRowScheme) newWorker() worker {
	return func(ctx context.Context, task uint64) (count uint64, err error) {
		search := newSearch(&grid.Grid{N: s.grid.N, Queens: []grid.Square{{Row: 0, Column: int(task)}}}, s.strategy)
		for ; ; count++ {
			if found, err := advance(ctx, search); !found {
				return count, err
			}
		}
	}
}
