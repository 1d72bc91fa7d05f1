//go:build js && wasm && full

package main

import (
	"syscall/js"
	"time"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/lanes"
)

// schedule takes a batch and the option rank, and answers with {count, runs, csv, giveUp}.
// It yields {fraction, count} a few times a second while it counts.
func schedule(c *call) (any, error) {
	var r reader
	batch, rank := r.batch(c, c.subject), uint64(0)
	if given := r.options(c, "rank")["rank"]; !given.IsUndefined() {
		rank = r.natural("rank", given)
	}
	if r.err != nil {
		return nil, r.err
	}
	count, err := countAssignments(c, batch)
	if err != nil {
		return nil, err
	}
	answer := map[string]any{"count": bigInt(count), "runs": nil, "csv": nil, "giveUp": nil}
	switch {
	case count == 0:
		answer["giveUp"], err = leastToGiveUp(c, batch)
	case rank < count:
		var assignment lanes.Assignment
		assignment, err = batch.Nth(c, rank)
		answer["runs"], answer["csv"] = each(assignment, runValue), assignment.CSV()
	}
	return answer, err
}

func countAssignments(c *call, batch lanes.Batch) (uint64, error) {
	problem, err := batch.Problem()
	if err != nil {
		return 0, err
	}
	reported := time.Now()
	return solver.Count(c, problem, &solver.CountOptions{Workers: 1, Progress: func(p solver.Progress) {
		if time.Since(reported) >= progressInterval {
			_, _ = c.yield(map[string]any{"fraction": float64(p.Done) / float64(p.Tasks), "count": bigInt(p.Count)})
			reported = time.Now()
		}
	}})
}

// leastToGiveUp answers with {pins, closures, runs}, or with null if nothing would help.
func leastToGiveUp(c *call, batch lanes.Batch) (any, error) {
	least, err := batch.Relax(c)
	if least == nil {
		return nil, err
	}
	return map[string]any{
		"pins":     each(least.Pins, func(p lanes.Pin) any { return map[string]any{"job": p.Job, "lane": p.Lane} }),
		"closures": each(least.Closures, func(l lanes.Closure) any { return map[string]any{"lane": l.Lane, "slot": l.Slot} }),
		"runs":     each(least.Assignment, runValue),
	}, nil
}

func runValue(run lanes.Run) any {
	return map[string]any{"slot": run.Slot, "job": run.Job, "lane": run.Lane}
}

func (r *reader) batch(c *call, v js.Value) lanes.Batch {
	given := r.object("batch", v, "jobs", "lanes", "pins", "closures")
	return lanes.Batch{
		Jobs:  items(c, r, "jobs", given["jobs"], r.text),
		Lanes: items(c, r, "lanes", given["lanes"], r.text),
		Pins: items(c, r, "pins", given["pins"], func(name string, item js.Value) lanes.Pin {
			pin := r.object(name, item, "job", "lane")
			return lanes.Pin{Job: r.text(name+".job", pin["job"]), Lane: r.text(name+".lane", pin["lane"])}
		}),
		Closures: items(c, r, "closures", given["closures"], func(name string, item js.Value) lanes.Closure {
			closure := r.object(name, item, "lane", "slot")
			return lanes.Closure{Lane: r.text(name+".lane", closure["lane"]), Slot: r.integer(name+".slot", closure["slot"], 1)}
		}),
	}
}

// items reads an array, which may be left out.
func items[T any](c *call, r *reader, name string, v js.Value, read func(name string, item js.Value) T) (all []T) {
	if v.IsUndefined() {
		return nil
	}
	if kindOf(v) != kindArray {
		r.wrongType(name, v, "an array")
	}
	for i := 0; r.err == nil && i < lengthOf(v); i++ {
		all = append(all, read(indexed(name, i), itemOf(v, i)))
		r.fail(c.Err())
	}
	return all
}
