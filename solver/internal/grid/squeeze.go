package grid

import (
	"context"
	"math/bits"
	"slices"
)

// A Cell is a square of a board with fewer than 2^16 rows.
type Cell struct{ Row, Column uint16 }

// A Frame says where the rows and the columns of a squeezed grid lie on the whole board. They are
// not evenly spaced there, so the diagonals are listed: those with an open square, the rising ones first.
type Frame struct {
	Whole         *Grid
	Rows, Columns []int32
	// Through holds the numbers of the two diagonals through each square, row by row, or -1 if it is closed.
	Through [][2]int32
	// Diagonals holds each one's row+column or row−column on the whole board. Both kinds ascend.
	Diagonals []int32
	Risings   int

	starts []int32 // where each diagonal begins in cells
	cells  []Cell
}

// Along returns the open squares of a diagonal, from the top down.
func (f *Frame) Along(diagonal int) []Cell { return f.cells[f.starts[diagonal]:f.starts[diagonal+1]] }

// Squeeze returns a grid of only the free rows and columns, on which no work depends on n. Its solutions come in
// the same order, and Expand turns them into those of g. A board that fits Masks or has no given queen stays as it is.
// It takes linear time, and up to 16 bytes for each square that is left.
func (g *Grid) Squeeze(ctx context.Context) (*Grid, error) {
	if g.N <= MaxMasked || len(g.Queens) == 0 {
		return g, nil
	}
	// A grid needs a row, so a finished board gets its last one back.
	m := NewMeter(ctx)
	rest := (&Grid{N: g.N, Queens: g.Queens[:min(len(g.Queens), g.N-1)]}).Rest(m)
	f := &Frame{Whole: g, Rows: rest.Free[0], Columns: rest.Free[1]}
	f.list(f.open(&rest, m), m)
	if m.Err != nil {
		return nil, m.Err
	}
	return &Grid{N: len(f.Rows), Frame: f}, nil
}

// open fills Through with the lines of the whole board, and returns the set of those.
func (f *Frame) open(rest *Rest, m *Meter) Bits {
	if m.Err != nil {
		return nil
	}
	k, used := len(f.Rows), NewBits(6*rest.N)
	f.Through = make([][2]int32, 0, k*k)
	for i := 0; i < k && m.Spend(8*k); i++ {
		start, _ := slices.BinarySearchFunc(f.Whole.Blocked, Square{int(f.Rows[i]), 0}, Compare)
		blocked := f.Whole.Blocked[start:]
		for _, column := range f.Columns {
			s := Square{int(f.Rows[i]), int(column)}
			for len(blocked) > 0 && blocked[0].Row == s.Row && blocked[0].Column < s.Column {
				blocked = blocked[1:]
			}
			through := [2]int32{-1, -1}
			if rest.Safe(s) && (len(blocked) == 0 || blocked[0] != s) {
				lines := s.Lines(rest.N)
				used.Add(lines[2])
				used.Add(lines[3])
				through = [2]int32{int32(lines[2]), int32(lines[3])}
			}
			f.Through = append(f.Through, through)
		}
	}
	return used
}

// list numbers the diagonals in use, and sorts the open squares by them.
func (f *Frame) list(used Bits, m *Meter) {
	n, k, before := f.Whole.N, len(f.Rows), make([]int32, len(used))
	for i := 0; i < len(used) && m.Spend(4); i++ {
		before[i] = int32(len(f.Diagonals))
		for word := used[i]; word != 0; word &= word - 1 {
			line, origin := i<<6+bits.TrailingZeros64(word), 5*n
			if line < 4*n {
				f.Risings, origin = f.Risings+1, 2*n
			}
			f.Diagonals = append(f.Diagonals, int32(line-origin))
		}
	}
	f.starts = make([]int32, len(f.Diagonals)+1)
	for i := 0; i < len(f.Through) && m.Spend(8); i++ {
		for j, line := range f.Through[i] {
			if line >= 0 {
				f.Through[i][j] = before[line>>6] + int32(bits.OnesCount64(used[line>>6]&(1<<(line&63)-1)))
				f.starts[f.Through[i][j]]++
			}
		}
	}
	for i := range f.Diagonals {
		f.starts[i+1] += f.starts[i]
	}
	f.cells = make([]Cell, f.starts[len(f.Diagonals)])
	for i := len(f.Through) - 1; i >= 0 && m.Spend(8); i-- {
		for _, diagonal := range f.Through[i] {
			if diagonal >= 0 {
				f.starts[diagonal]--
				f.cells[f.starts[diagonal]] = Cell{uint16(i / k), uint16(i % k)}
			}
		}
	}
}

// Whole returns the grid that g was squeezed from, or else g.
func (g *Grid) Whole() *Grid {
	if g.Frame == nil {
		return g
	}
	return g.Frame.Whole
}

// Locate returns the place of a square on the whole board.
func (g *Grid) Locate(s Square) Square {
	if g.Frame == nil {
		return s
	}
	return Square{int(g.Frame.Rows[s.Row]), int(g.Frame.Columns[s.Column])}
}

// Expand returns a solution of g as a new solution of the whole board.
func (g *Grid) Expand(board []int) []int {
	if g.Frame == nil {
		return slices.Clone(board)
	}
	whole := g.Frame.Whole.Start()
	for row, column := range board {
		whole[g.Frame.Rows[row]] = int(g.Frame.Columns[column])
	}
	return whole
}

// Contract is the inverse of Expand.
func (g *Grid) Contract(whole []int) []int {
	if g.Frame == nil {
		return whole
	}
	board := make([]int, g.N)
	for i, row := range g.Frame.Rows {
		board[i], _ = slices.BinarySearch(g.Frame.Columns, int32(whole[row]))
	}
	return board
}
