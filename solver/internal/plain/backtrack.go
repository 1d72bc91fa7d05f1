package plain

import "github.com/nqueens/nqueens/solver/internal/grid"

// Backtrack fills the rows from the top, tries each row's squares from the left,
// and abandons a branch at its first conflict. Given queens stand from the start.
//
// It is the usual recursion with the stack made explicit, so that it can pause:
// the queen of each row is that row's loop variable.
type Backtrack struct {
	n         int
	unblocked grid.Masks
	free      []int // the rows without a given queen
	columns   []int // the queen of each row, or -1
	depth     int   // how many free rows hold a queen
	next      int   // the column to try next in row free[depth]
	reported  bool  // whether the full board has been returned
	work      grid.Work

	// Squares share a rising diagonal when row+column is equal, and a falling one when row-column is.
	column, rising, falling []bool
}

// NewBacktrack returns a search that stands before its first try.
func NewBacktrack(g *grid.Grid) *Backtrack {
	b := &Backtrack{
		n: g.N, unblocked: g.Unblocked(), columns: g.Start(),
		column: make([]bool, g.N), rising: make([]bool, 2*g.N), falling: make([]bool, 2*g.N),
	}
	b.free = freeRows(b.columns)
	for _, q := range g.Queens {
		b.mark(q.Row, q.Column, true)
	}
	return b
}

// Run implements grid.Search.
func (b *Backtrack) Run(budget int) grid.Status {
	for ; budget > 0; budget-- {
		full := b.depth == len(b.free)
		switch {
		case full && !b.reported:
			b.reported = true
			return grid.Found
		case !full && b.next < b.n:
			b.try(b.free[b.depth], b.next)
		case b.depth > 0:
			b.takeBack()
		default:
			return grid.Exhausted
		}
	}
	return grid.Paused
}

func (b *Backtrack) try(row, column int) {
	b.work.Tries++
	if b.column[column] || b.rising[row+column] || b.falling[row-column+b.n] || b.unblocked[row]>>column&1 == 0 {
		b.next++
		return
	}
	b.work.Placed++
	b.columns[row] = column
	b.mark(row, column, true)
	b.depth, b.next = b.depth+1, 0
}

// takeBack lifts the last queen, so that its row goes on from the next square.
func (b *Backtrack) takeBack() {
	b.work.Removed++
	b.depth--
	row := b.free[b.depth]
	column := b.columns[row]
	b.mark(row, column, false)
	b.columns[row] = -1
	b.next, b.reported = column+1, false
}

func (b *Backtrack) mark(row, column int, taken bool) {
	b.column[column], b.rising[row+column], b.falling[row-column+b.n] = taken, taken, taken
}

// Board implements grid.Search.
func (b *Backtrack) Board() []int { return b.columns }

// Work implements grid.Search.
func (b *Backtrack) Work() grid.Work { return b.work }
