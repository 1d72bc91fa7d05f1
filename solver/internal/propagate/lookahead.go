package propagate

import "math/bits"

// lookaheadSquares is the most open squares that are worth looking at one by one for each decision.
const lookaheadSquares = 512

// A lookahead guesses how much search a queen on each open square would leave. Closing a
// square hurts its row and its column the more, the fewer others they have, and the more
// that a queen hurts, the smaller her subtree.
type lookahead struct {
	squares []square
	hurt    []int32 // for each line, what a queen on it does to the rows and columns that cross it
	size    []int32 // for each row and column, the guesses for its squares added up
}

// loss holds the hurt of closing one of so many squares of a row or column.
var loss = func() (table [lookaheadSquares + 1]int32) {
	for count := 2; count < len(table); count++ {
		table[count] = int32(60 / (count - 1))
	}
	return table
}()

// smallest returns the row or column whose branches look smallest in all. The board must be settled.
func (l *lookahead) smallest(b *board) int {
	if l.hurt == nil {
		l.hurt = make([]int32, len(b.count))
	}
	l.size = append(l.size[:0], make([]int32, 2*b.n)...)
	squares, hurt, size, count := l.squares[:0], l.hurt, l.size, b.count
	for row, open := range count[:b.n] {
		if open > 0 {
			squares = b.appendOpen(squares, row)
		}
	}
	for _, s := range squares {
		row, column, rising, falling := b.lines(s)
		hurt[row], hurt[column], hurt[rising], hurt[falling] = 0, 0, 0, 0
	}
	for _, s := range squares {
		row, column, rising, falling := b.lines(s)
		toRow, toColumn := loss[count[row]], loss[count[column]]
		hurt[row] += toColumn / 2
		hurt[column] += toRow / 2
		hurt[rising] += toRow + toColumn
		hurt[falling] += toRow + toColumn
	}
	for _, s := range squares {
		row, column, rising, falling := b.lines(s)
		own := loss[count[row]] + loss[count[column]]
		total := 60 + hurt[row] + hurt[column] + hurt[rising] + hurt[falling] - 5*own/2
		guess := 1 << 16 / total
		size[row] += guess * guess
		size[column] += guess * guess
	}
	l.squares = squares
	b.steps += 4 * len(squares)

	best := -1
	for i, word := range b.needy {
		for ; word != 0; word &= word - 1 {
			if line := i<<6 + bits.TrailingZeros64(word); best < 0 || size[line] < size[best] {
				best = line
			}
		}
	}
	return best
}
