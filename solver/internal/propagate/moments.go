package propagate

import "math/bits"

// A queen at r, c lies on the diagonals s = r+c and d = r−c, and s² + d² = 2r² + 2c².
// Since the k queens still to come fill the free rows and columns, Σs, Σd and Σs² + Σd² are
// known in advance. Of all sets of k diagonals with the right sum, a run of neighbours
// has the least sum of squares. What the two runs leave of the total is the slack, and no
// solution strays from them by more: far diagonals close, and central ones need a queen.

// A family is the open diagonals of one direction, and the run among them.
type family struct {
	origin    int   // the line of diagonal 0
	diagonals []int // ascending
	low, high int   // the ends of the run
}

// cost is a parabola that is negative within the run and positive outside it.
func (f *family) cost(diagonal int) int64 { return int64(diagonal-f.low) * int64(diagonal-f.high) }

// fit finds the run for k queens whose diagonals add up to sum, and returns a lower
// bound for the sum of their squares. It returns false if no k diagonals have such a sum.
func (f *family) fit(b *board, first, k, sum int) (squares int64, ok bool) {
	open := f.diagonals[:0]
	for i, count := range b.count[first : first+2*b.n] {
		if count > 0 {
			open = append(open, first+i-f.origin)
		}
	}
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
	f.low, f.high = open[start], 4*b.n
	if start+k < len(open) {
		f.high = open[start+k]
	} else if short > 0 {
		return 0, false
	}
	squares = int64(f.low+f.high)*int64(sum) - int64(k)*int64(f.low*f.high)
	for _, diagonal := range open[start : start+k] {
		squares += f.cost(diagonal)
	}
	return squares, short >= 0
}

// moments applies the argument above to a board.
type moments struct {
	rising, falling family
	wanted          []int // the diagonals that squeeze last found to need a queen
}

// slack returns a negative number if the board, which has a free row, cannot be completed.
func (m *moments) slack(b *board) int64 {
	var rows, columns int
	var total int64
	for w, word := range b.needy {
		for ; word != 0; word &= word - 1 {
			i := w<<6 + bits.TrailingZeros64(word)
			if i < b.n {
				rows += i
			} else {
				i -= b.n
				columns += i
			}
			total += int64(2 * i * i)
		}
	}
	m.rising.origin, m.falling.origin = 2*b.n, 5*b.n
	rising, risingFits := m.rising.fit(b, 2*b.n, b.free(), rows+columns)
	falling, fallingFits := m.falling.fit(b, 4*b.n, b.free(), rows-columns)
	if !risingFits || !fallingFits {
		return -1
	}
	return total - rising - falling
}

// squeeze closes the diagonals that no solution can use, and places the queens of
// those that every solution must. It returns false if there is no solution.
func (m *moments) squeeze(b *board) bool {
	b.steps += 4 * b.n
	slack := m.slack(b)
	if slack < 0 {
		return false
	}
	m.wanted = m.wanted[:0]
	for _, f := range [...]*family{&m.rising, &m.falling} {
		for _, diagonal := range f.diagonals {
			if cost := f.cost(diagonal); cost > slack {
				b.closeLine(f.origin + diagonal)
			} else if -cost > slack {
				m.wanted = append(m.wanted, f.origin+diagonal)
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
