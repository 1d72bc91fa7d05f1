package propagate

import (
	"math/bits"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A queen at r, c lies on the diagonals s = r+c and d = r−c, and s² + d² = 2r² + 2c².
// Since the k queens still to come fill the free rows and columns, Σs, Σd and Σs² + Σd² are
// known in advance. Of all sets of k diagonals with the right sum, a run of neighbours
// has the least sum of squares. What the two runs leave of the total is the slack, and no
// solution strays from them by more: far diagonals close, and central ones need a queen.

// A family is the open diagonals of one direction, and the run among them.
type family struct {
	first     int     // the first of its lines
	all       []int32 // for each of them, row+column or row−column on the whole board, ascending
	lines     []int   // the open ones
	diagonals []int64 // and their numbers from all
	low, high int64   // the ends of the run
}

// cost is a parabola that is negative within the run and positive outside it.
func (f *family) cost(diagonal int64) int64 { return (diagonal - f.low) * (diagonal - f.high) }

// fit finds the run for the k queens to come, whose diagonals add up to sum, and returns a lower bound for the sum
// of their squares. It returns false if no k diagonals have such a sum. Far lies beyond every diagonal.
func (f *family) fit(b *board, sum, far int64) (squares int64, ok bool) {
	open, k := f.diagonals[:len(f.all)], b.free()
	found, lines := 0, f.lines[:len(f.all)]
	for i, count := range b.count[f.first : f.first+len(f.all)] {
		open[found], lines[found] = int64(f.all[i]), f.first+i
		found += int(uint32(-count) >> 31) // one if it is open, without a branch
	}
	open = open[:found]
	if f.diagonals = open; len(open) < k {
		return 0, false
	}
	start, short := 0, sum
	for _, diagonal := range open[:k] {
		short -= diagonal
	}
	for ; start+k < len(open) && short >= open[start+k]-open[start]; start++ {
		short -= open[start+k] - open[start]
	}
	f.low, f.high = open[start], far
	if start+k < len(open) {
		f.high = open[start+k]
	} else if short > 0 {
		return 0, false
	}
	squares = (f.low+f.high)*sum - int64(k)*f.low*f.high
	for _, diagonal := range open[start : start+k] {
		squares += f.cost(diagonal)
	}
	return squares, short >= 0
}

// moments applies the argument above to a board.
type moments struct {
	rising, falling family
	places          []int64 // of each row and column on the whole board; nil if the argument is not worth its time
	far             int64
	wanted          []int // the diagonals that tighten last found to need a queen
}

// With more diagonals than this for each row, the queens lie too far apart for the argument to close any.
const diagonalsPerRow = 16

func newMoments(g *grid.Grid) (m moments) {
	n, whole := g.N, g.Whole().N
	if f := g.Frame; f == nil {
		all := make([]int32, 3*n)
		for i := range all {
			all[i] = int32(i - n)
		}
		m.rising, m.falling = newFamily(2*n, all[n:]), newFamily(4*n, all[:2*n])
	} else if whole <= frozenSize || len(f.Diagonals) <= diagonalsPerRow*n {
		m.rising, m.falling = newFamily(2*n, f.Diagonals[:f.Risings]), newFamily(2*n+f.Risings, f.Diagonals[f.Risings:])
	} else {
		return m
	}
	m.places, m.far = make([]int64, 2*n), 4*int64(whole)
	for i := range n {
		s := g.Locate(grid.Square{Row: i, Column: i})
		m.places[i], m.places[n+i] = int64(s.Row), int64(s.Column)
	}
	return m
}

func newFamily(first int, all []int32) family {
	return family{first: first, all: all, lines: make([]int, len(all)), diagonals: make([]int64, len(all))}
}

// slack returns a negative number if the board, which has a free row, cannot be completed.
func (m *moments) slack(b *board) int64 {
	var rows, columns, total int64
	for w, word := range b.needy {
		for ; word != 0; word &= word - 1 {
			line := w<<6 + bits.TrailingZeros64(word)
			place := m.places[line]
			if line < b.n {
				rows += place
			} else {
				columns += place
			}
			total += 2 * place * place
		}
	}
	rising, risingFits := m.rising.fit(b, rows+columns, m.far)
	falling, fallingFits := m.falling.fit(b, rows-columns, m.far)
	if !risingFits || !fallingFits {
		return -1
	}
	return total - rising - falling
}

// tighten closes the diagonals that no solution can use, and places the queens of
// those that every solution must. It returns false if there is no solution.
func (m *moments) tighten(b *board) bool {
	if m.places == nil {
		return true
	}
	b.steps += 4 * b.span
	slack := m.slack(b)
	if slack < 0 {
		return false
	}
	m.wanted = m.wanted[:0]
	for _, f := range [...]*family{&m.rising, &m.falling} {
		for i, diagonal := range f.diagonals {
			if cost := f.cost(diagonal); cost > slack {
				b.closeLine(f.lines[i])
			} else if -cost > slack {
				m.wanted = append(m.wanted, f.lines[i])
			}
		}
	}
	for _, line := range m.wanted {
		if b.count[line] == 1 {
			b.place(b.only(line))
			break // she may have emptied or served the others
		}
	}
	return true
}
