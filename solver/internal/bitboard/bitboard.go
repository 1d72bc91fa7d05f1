// Package bitboard lists solutions in lexicographic order. It visits the same
// tree as plain backtracking, but holds a row's attacked squares in one word and
// so steps straight from one safe square to the next.
package bitboard

import (
	"math/bits"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A frame is one row of the search: the squares attacked from above, and the safe ones not yet tried.
type frame struct{ columns, left, right, untried, open uint64 }

// Search is a resumable row-by-row search.
type Search struct {
	frames [grid.MaxMasked]frame
	board  []int
	row    int
	placed uint64
}

// New returns a search over the open squares.
func New(open grid.Masks) *Search {
	s := &Search{board: make([]int, len(open))}
	for row, mask := range open {
		s.frames[row].open = mask
	}
	s.frames[0].untried = open[0]
	return s
}

// Run implements grid.Search.
func (s *Search) Run(budget int) grid.Status {
	const wrap = grid.MaxMasked - 1 // masking an index spares its bounds check
	row, last := s.row, len(s.board)-1
	f := &s.frames[row&wrap]
	untried, status, placed := f.untried, grid.Paused, 0
	for placed < budget {
		if untried == 0 {
			if row == 0 {
				status = grid.Exhausted
				break
			}
			row--
			f = &s.frames[row&wrap]
			untried = f.untried
			continue
		}
		queen := untried & -untried
		untried ^= queen
		placed++
		if row == last {
			s.fillBoard(queen)
			status = grid.Found
			break
		}
		below := &s.frames[(row+1)&wrap]
		columns, left, right := f.columns|queen, (f.left|queen)>>1, (f.right|queen)<<1
		if safe := below.open &^ (columns | left | right); safe != 0 {
			f.untried = untried
			below.columns, below.left, below.right = columns, left, right
			f, untried = below, safe
			row++
		}
	}
	f.untried, s.row = untried, row
	s.placed += uint64(placed)
	return status
}

// fillBoard reads each row's queen off the columns that the next row finds taken.
func (s *Search) fillBoard(lastQueen uint64) {
	last := len(s.board) - 1
	for row := range last {
		s.board[row] = bits.TrailingZeros64(s.frames[row].columns ^ s.frames[row+1].columns)
	}
	s.board[last] = bits.TrailingZeros64(lastQueen)
}

// Board implements grid.Search.
func (s *Search) Board() []int { return s.board }

// Work implements grid.Search. Every try is a placement, since attacked squares are never visited.
func (s *Search) Work() grid.Work { return grid.Work{Tries: s.placed, Placed: s.placed} }
