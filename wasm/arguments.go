//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/nqueens/nqueens/solver"
)

// problem reads n, or {n}.
func (r *reader) problem(v js.Value) solver.Problem {
	if kindOf(v) == kindObject {
		v = r.object("problem", v, "n")["n"]
	}
	return solver.Problem{N: r.integer("n", v, 1)}
}

// options reads the call's options, of which the operation knows the given names.
func (r *reader) options(c *call, names ...string) fields {
	if c.options.IsUndefined() {
		return nil
	}
	return r.objectListing("options", c.options, names, stringsOf(property(c.host, "pageOptions")))
}

func (r *reader) strategy(options fields) solver.Strategy {
	if options["strategy"].IsUndefined() {
		return solver.Auto
	}
	strategy, err := solver.ParseStrategy(r.text("strategy", options["strategy"]))
	r.fail(err)
	return strategy
}

func (r *reader) countOptions(c *call) *solver.CountOptions {
	// An instance has one thread. More cores come from more instances.
	return &solver.CountOptions{Strategy: r.strategy(r.options(c, "strategy")), Workers: 1}
}

func (r *reader) plan(c *call, problem js.Value) *solver.Plan {
	p, options := r.problem(problem), r.countOptions(c)
	if r.err != nil {
		return nil
	}
	plan, err := solver.NewPlan(p, options)
	r.fail(err)
	return plan
}
