package refute

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

const (
	// So many open squares are listed by rows, and as many by columns. Blocked squares add to it.
	listedSquares = 1 << 18
	// After so many steps, and more for a larger problem, the reasoning ends without a proof.
	patience   = 1 << 27
	readAtOnce = 16
)

// A line is a row or a column, and its open squares as the lines that cross it there.
type line struct {
	kind  Kind
	index int
	open  []int32
}

func (l *line) square(across int32) grid.Square {
	if l.kind == Row {
		return grid.Square{Row: l.index, Column: int(across)}
	}
	return grid.Square{Row: int(across), Column: l.index}
}

// A board works out the open squares of a line when it is asked for them.
type board struct {
	grid.Rest
	given   grid.Bits // Taken, before any queen was forced
	forced  []line    // each with the one square that it had left
	blocked [2]blocks
	marked  grid.Bits // the blocked squares of the line being read
	next    int       // where among the free lines the last reading stopped, since open squares cluster
	narrow  int       // the most open squares of a line that is listed

	meter *grid.Meter
	limit int
}

func newBoard(ctx context.Context, g *grid.Grid) *board {
	m := grid.NewMeter(ctx)
	b := &board{
		Rest: g.Rest(m), marked: grid.NewBits(g.N), meter: m,
		blocked: [2]blocks{newBlocks(g, Row, m), newBlocks(g, Column, m)},
		narrow:  max(2, (listedSquares+8*len(g.Blocked))/g.FreeRows()),
		limit:   m.Steps + patience + 128*(g.FreeRows()+len(g.Blocked)),
	}
	b.given = slices.Clone(b.Taken)
	return b
}

func (b *board) spend(steps int) bool { return b.meter.Spend(steps) && b.meter.Steps < b.limit }

func (b *board) hasQueen(kind Kind, index int) bool { return b.Taken.Has(int(kind)*b.N + index) }

// narrowLines returns the rows and the columns that need a queen and have few open squares, the fewest first.
// It stops at an empty one.
func (b *board) narrowLines() (lines [2][]line) {
	var open []int32
	for kind, free := range b.Free {
		var bySize [][]line
		for i := 0; i < len(free) && b.spend(1); i++ {
			l := line{Kind(kind), int(free[i]), open[:0]}
			if b.hasQueen(l.kind, l.index) {
				continue
			}
			whole := b.read(&l, b.narrow)
			if open = l.open; !whole {
				continue
			}
			for len(bySize) <= len(open) {
				bySize = append(bySize, nil)
			}
			l.open = slices.Clone(open)
			if bySize[len(open)] = append(bySize[len(open)], l); len(open) == 0 {
				lines = [2][]line{}
				lines[kind] = bySize[0]
				return lines
			}
		}
		for _, alike := range bySize {
			lines[kind] = append(lines[kind], alike...)
		}
	}
	return lines
}

// read appends a line's open squares to it, in no order. It returns false if there are more than most, or it must stop.
func (b *board) read(l *line, most int) (whole bool) {
	blocked, free := b.blocked[l.kind].of(l.index), b.Free[1-l.kind]
	for _, across := range blocked {
		b.marked.Add(int(across))
	}
	// Along a row the falling diagonals count down, and along a column up.
	first, slope := l.square(0).Lines(b.N), 2*int(l.kind)-1
	taken, crossing, left := b.Taken, first[1-l.kind], len(free)
	for left > 0 && len(l.open) <= most {
		run := free[b.next:min(b.next+left, b.next+readAtOnce, len(free))]
		if !b.spend(len(run)) {
			break
		}
		for _, across := range run {
			i := int(across)
			if taken.Bit(first[Rising]+i)|taken.Bit(first[Falling]+slope*i) == 0 && !taken.Has(crossing+i) && !b.marked.Has(i) {
				l.open = append(l.open, across)
			}
		}
		if left, b.next = left-len(run), b.next+len(run); b.next == len(free) {
			b.next = 0
		}
	}
	for _, across := range blocked {
		b.marked.Remove(int(across))
	}
	return left == 0 && len(l.open) <= most
}

// blocks holds the blocked squares by row, or by column.
type blocks struct {
	starts []int32 // where each line begins in across; nil if nothing is blocked
	across []int32
}

func newBlocks(g *grid.Grid, kind Kind, m *grid.Meter) blocks {
	if len(g.Blocked) == 0 {
		return blocks{}
	}
	b := blocks{make([]int32, g.N+1), make([]int32, len(g.Blocked))}
	for i := 0; i < len(g.Blocked) && m.Spend(1); i++ {
		b.starts[[2]int{g.Blocked[i].Row, g.Blocked[i].Column}[kind]]++
	}
	for i := 0; i < g.N && m.Spend(1); i++ {
		b.starts[i+1] += b.starts[i]
	}
	for i := 0; i < len(g.Blocked) && m.Spend(4); i++ {
		s := [2]int{g.Blocked[i].Row, g.Blocked[i].Column}
		b.starts[s[kind]]--
		b.across[b.starts[s[kind]]] = int32(s[1-kind])
	}
	return b
}

func (b *blocks) of(index int) []int32 {
	if b.starts == nil {
		return nil
	}
	return b.across[b.starts[index]:b.starts[index+1]]
}
