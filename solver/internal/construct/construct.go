// Package construct writes down one solution of the empty board without searching.
//
// The queens climb two staircases of knight's moves: the top half of the rows takes the odd
// columns, and the bottom half the even ones. The staircases share a diagonal when n mod 6
// is 2 or 3, and moving a few queens mends that (after Hoffman, Loessi and Moore, 1969).
package construct

import "github.com/nqueens/nqueens/solver/internal/grid"

// Board returns the solution for n, or nil for n=2 and n=3, which have none.
func Board(n int) []int {
	search := New(n)
	if search.Run(n) != grid.Found {
		return nil
	}
	return search.Board()
}

// New returns a search that writes the same board a slice at a time.
// It knows only that one, and gives up if it is asked for another.
func New(n int) grid.Search { return &writer{n: n, columns: make([]int, 0, n)} }

type writer struct {
	n       int
	columns []int
}

func (w *writer) Run(budget int) grid.Status {
	switch {
	case w.n == 2 || w.n == 3:
		return grid.Exhausted
	case len(w.columns) == w.n:
		return grid.GaveUp
	}
	for range min(budget, w.n-len(w.columns)) {
		w.columns = append(w.columns, column(w.n, len(w.columns)))
	}
	if len(w.columns) < w.n {
		return grid.Paused
	}
	return grid.Found
}

func (w *writer) Board() []int { return w.columns }

func (w *writer) Work() grid.Work { return grid.Work{Placed: uint64(len(w.columns))} }

func column(n, row int) int {
	odds := n / 2
	evens := n - odds
	if row < odds {
		if n%6 == 3 {
			row = (row + 1) % odds // 3, 5, 7, …, 1
		}
		return 2*row + 1
	}
	step := row - odds
	switch {
	case n%6 == 3:
		step = (step + 2) % evens // 4, 6, 8, …, 0, 2
	case n%6 == 2 && step < 2:
		step = 1 - step // 2, 0, …
	case n%6 == 2:
		step = 2 + (step-1)%(evens-2) // …, 6, 8, 10, …, 4
	}
	return 2 * step
}
