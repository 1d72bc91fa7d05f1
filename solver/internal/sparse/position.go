package sparse

import "math/bits"

// A position is what is left of the board at one node. The search copies it, and never undoes anything.
type position struct {
	open          set
	lines         [2 * MaxRows]uint64 // the open squares again: a bit for each column of a row, or each row of a column
	rows, columns uint64              // those without a queen
}

// bit compiles without a branch.
func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// lowest returns the index of the lowest bit of a word that has one.
func lowest(word uint64) uint { return uint(bits.TrailingZeros64(word)) % 64 }

// take moves word w of some squares from the open ones to taken, and returns bit w if any was open.
func (s *set) take(squares, taken *set, w int) uint64 {
	taken[w] = s[w] & squares[w]
	s[w] ^= taken[w]
	return bit(taken[w] != 0) << w
}

// settle closes some squares of the position, and then places every queen that has one square left in her
// row or column. It returns false if a row or column runs out of squares. The last two arguments are the
// rows and columns that had only one square before.
//
// Each branch costs a jump through a table on wasm, so this is one function with as few as can be.
func (f *finder) settle(p *position, closing *set, singleRows, singleColumns uint64) bool {
	l, open := f.layout, &p.open
	var taken set
	for {
		words := open.take(closing, &taken, 0) | open.take(closing, &taken, 1) | open.take(closing, &taken, 2) |
			open.take(closing, &taken, 3) | open.take(closing, &taken, 4) | open.take(closing, &taken, 5) |
			open.take(closing, &taken, 6) | open.take(closing, &taken, 7)
		var emptyRows, emptyColumns uint64
		for words != 0 {
			w := lowest(words) % setWords
			s := &l.squares[w*64+lowest(taken[w])]
			taken[w] &= taken[w] - 1
			words &= words - bit(taken[w] == 0)

			r, c := uint(s.row)%MaxRows, uint(s.column)%MaxRows
			row, column := p.lines[r]^1<<c, p.lines[MaxRows+c]^1<<r
			p.lines[r], p.lines[MaxRows+c] = row, column
			singleRows |= bit(row&(row-1) == 0) << r
			singleColumns |= bit(column&(column-1) == 0) << c
			emptyRows |= bit(row == 0) << r
			emptyColumns |= bit(column == 0) << c
		}
		var line uint
		switch {
		case emptyRows&p.rows != 0:
			f.blame[lowest(emptyRows&p.rows)]++
			return false
		case emptyColumns&p.columns != 0:
			f.blame[MaxRows+lowest(emptyColumns&p.columns)]++
			return false
		case singleRows&p.rows != 0:
			line = lowest(singleRows & p.rows)
		case singleColumns&p.columns != 0:
			line = MaxRows + lowest(singleColumns&p.columns)
		default:
			return true
		}
		closing = f.place(p, l.at[line%(2*MaxRows)][lowest(p.lines[line%(2*MaxRows)])])
	}
}

// place puts a queen on an open square, and returns the squares that must now be closed.
func (f *finder) place(p *position, queen uint16) *set {
	s := &f.squares[queen%MaxSquares]
	p.rows ^= 1 << (s.row % MaxRows)
	p.columns ^= 1 << (s.column % MaxRows)
	f.queens[f.standing%MaxRows] = queen
	f.standing++
	f.placed++
	return &f.attacks[queen]
}
