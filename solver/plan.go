package solver

import (
	"context"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A Plan cuts a count into small, numbered, repeatable tasks, which may run in
// any order and on any machine, though consecutive tasks run fastest on one
// [Counter]. A Plan is safe for concurrent use.
type Plan struct {
	schemes []scheme
	divisor uint64
}

// NewPlan returns the plan that [Count] would follow.
func NewPlan(p Problem, options *CountOptions) (*Plan, error) {
	o := orDefault(options)
	g, conflict, err := admit(context.Background(), p, o.Strategy, counting)
	switch {
	case err != nil:
		return nil, err
	case conflict != nil:
		return &Plan{divisor: 1}, nil
	default:
		return newPlan(g, o)
	}
}

// newPlan follows Burnside's lemma: the number of classes is the mean, over the symmetries, of the solutions that each leaves unchanged.
func newPlan(g *grid.Grid, o CountOptions) (*Plan, error) {
	symmetries := []Symmetry{Identity}
	if o.Distinct && g.N > 1 {
		symmetries = symmetriesOf(g)
	}
	schemes, err := schemesFor(g, o.Strategy, symmetries)
	if err != nil {
		return nil, err
	}
	return &Plan{schemes, uint64(len(symmetries))}, nil
}

// Tasks returns the number of tasks, which is at least 1 and below 2^53.
func (p *Plan) Tasks() (tasks uint64) {
	for _, s := range p.schemes {
		tasks += s.tasks
	}
	return max(tasks, 1)
}

// Total turns the sum of every task's result into the number of solutions.
func (p *Plan) Total(sum uint64) uint64 { return sum / p.divisor }

// A Counter runs tasks of one plan, and keeps its memory from one to the next.
// It serves one goroutine.
type Counter struct {
	plan    *Plan
	workers []worker
}

// NewCounter returns a counter for the plan's tasks.
func (p *Plan) NewCounter() *Counter {
	c := &Counter{plan: p}
	for _, s := range p.schemes {
		c.workers = append(c.workers, s.newWorker())
	}
	return c
}

// Count runs one task, numbered from 0, and returns its share of the sum.
func (c *Counter) Count(ctx context.Context, task uint64) (uint64, error) {
	if tasks := c.plan.Tasks(); task >= tasks {
		return 0, NewError(ErrInvalidInput, "task-out-of-range", "task is {value}; it must be below {limit}", "value", task, "limit", tasks)
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	for i, s := range c.plan.schemes {
		if task < s.tasks {
			count, err := c.workers[i](ctx, task)
			return s.weight * count, err
		}
		task -= s.tasks
	}
	return 0, nil
}
