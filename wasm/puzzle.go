//go:build js && wasm && full

package main

import (
	"cmp"
	"math/rand/v2"
	"time"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/puzzle"
)

// newPuzzle takes {n, grade, seed}, {date} or {name}, and answers with {n, queens, blocked, grade}.
func newPuzzle(c *call) (any, error) {
	var r reader
	fields := r.object("puzzle", c.subject, "n", "grade", "seed", "date", "name")
	var p solver.Problem
	var grade puzzle.Grade
	var err error
	switch {
	case !fields["name"].IsUndefined():
		r.choice("name", fields["name"], "nauck")
		p = puzzle.Nauck()
	case !fields["date"].IsUndefined():
		date, unreadable := time.Parse(time.DateOnly, r.text("date", fields["date"]))
		if unreadable != nil {
			r.wrongType("date", fields["date"], "a day, as in 2030-01-31")
		}
		p, grade, err = puzzle.Daily(c, date)
	default:
		n, seed := r.integer("n", fields["n"], 1), cmp.Or(r.seed(fields), new(rand.Uint64()))
		grade = puzzle.Grade(r.text("grade", fields["grade"]))
		p, err = puzzle.New(c, n, grade, *seed)
	}
	return map[string]any{"n": p.N, "queens": each(p.Queens, pair), "blocked": each(p.Blocked, pair), "grade": string(grade)}, cmp.Or(r.err, err)
}

// hint takes {problem, placed}, and answers with {reasons, square, remove} or null.
func hint(c *call) (any, error) {
	var r reader
	fields := r.object("subject", c.subject, "problem", "placed")
	problem, placed := r.problem(c, fields["problem"]), r.squares(c, "placed", fields["placed"])
	if r.err != nil {
		return nil, r.err
	}
	next, err := puzzle.NextHint(c, problem, placed)
	if next == nil {
		return nil, err
	}
	reason := func(why puzzle.Reason) any {
		return map[string]any{"message": message(why.Message), "focus": each(why.Focus, pair), "ruledOut": each(why.RuledOut, pair)}
	}
	return map[string]any{"reasons": each(next.Reasons, reason), "square": pair(next.Square), "remove": next.Remove}, nil
}

func pair(s solver.Square) any { return []any{s.Row, s.Column} }
