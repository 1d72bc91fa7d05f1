// Package plain holds the two searches that a textbook begins with. They stay
// simple on purpose: they are what a student is shown, and the oracles for
// every faster engine.
package plain

import "github.com/nqueens/nqueens/solver/internal/grid"

// BruteForce builds each of the n^n boards with one queen a row, in
// lexicographic order, and checks it only when it is whole.
// A given queen is the only choice for its row.
type BruteForce struct {
	unblocked grid.Masks
	free      []int // the rows without a given queen
	columns   []int
	started   bool
	done      bool
	work      grid.Work
}

// NewBruteForce returns a search that stands before its first board.
func NewBruteForce(g *grid.Grid) *BruteForce {
	b := &BruteForce{unblocked: g.Unblocked(), columns: g.Start()}
	b.free = freeRows(b.columns)
	for _, row := range b.free {
		b.columns[row] = 0
	}
	return b
}

// Run implements grid.Search.
func (b *BruteForce) Run(budget int) grid.Status {
	for ; budget > 0; budget-- {
		if !b.nextBoard() {
			return grid.Exhausted
		}
		b.work.Boards++
		if b.isSolution() {
			return grid.Found
		}
	}
	return grid.Paused
}

// nextBoard turns the rows like the wheels of an odometer.
func (b *BruteForce) nextBoard() bool {
	if !b.started {
		b.started = true
		return true
	}
	for i := len(b.free) - 1; i >= 0 && !b.done; i-- {
		row := b.free[i]
		if b.columns[row]++; b.columns[row] < len(b.columns) {
			return true
		}
		b.columns[row] = 0
	}
	b.done = true
	return false
}

func (b *BruteForce) isSolution() bool {
	for row, column := range b.columns {
		if b.unblocked[row]>>column&1 == 0 {
			return false
		}
		for above, other := range b.columns[:row] {
			if other == column || other-column == row-above || column-other == row-above {
				return false
			}
		}
	}
	return true
}

// Board implements grid.Search.
func (b *BruteForce) Board() []int { return b.columns }

// Work implements grid.Search.
func (b *BruteForce) Work() grid.Work { return b.work }

func freeRows(columns []int) []int {
	var rows []int
	for row, column := range columns {
		if column < 0 {
			rows = append(rows, row)
		}
	}
	return rows
}
