package estimate

import "slices"

// A placer puts queens on a position, and finds what they leave of it.
type placer struct {
	taken  [maxLines]uint8 // 1 for each line with a queen
	filled [MaxFreeRows]bool
	queens []square
	// from holds, for each square of the last child, its index in the parent.
	from []int32
	effort
}

func (p *placer) place(row int, q square) {
	p.filled[row], p.queens = true, append(p.queens, q)
	p.taken[q.column()], p.taken[q.rising()], p.taken[q.falling()] = 1, 1, 1
}

// takeBack removes all the queens.
func (p *placer) takeBack() {
	for _, q := range p.queens {
		p.taken[q.column()], p.taken[q.rising()], p.taken[q.falling()] = 0, 0, 0
	}
	p.filled, p.queens = [MaxFreeRows]bool{}, p.queens[:0]
}

// open is 1 for a square that no queen attacks from another row, and otherwise 0.
func (p *placer) open(q square) int {
	return int(1 ^ (p.taken[q.column()] | p.taken[q.rising()] | p.taken[q.falling()]))
}

// leave gives child the squares that the queens leave of parent, and takes the queens back.
// It reports whether every free row still has a square.
func (p *placer) leave(parent, child *position) bool {
	defer p.takeBack()
	p.work += uint64(len(parent.squares))
	squares, from := resized(child.squares, len(parent.squares)), resized(p.from, len(parent.squares))
	child.squares, p.from, child.ends = squares, from, child.ends[:0]
	kept := 0
	for r := range parent.ends {
		if p.filled[r] {
			continue
		}
		before, start := kept, parent.start(r)
		for i, q := range parent.row(r) {
			squares[kept], from[kept] = q, int32(start+i)
			kept += p.open(q)
		}
		if kept == before {
			return false
		}
		child.ends = append(child.ends, kept)
	}
	child.squares = squares[:kept]
	return true
}

// resized returns a slice of that length, in the same memory if it fits.
func resized[T any](s []T, length int) []T { return slices.Grow(s[:0], length)[:length] }
