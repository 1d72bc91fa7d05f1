//go:build js && wasm && full

package main

import (
	"syscall/js"

	"github.com/nqueens/nqueens/solver/lanes"
)

// schedule takes {batch, k}. It answers with the number of assignments, and the k-th as its runs and as CSV. If there are
// none, giveUp holds the least that would help, and the assignment is one that is then possible.
func schedule(c *call) (any, error) {
	var r reader
	fields := r.object("subject", c.subject, "batch", "k")
	batch, k := r.batch(fields["batch"]), r.natural("k", fields["k"])
	if r.err != nil {
		return nil, r.err
	}
	count, err := batch.Count(c)
	if err != nil {
		return nil, err
	}
	answer := map[string]any{"count": bigInt(count), "giveUp": nil}
	var assignment lanes.Assignment
	if count > 0 {
		assignment, err = batch.Nth(c, k)
	} else if least, failure := batch.Relax(c); least != nil {
		assignment, answer["giveUp"] = least.Assignment, map[string]any{
			"pins":     each(least.Pins, func(p lanes.Pin) any { return map[string]any{"job": p.Job, "lane": p.Lane} }),
			"closures": each(least.Closures, func(l lanes.Closure) any { return map[string]any{"lane": l.Lane, "slot": l.Slot} }),
		}
	} else {
		err = failure
	}
	answer["runs"] = each(assignment, func(run lanes.Run) any { return map[string]any{"slot": run.Slot, "job": run.Job, "lane": run.Lane} })
	answer["csv"] = assignment.CSV()
	return answer, err
}

func (r *reader) batch(v js.Value) lanes.Batch {
	given := r.object("batch", v, "jobs", "lanes", "pins", "closures")
	return lanes.Batch{
		Jobs:  items(r, "jobs", given["jobs"], r.text),
		Lanes: items(r, "lanes", given["lanes"], r.text),
		Pins: items(r, "pins", given["pins"], func(name string, item js.Value) lanes.Pin {
			pin := r.object(name, item, "job", "lane")
			return lanes.Pin{Job: r.text(name+".job", pin["job"]), Lane: r.text(name+".lane", pin["lane"])}
		}),
		Closures: items(r, "closures", given["closures"], func(name string, item js.Value) lanes.Closure {
			closure := r.object(name, item, "lane", "slot")
			return lanes.Closure{Lane: r.text(name+".lane", closure["lane"]), Slot: r.integer(name+".slot", closure["slot"], 1)}
		}),
	}
}

// items reads an array, which may be left out.
func items[T any](r *reader, name string, v js.Value, read func(name string, item js.Value) T) (all []T) {
	if v.IsUndefined() {
		return nil
	}
	if kindOf(v) != kindArray {
		r.wrongType(name, v, "an array")
	}
	for i := 0; r.err == nil && i < lengthOf(v); i++ {
		all = append(all, read(indexed(name, i), itemOf(v, i)))
	}
	return all
}
