package propagate

import (
	"github.com/nqueens/nqueens/solver/internal/bitboard"
	"github.com/nqueens/nqueens/solver/internal/grid"
)

// shallowRows is the number of free rows that a search by rows ends quickly, even if the last of them dooms it.
const shallowRows = 14

// A quickLister leaves the last rows to package bitboard, whose nodes cost a hundredth of the tree's.
type quickLister struct {
	lister
	rows *bitboard.Search // beneath the present node, if that has been handed over
}

// NewQuickLister finds what NewLister does, and up to ten times as fast on a board that fits grid.Masks.
func NewQuickLister(g *grid.Grid) grid.Search {
	if g.Whole().N > grid.MaxMasked {
		return NewLister(g)
	}
	return &quickLister{lister: lister{finder: *newWaryFinder(g), leftRows: shallowRows}}
}

func (q *quickLister) Run(budget int) grid.Status {
	for ; budget > 0; budget -= q.steps {
		if q.rows == nil {
			if status := q.lister.Run(budget); status != handedOver {
				return status
			}
			q.rows = bitboard.New(q.masks())
		}
		before := q.rows.Work().Placed
		status := q.rows.Run(budget)
		placed := q.rows.Work().Placed - before
		q.work.Tries, q.work.Placed, q.steps = q.work.Tries+placed, q.work.Placed+placed, q.steps+int(placed)
		if status != grid.Exhausted {
			q.solution = q.rows.Board()
			return status
		}
		q.rows, q.dead = nil, true
	}
	return grid.Paused
}

// masks returns the open squares, and those of the queens.
func (b *board) masks() grid.Masks {
	rows := append(grid.Masks(nil), b.open[:b.n]...)
	for _, queen := range b.queens {
		rows[queen.row] = 1 << queen.column
	}
	return rows
}
