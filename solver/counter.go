package solver

import (
	"context"
	"time"
)

// A Counter runs tasks of one plan, and keeps its memory from one to the next.
// It serves one goroutine.
//
// Low-level: it is for schedulers with workers of their own, such as the WebAssembly bridge.
type Counter struct {
	plan    *Plan
	workers []worker
}

// NewCounter returns a counter for the plan's tasks.
//
// Low-level: see [Counter].
func (p *Plan) NewCounter() *Counter {
	c := &Counter{plan: p}
	for _, t := range p.terms {
		c.workers = append(c.workers, t.newWorker())
	}
	return c
}

// Count runs one task, numbered from 0, and returns its share of the sum.
func (c *Counter) Count(ctx context.Context, task uint64) (uint64, error) {
	if tasks := c.plan.Tasks(); task >= tasks {
		return 0, taskOutOfRange(task, tasks)
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	task = c.plan.share.inWhole(task)
	for i, t := range c.plan.terms {
		if task < t.tasks {
			count, err := c.workers[i](ctx, task)
			return t.weight * count, err
		}
		task -= t.tasks
	}
	return 0, nil
}

// CountFor runs the tasks of a range in order, and stops after the one in which the time runs out.
// It returns those that it finished and their sum, which hold after an error too.
func (c *Counter) CountFor(ctx context.Context, tasks Range, limit time.Duration) (done Range, sum uint64, err error) {
	done = Range{tasks.First, tasks.First}
	for started := time.Now(); done.End < tasks.End; {
		part, err := c.Count(ctx, done.End)
		if err != nil {
			return done, sum, err
		}
		done.End, sum = done.End+1, sum+part
		if time.Since(started) >= limit {
			break
		}
	}
	return done, sum, nil
}

func taskOutOfRange(task, tasks uint64) error {
	return NewError(ErrInvalidInput, "task-out-of-range", "task is {value}; it must be below {limit}", "value", task, "limit", tasks)
}
