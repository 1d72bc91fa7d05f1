package local

import "github.com/nqueens/nqueens/solver/internal/grid"

type bitset []uint64

// newBitset leaves room for a window that starts at any of the bits.
func newBitset(size int) bitset { return make(bitset, size/64+2) }

func (b bitset) has(i int) bool { return b[i>>6]>>(i&63)&1 != 0 }
func (b bitset) set(i int)      { b[i>>6] |= 1 << (i & 63) }
func (b bitset) clear(i int)    { b[i>>6] &^= 1 << (i & 63) }

// window returns the 64 bits from i on.
func (b bitset) window(i int) uint64 { return b[i>>6]>>(i&63) | b[i>>6+1]<<1<<(^i&63) }

// diagonals counts the queens on every diagonal. Nearly all have none or one, which takes a bit.
type diagonals struct {
	n                 int
	occupied, crowded bitset
	surplus           map[int]int // the queens after the first, on each crowded diagonal
}

func newDiagonals(n int) diagonals {
	return diagonals{n: n, occupied: newBitset(4 * n), crowded: newBitset(4 * n), surplus: map[int]int{}}
}

// Both kinds are numbered from left to right, so that a run of squares in a row is a run of bits.
func (d *diagonals) rising(row, column int) int  { return column + row }
func (d *diagonals) falling(row, column int) int { return column - row + 3*d.n }

// through adds up the queens on the two diagonals of a square.
func (d *diagonals) through(row, column int) int {
	return d.queensOn(d.rising(row, column)) + d.queensOn(d.falling(row, column))
}

func (d *diagonals) queensOn(line int) int {
	switch {
	case !d.occupied.has(line):
		return 0
	case !d.crowded.has(line):
		return 1
	default:
		return 1 + d.surplus[line]
	}
}

func (d *diagonals) add(row, column int) {
	for _, line := range [...]int{d.rising(row, column), d.falling(row, column)} {
		if d.occupied.has(line) {
			d.crowded.set(line)
			d.surplus[line]++
		}
		d.occupied.set(line)
	}
}

func (d *diagonals) remove(row, column int) {
	for _, line := range [...]int{d.rising(row, column), d.falling(row, column)} {
		switch d.queensOn(line) {
		case 1:
			d.occupied.clear(line)
		case 2:
			d.crowded.clear(line)
			delete(d.surplus, line)
		default:
			d.surplus[line]--
		}
	}
}

// blocks finds the blocked squares of a row without searching those of the others.
type blocks struct {
	squares []grid.Square
	starts  []int32 // where each row begins in squares; nil if nothing is blocked
}

func newBlocks(g *grid.Grid) blocks {
	if len(g.Blocked) == 0 {
		return blocks{}
	}
	return blocks{squares: g.Blocked, starts: make([]int32, g.N+1)}
}

// indexRow finds where a row ends. Rows must come in order.
func (b *blocks) indexRow(row int) {
	end := int(b.starts[row])
	for end < len(b.squares) && b.squares[end].Row == row {
		end++
	}
	b.starts[row+1] = int32(end)
}

// from returns the row's blocked squares from a column on.
func (b *blocks) from(row, column int) []grid.Square {
	low, end := b.starts[row], b.starts[row+1]
	for high := end; low < high; {
		if middle := low + (high-low)/2; b.squares[middle].Column < column {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return b.squares[low:end]
}

func (b *blocks) has(row, column int) bool {
	rest := b.from(row, column)
	return len(rest) > 0 && rest[0].Column == column
}

// window returns a bit for each blocked square among the 64 from a column on.
func (b *blocks) window(row, first int) (blocked uint64) {
	for _, square := range b.from(row, first) {
		if square.Column >= first+64 {
			break
		}
		blocked |= 1 << (square.Column - first)
	}
	return blocked
}
