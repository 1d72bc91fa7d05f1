package sparse

import (
	"math/bits"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// The arrays of this package have lengths that are powers of two. The inner loops take each
// index modulo the length, which never changes it, so that the compiler leaves out its checks.
const (
	// MaxRows is the most free rows that the search takes. A word then holds a row or a column.
	MaxRows = 64
	// MaxSquares is the most open squares that it takes.
	MaxSquares = 512

	maxLines = 4 * MaxSquares
	setWords = MaxSquares / 64
)

// A set has a bit for each square of a layout.
type set [setWords]uint64

// common returns the number of squares that are in both sets.
func (s *set) common(t *set) int {
	return bits.OnesCount64(s[0]&t[0]) + bits.OnesCount64(s[1]&t[1]) + bits.OnesCount64(s[2]&t[2]) + bits.OnesCount64(s[3]&t[3]) +
		bits.OnesCount64(s[4]&t[4]) + bits.OnesCount64(s[5]&t[5]) + bits.OnesCount64(s[6]&t[6]) + bits.OnesCount64(s[7]&t[7])
}

// A square holds the numbers of its four lines. Rows count from 0, columns from MaxRows, and diagonals follow.
type square struct{ row, column, rising, falling uint16 }

// A layout numbers the open squares of a board, and the lines through them. It never changes.
type layout struct {
	squares [MaxSquares]square
	attacks []set                        // each includes its own square
	at      [2 * MaxRows][MaxRows]uint16 // for a row, its square in each column, and the reverse
	lines   int                          // more than the number of any line
}

func newLayout(open []grid.Square) *layout {
	l := &layout{attacks: make([]set, len(open))}
	var numbers [4][MaxSquares]uint16
	var members []set
	for axis := range numbers {
		lines := len(linesThrough(open, axis, &numbers[axis]))
		members = append(members[:0], make([]set, lines)...)
		for i, line := range numbers[axis][:len(open)] {
			members[line][i/64] |= 1 << (i % 64)
		}
		for i, line := range numbers[axis][:len(open)] {
			for w, word := range &members[line] {
				l.attacks[i][w] |= word
			}
			numbers[axis][i] += uint16(l.lines)
		}
		l.lines += max(lines, MaxRows)
	}
	for i := range open {
		s := square{numbers[0][i], numbers[1][i], numbers[2][i], numbers[3][i]}
		l.squares[i], l.at[s.row][s.column-MaxRows], l.at[s.column][s.row] = s, uint16(i), uint16(i)
	}
	return l
}

// coordinate returns a square's row, column, rising diagonal or falling diagonal, for axis 0 to 3.
func coordinate(s grid.Square, axis int) int {
	return [...]int{s.Row, s.Column, s.Row + s.Column, s.Row - s.Column}[axis]
}

// linesThrough returns the coordinates of the squares on an axis without repeats, and numbers each square by
// its place among them. A hash table is quicker here than sorting.
func linesThrough(open []grid.Square, axis int, numbers *[MaxSquares]uint16) []int {
	const slots = 2 * MaxSquares
	var seen [slots]uint16 // one more than a line's number, at its coordinate or in the next free slot
	lines := make([]int, 0, 2*MaxRows)
	for i, s := range open {
		line := coordinate(s, axis)
		slot := uint(line) % slots
		for seen[slot] != 0 && lines[seen[slot]-1] != line {
			slot = (slot + 1) % slots
		}
		if seen[slot] == 0 {
			lines = append(lines, line)
			seen[slot] = uint16(len(lines))
		}
		numbers[i] = seen[slot] - 1
	}
	return lines
}
