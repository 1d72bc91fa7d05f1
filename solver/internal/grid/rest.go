package grid

import "context"

// A Meter adds up the steps of a long loop, and looks at a context once in every Slice of them.
type Meter struct {
	Steps int
	Err   error // the context's, once it has ended
	ctx   context.Context
	look  int
}

// NewMeter returns a meter that stands at 0.
func NewMeter(ctx context.Context) *Meter { return &Meter{ctx: ctx, look: Slice} }

// Spend counts so many steps, and reports whether the loop may go on.
func (m *Meter) Spend(steps int) bool {
	if m.Steps += steps; m.Steps >= m.look && m.Err == nil {
		m.look, m.Err = m.Steps+Slice, m.ctx.Err()
	}
	return m.Err == nil
}

// Bits is a set of small numbers.
type Bits []uint64

// NewBits returns an empty set with room for the numbers below size.
func NewBits(size int) Bits { return make(Bits, size/64+1) }

// Has reports whether i is in the set.
func (b Bits) Has(i int) bool { return b.Bit(i) != 0 }

// Bit is Has as 1 or 0.
func (b Bits) Bit(i int) uint64 { return b[i>>6] >> (i & 63) & 1 }

// Add puts i in the set.
func (b Bits) Add(i int) { b[i>>6] |= 1 << (i & 63) }

// Remove takes i out of the set.
func (b Bits) Remove(i int) { b[i>>6] &^= 1 << (i & 63) }

// Lines numbers the lines through a square of the n×n board: there are n rows, then n columns,
// 2n rising and 2n falling diagonals.
func (s Square) Lines(n int) [4]int {
	return [4]int{s.Row, n + s.Column, 2*n + s.Row + s.Column, 5*n + s.Row - s.Column}
}

// A Rest is what the given queens leave of a board.
type Rest struct {
	N     int
	Taken Bits       // the lines with a queen
	Free  [2][]int32 // the rows and the columns without a given one, in order
}

// Rest returns what the given queens leave of the board, in linear time. The result is not valid if the meter has
// stopped.
func (g *Grid) Rest(m *Meter) Rest {
	r := Rest{N: g.N, Taken: NewBits(6 * g.N)}
	for i := 0; i < len(g.Queens) && m.Spend(4); i++ {
		r.Take(g.Queens[i])
	}
	for axis := range r.Free {
		r.Free[axis] = make([]int32, 0, g.FreeRows())
		for i := 0; i < g.N && m.Spend(1); i++ {
			if !r.Taken.Has(axis*g.N + i) {
				r.Free[axis] = append(r.Free[axis], int32(i))
			}
		}
	}
	return r
}

// Take marks the lines of a queen.
func (r *Rest) Take(queen Square) {
	for _, line := range queen.Lines(r.N) {
		r.Taken.Add(line)
	}
}

// Safe reports whether no queen attacks the square.
func (r *Rest) Safe(s Square) bool {
	taken, n := r.Taken, r.N
	return !taken.Has(2*n+s.Row+s.Column) && !taken.Has(5*n+s.Row-s.Column) && !taken.Has(s.Row) && !taken.Has(n+s.Column)
}
