package propagate

import (
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A square is a row and a column, small because a board remembers millions.
type square struct{ row, column uint16 }

// A board holds the squares that can still take a queen, as seen from every line
// through them, and remembers its changes so that they can be undone.
//
// Lines are numbered: the n rows, the n columns, 2n rising and 2n falling diagonals.
// Rows and columns need a queen each; diagonals only allow one. A squeezed grid has the
// diagonals of its frame instead, which may be very many, so they have no words in open.
type board struct {
	n, words int
	frame    *grid.Frame
	span     int      // the steps that a look at every row is charged
	open     []uint64 // words for each line: a bit for each column of a row, or each row of any other line
	count    []int32  // open squares on each line
	needy    []uint64 // a bit for each row and column without a queen
	squares  int      // open squares in all
	closed   []square // in order of closing
	queens   []square // in order of placing
	scarce   []int32  // rows and columns that fell to one open square or none, not yet looked at
	work     grid.Work
	steps    int // effort since the search last charged it to its budget

	read     int           // rows whose squares have been opened
	given    []int         // the given queen's column for each row, or -1
	attacked []bool        // columns and diagonals of the given queens
	blocked  []grid.Square // in the rows not yet read
}

// A mark is a moment that a board can return to.
type mark struct{ closed, queens int }

// newBoard returns a board on which readRow has yet to open the squares.
func newBoard(g *grid.Grid) board {
	n, words := g.N, (g.N+63)/64
	lines, withWords, span := 6*n, 6*n, n
	if g.Frame != nil {
		lines, withWords = 2*n+len(g.Frame.Diagonals), 2*n
	}
	if whole := g.Whole().N; whole <= frozenSize {
		span = whole
	}
	b := board{
		n: n, words: words, frame: g.Frame, span: span,
		open: make([]uint64, withWords*words), count: make([]int32, lines), needy: make([]uint64, (2*n+63)/64),
		given: g.Start(), attacked: make([]bool, lines), blocked: g.Blocked,
	}
	for _, queen := range g.Queens {
		_, column, rising, falling := b.lines(square{uint16(queen.Row), uint16(queen.Column)})
		b.attacked[column], b.attacked[rising], b.attacked[falling] = true, true, true
	}
	for line := range 2 * n {
		b.needy[line>>6] |= 1 << (line & 63)
		b.scarce = append(b.scarce, int32(line))
	}
	return b
}

// readRow opens the squares of the next row. A million squares at once would overrun any budget.
// A given queen's square is the only one of her row, so settle places her.
func (b *board) readRow() {
	row, given := b.read, b.given[b.read]
	for c := range b.n {
		if len(b.blocked) > 0 && b.blocked[0] == (grid.Square{Row: row, Column: c}) {
			b.blocked = b.blocked[1:]
			continue
		}
		if b.frame != nil && b.frame.Through[row*b.n+c][0] < 0 {
			continue
		}
		s := square{uint16(row), uint16(c)}
		_, column, rising, falling := b.lines(s)
		if c == given || given < 0 && !b.attacked[column] && !b.attacked[rising] && !b.attacked[falling] {
			b.toggle(s, +1)
			b.steps += 4
		}
	}
	b.read++
}

// lines returns the four lines through a square.
func (b *board) lines(s square) (row, column, rising, falling int) {
	r, c := int(s.row), int(s.column)
	if b.frame != nil {
		through := b.frame.Through[r*b.n+c]
		return r, b.n + c, 2*b.n + int(through[0]), 2*b.n + int(through[1])
	}
	return r, b.n + c, 2*b.n + r + c, 5*b.n + r - c
}

// appendOpen appends the open squares of a line, from left to right in a row and otherwise downwards.
func (b *board) appendOpen(squares []square, line int) []square {
	var first, step square // the square of bit i is first + i×step, modulo 2^16
	switch n := b.n; {
	case line < n:
		first, step = square{uint16(line), 0}, square{0, 1}
	case line < 2*n:
		first, step = square{0, uint16(line - n)}, square{1, 0}
	case b.frame != nil:
		for _, cell := range b.frame.Along(line - 2*n) {
			if b.open[int(cell.Row)*b.words+int(cell.Column>>6)]>>(cell.Column&63)&1 != 0 {
				squares = append(squares, square{cell.Row, cell.Column})
			}
		}
		return squares
	case line < 4*n:
		first, step = square{0, uint16(line - 2*n)}, square{1, ^uint16(0)}
	default:
		first, step = square{0, uint16(5*n - line)}, square{1, 1}
	}
	for w, word := range b.open[line*b.words : (line+1)*b.words] {
		for ; word != 0; word &= word - 1 {
			i := uint16(w<<6 + bits.TrailingZeros64(word))
			squares = append(squares, square{first.row + i*step.row, first.column + i*step.column})
		}
	}
	return squares
}

// only returns the square of a line that has just one.
func (b *board) only(line int) square {
	var room [1]square
	return b.appendOpen(room[:0], line)[0]
}

// toggle opens (+1) or closes (-1) a square on its four lines.
func (b *board) toggle(s square, change int32) {
	row, column, rising, falling := b.lines(s)
	open, count, words := b.open, b.count, b.words
	word, bit := row>>6, uint64(1)<<(row&63)
	open[row*words+int(s.column>>6)] ^= 1 << (s.column & 63)
	open[column*words+word] ^= bit
	if b.frame == nil {
		open[rising*words+word] ^= bit
		open[falling*words+word] ^= bit
	}
	count[row] += change
	count[column] += change
	count[rising] += change
	count[falling] += change
	b.squares += int(change)
}

// close rules out an open square.
func (b *board) close(s square) {
	b.closed = append(b.closed, s)
	b.closeFrom(len(b.closed) - 1)
}

func (b *board) closeLine(line int) {
	start := len(b.closed)
	b.closed = b.appendOpen(b.closed, line)
	b.closeFrom(start)
}

// closeFrom closes the squares just appended to closed.
func (b *board) closeFrom(start int) {
	for _, s := range b.closed[start:] {
		b.toggle(s, -1)
		if row := int32(s.row); b.count[row] == 1 {
			b.scarce = append(b.scarce, row)
		}
		if column := int32(b.n) + int32(s.column); b.count[column] == 1 {
			b.scarce = append(b.scarce, column)
		}
	}
	b.steps += 4 * (len(b.closed) - start)
}

// place puts a queen on an open square, and closes her four lines.
func (b *board) place(queen square) {
	b.queens = append(b.queens, queen)
	b.toggleNeed(queen)
	row, column, rising, falling := b.lines(queen)
	for _, line := range [...]int{row, column, rising, falling} {
		if b.count[line] > 0 {
			b.closeLine(line)
		}
	}
	b.work.Tries++
	b.work.Placed++
}

func (b *board) toggleNeed(queen square) {
	row, column, _, _ := b.lines(queen)
	b.needy[row>>6] ^= 1 << (row & 63)
	b.needy[column>>6] ^= 1 << (column & 63)
}

func (b *board) needs(line int) bool { return b.needy[line>>6]>>(line&63)&1 != 0 }

// free returns the number of rows without a queen.
func (b *board) free() int { return b.n - len(b.queens) }

// settle places every queen that has one square left in her row or column.
// If a row or column runs out of squares, it returns that line and false.
func (b *board) settle() (starved int, ok bool) {
	for next := 0; next < len(b.scarce); next++ {
		switch line := int(b.scarce[next]); {
		case b.count[line] > 1 || !b.needs(line):
		case b.count[line] == 0:
			return line, false
		default:
			b.place(b.only(line))
		}
	}
	b.scarce = b.scarce[:0]
	return 0, true
}

// mark returns the present moment, at which the board must be settled.
func (b *board) mark() mark { return mark{len(b.closed), len(b.queens)} }

func (b *board) undo(to mark) {
	for _, s := range b.closed[to.closed:] {
		b.toggle(s, +1)
	}
	for _, queen := range b.queens[to.queens:] {
		b.toggleNeed(queen)
	}
	b.steps += 2 * (len(b.closed) - to.closed)
	b.work.Removed += uint64(len(b.queens) - to.queens)
	b.closed, b.queens, b.scarce = b.closed[:to.closed], b.queens[:to.queens], b.scarce[:0]
}

// columns writes the placement of a full board over an old one.
func (b *board) columns(placement []int) []int {
	placement = slices.Grow(placement[:0], b.n)[:b.n]
	for _, queen := range b.queens {
		placement[queen.row] = int(queen.column)
	}
	return placement
}
