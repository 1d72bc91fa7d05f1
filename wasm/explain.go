//go:build js && wasm && full

package main

import "github.com/nqueens/nqueens/solver"

// explain answers with a short reason why a problem has no solution, or with null.
func explain(c *call) (any, error) {
	var r reader
	problem := r.problem(c, c.subject)
	if r.options(c); r.err != nil {
		return nil, r.err
	}
	makeRoom(c, problem.N)
	reason, err := solver.Explain(c, problem)
	if reason == nil {
		return nil, err
	}
	var line any
	if reason.Line != "" {
		line = string(reason.Line)
	}
	number := func(n int) any { return n }
	return map[string]any{
		"kind": string(reason.Kind), "message": message(reason.Message()), "line": line,
		"queens": each(reason.Queens, pair), "forced": each(reason.Forced, pair),
		"rows": each(reason.Rows, number), "columns": each(reason.Columns, number), "diagonals": each(reason.Diagonals, number),
	}, nil
}
