package solver

import (
	"context"
	"math/bits"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A Plan cuts a count into small, numbered, repeatable tasks, which may run in
// any order and on any machine. The numbering is shuffled, so that any range of
// tasks is a fair sample of the work. A Plan is safe for concurrent use.
type Plan struct {
	scheme scheme
	stride uint64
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
	s := firstRowScheme{g, o.Strategy}
	return &Plan{s, strideFor(s.tasks())}, nil
}

// Tasks returns the number of tasks, which is at least 1 and below 2^53.
func (p *Plan) Tasks() uint64 { return p.scheme.tasks() }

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
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	high, low := bits.Mul64(task, c.plan.stride)
	return c.work(ctx, bits.Rem64(high, low, tasks))
}

// strideFor returns a step that visits every task once. Near the golden section, it spreads any run of steps evenly.
func strideFor(tasks uint64) uint64 {
	const goldenSection = 0x9e3779b97f4a7c15 // of 2^64
	stride, _ := bits.Mul64(tasks, goldenSection)
	for gcd(stride, tasks) != 1 {
		stride++
	}
	return stride
}

func gcd(a, b uint64) uint64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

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
