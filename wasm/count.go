//go:build js && wasm

package main

import (
	"runtime"
	"syscall/js"
	"time"

	"github.com/nqueens/nqueens/solver"
)

const (
	progressInterval = 250 * time.Millisecond
	// stretch is long enough that the two messages around it cost nothing, and short enough for progress.
	stretch = 100 * time.Millisecond
	// Left to itself the collector would let a trickle of garbage double the heap, and wasm memory never shrinks.
	collectInterval = 5 * time.Second
)

// count does a whole count in this instance, and answers with a BigInt.
// It yields {fraction, count} after the first tasks, and then a few times a second.
func count(c *call) (any, error) {
	var r reader
	problem, options := r.problem(c, c.subject), r.countOptions(r.options(c, "strategy", "distinct"))
	if r.err != nil {
		return nil, r.err
	}
	var reported time.Time
	options.Progress = func(p solver.Progress) {
		if time.Since(reported) >= progressInterval {
			_, _ = c.yield(map[string]any{"fraction": float64(p.Done) / float64(p.Tasks), "count": bigInt(p.Count)})
			reported = time.Now()
		}
	}
	found, err := solver.Count(c, problem, options)
	return bigInt(found), err
}

// plan answers with the start of a count that several instances will share: {checkpoint, tasks,
// waiting, sum, divisor}. The checkpoint is that of the option resume, or one with nothing done.
func plan(c *call) (any, error) {
	var r reader
	problem, fields := r.problem(c, c.subject), r.options(c, "strategy", "distinct", "resume")
	options := r.countOptions(fields)
	var start *solver.Checkpoint
	if !fields["resume"].IsUndefined() {
		if start = r.checkpoint(c, r.text("resume", fields["resume"])); r.err == nil {
			r.fail(start.Answers(c, problem, options.Distinct))
		}
	} else if r.err == nil {
		fresh, err := solver.NewPlan(c, problem, options)
		if err == nil {
			err = fresh.Savable()
		}
		if err != nil {
			return nil, err
		}
		start = fresh.Start()
	}
	if r.err != nil {
		return nil, r.err
	}
	lastRead.text, lastRead.checkpoint = start.String(), start
	waiting := []any{}
	for _, gap := range start.Waiting() {
		waiting = append(waiting, map[string]any{"first": gap.First, "end": gap.End})
	}
	return map[string]any{
		"checkpoint": lastRead.text, "tasks": start.Plan().Tasks(), "waiting": waiting,
		"sum": bigInt(start.Sum()), "divisor": bigInt(start.Plan().Divisor()),
	}, nil
}

// countTasks takes a checkpoint, and yields once to ask for work. It is resumed with a range
// {first, end} of tasks, counts for a stretch, and yields {end, sum} for those that it finished;
// and so on until a reply is undefined. One counter serves all the ranges.
func countTasks(c *call) (any, error) {
	var r reader
	start := r.checkpoint(c, r.text("checkpoint", c.subject))
	if r.err != nil {
		return nil, r.err
	}
	counter, collected := start.Plan().NewCounter(), time.Now()
	for report := any(nil); ; {
		reply, err := c.yield(report)
		if err != nil || reply.IsUndefined() {
			return nil, err
		}
		tasks := r.taskRange(reply)
		if r.err != nil {
			return nil, r.err
		}
		done, sum, err := counter.CountFor(c, tasks, stretch)
		if err != nil {
			return nil, err
		}
		if time.Since(collected) >= collectInterval {
			runtime.GC()
			collected = time.Now()
		}
		report = map[string]any{"end": done.End, "sum": bigInt(sum)}
	}
}

// checkpoint takes {from, done, sum}: a checkpoint, the ranges finished since, and their sum.
// It answers with the text of the checkpoint that they lead to.
func checkpoint(c *call) (any, error) {
	var r reader
	fields := r.object("subject", c.subject, "from", "done", "sum")
	from, sum := r.checkpoint(c, r.text("from", fields["from"])), r.bigInt("sum", fields["sum"])
	if kindOf(fields["done"]) != kindArray {
		r.wrongType("done", fields["done"], "an array")
	}
	var done []solver.Range
	for i := 0; r.err == nil && i < lengthOf(fields["done"]); i++ {
		done = append(done, r.taskRange(itemOf(fields["done"], i)))
	}
	if r.err != nil {
		return nil, r.err
	}
	reached, err := from.With(sum, done...)
	if err != nil {
		return nil, err
	}
	return reached.String(), nil
}

func (r *reader) taskRange(v js.Value) solver.Range {
	fields := r.object("range", v, "first", "end")
	return solver.Range{First: uint64(r.integer("first", fields["first"], 0)), End: uint64(r.integer("end", fields["end"], 0))}
}

// lastRead spares a count the rebuilding of its plan for every save.
var lastRead struct {
	text       string
	checkpoint *solver.Checkpoint
}

// checkpoint returns nil after an error. A shard is one, since its sum is no count.
func (r *reader) checkpoint(c *call, text string) *solver.Checkpoint {
	if r.err != nil {
		return nil
	}
	if text == lastRead.text && lastRead.checkpoint != nil {
		return lastRead.checkpoint
	}
	read, err := solver.ParseCheckpoint(c, text)
	if err == nil && read.Plan().Shard().Of > 1 {
		err = solver.NewError(solver.ErrInvalidInput, "checkpoint-of-shard",
			"this is shard {value} of a count; it must be finished and merged at the command line", "value", read.Plan().Shard().String())
	}
	if r.fail(err); err != nil {
		return nil
	}
	lastRead.text, lastRead.checkpoint = text, read
	return read
}
