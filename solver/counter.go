package solver

import (
	"context"
	"time"
)

// A Counter runs tasks of one plan, and reuses its working memory from one task to the next. It is not safe for
// concurrent use.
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

// Count runs one task, numbered from 0, and returns its result. The results of all tasks add up to the count times
// [Plan.Divisor].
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

// CountFor runs the tasks of a range in order, and starts no more once the time limit has passed. It returns the
// tasks that it finished and the sum of their results, which are valid even with an error.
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
