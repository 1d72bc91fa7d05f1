// Package grid is the form in which the engines receive a problem: checked,
// sorted and free of repeats, so that no engine validates anything.
package grid

import (
	"cmp"
	"slices"
)

// MaxMasked is the largest board whose rows fit a machine word.
const MaxMasked = 64

// A Square is a 0-based row and column.
type Square struct{ Row, Column int }

// Compare orders squares as one reads a page.
func Compare(a, b Square) int {
	return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Column, b.Column))
}

// A Grid is an N×N board with some queens given and some squares blocked.
// Both lists are sorted by Compare and hold no square twice. Engines may assume
// that the given queens do not attack each other.
type Grid struct {
	N       int
	Queens  []Square
	Blocked []Square
	// Frame is set only by Squeeze. It closes more squares and bends the diagonals, which only package propagate follows.
	Frame *Frame
}

// Empty reports whether nothing is given or blocked.
func (g *Grid) Empty() bool { return len(g.Queens) == 0 && len(g.Blocked) == 0 && g.Frame == nil }

// FreeRows returns the number of rows without a given queen.
func (g *Grid) FreeRows() int { return g.N - len(g.Queens) }

// IsBlocked reports whether the square takes no queen.
func (g *Grid) IsBlocked(row, column int) bool {
	_, found := slices.BinarySearchFunc(g.Blocked, Square{row, column}, Compare)
	return found || g.Frame != nil && g.Frame.Through[row*g.N+column][0] < 0
}

// Start returns the given queen's column for each row, or -1.
func (g *Grid) Start() []int {
	columns := slices.Repeat([]int{-1}, g.N)
	for _, q := range g.Queens {
		columns[q.Row] = q.Column
	}
	return columns
}

// Unblocked returns, for each row, a bit for every square that is not blocked.
// N must be at most MaxMasked.
func (g *Grid) Unblocked() Masks {
	rows := Full(g.N)
	for _, s := range g.Blocked {
		rows[s.Row] &^= 1 << s.Column
	}
	return rows
}

// Open returns, for each row, a bit for every square that can hold a queen beside
// the given ones. N must be at most MaxMasked.
func (g *Grid) Open() Masks {
	rows := g.Unblocked()
	for _, q := range g.Queens {
		rows.Place(q.Row, q.Column)
	}
	return rows
}
