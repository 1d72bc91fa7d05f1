//go:build js && wasm && full

package main

import (
	"cmp"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/puzzle"
)

// newPuzzle takes a size, {date} or {name}, and answers with {problem, grade}.
func newPuzzle(c *call) (any, error) {
	choose := seededPuzzle
	if kindOf(c.subject) == kindObject {
		choose = knownPuzzle
	}
	p, grade, err := choose(c)
	answer := map[string]any{
		"problem": map[string]any{"n": p.N, "queens": each(p.Queens, pair), "blocked": each(p.Blocked, pair)},
		"grade":   nil,
	}
	if grade != "" {
		answer["grade"] = string(grade)
	}
	return answer, err
}

func seededPuzzle(c *call) (solver.Problem, puzzle.Grade, error) {
	var r reader
	n, options := r.integer("n", c.subject, 1), r.options(c, "grade", "seed")
	grade, seed := puzzle.Medium, cmp.Or(r.seed(options), new(rand.Uint64()))
	if !options["grade"].IsUndefined() {
		grade = puzzle.Grade(r.text("grade", options["grade"]))
	}
	if r.err != nil {
		return solver.Problem{}, "", r.err
	}
	p, err := puzzle.New(c, n, grade, *seed)
	return p, grade, err
}

// knownPuzzle is that of a day, or one with a name.
func knownPuzzle(c *call) (solver.Problem, puzzle.Grade, error) {
	var r reader
	fields := r.object("puzzle", c.subject, "date", "name")
	if r.options(c); fields["date"].IsUndefined() == fields["name"].IsUndefined() {
		r.wrongType("puzzle", c.subject, "a size, or an object with either a date or a name")
	}
	if fields["date"].IsUndefined() {
		r.choice("name", fields["name"], "nauck")
		return puzzle.Nauck(), "", r.err
	}
	date, err := time.Parse(time.DateOnly, toString(fields["date"]))
	if err != nil || kindOf(fields["date"]) != kindString {
		r.wrongType("date", fields["date"], "a day, as in 2030-01-31")
	}
	if r.err != nil {
		return solver.Problem{}, "", r.err
	}
	return puzzle.Daily(c, date)
}

// mostPlaced fills the largest board. A hint may take a search for each queen.
const mostPlaced = puzzle.MaxSize * puzzle.MaxSize

// hint takes a problem and the option placed, and answers with {reasons, square, remove} or null.
func hint(c *call) (any, error) {
	var r reader
	problem, given := r.problem(c, c.subject), r.options(c, "placed")["placed"]
	if kindOf(given) == kindArray && lengthOf(given) > mostPlaced {
		r.wrongType("placed", given, "an array of at most "+strconv.Itoa(mostPlaced)+" squares")
	}
	placed := r.squares(c, "placed", given)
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

// attacked takes a problem, and answers with the squares that its queens attack.
func attacked(c *call) (any, error) {
	var r reader
	problem := r.problem(c, c.subject)
	if r.options(c); r.err != nil {
		return nil, r.err
	}
	squares, err := puzzle.Attacked(problem)
	return each(squares, pair), err
}

func pair(s solver.Square) any { return []any{s.Row, s.Column} }
