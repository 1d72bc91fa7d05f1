//go:build js && wasm && full

package main

import (
	"slices"

	"github.com/nqueens/nqueens/solver"
)

// largestReach is the largest board that a page draws square by square.
const largestReach = 128

// reach takes n, and answers with {lines, pattern}: what a queen attacks from the middle of a board of side 2n-1.
// The pattern has a character for each square, row by row: an index into lines, or a dot.
func reach(c *call) (any, error) {
	var r reader
	n := r.integer("n", c.subject, 1)
	if r.options(c); r.err != nil {
		return nil, r.err
	}
	if n > largestReach {
		return nil, solver.NewError(solver.ErrTooLarge, "size-past-all", "n is {value}; it must be at most {limit}", "value", n, "limit", largestReach)
	}
	lines := []solver.Line{solver.Row, solver.Column, solver.Rising, solver.Falling}
	side := 2*n - 1
	pattern := slices.Repeat([]byte{'.'}, side*side)
	for i := range pattern {
		if line, attack := solver.Attack(solver.Square{Row: n - 1, Column: n - 1}, solver.Square{Row: i / side, Column: i % side}); attack {
			pattern[i] = '0' + byte(slices.Index(lines, line))
		}
	}
	return map[string]any{"lines": each(lines, func(line solver.Line) any { return string(line) }), "pattern": string(pattern)}, nil
}
