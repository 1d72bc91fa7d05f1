package join

import (
	"math/bits"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/kernel"
)

// A quarter lists the ways to fill its rows with a set of columns, on demand and once for each set.
// Its lists begin with an unused element, so that the zero span means "not yet listed".
type quarter struct {
	index      *index
	queens     [][MaxSize]placement // by row and column; zero where the square is closed
	starts     []kernel.Span        // by index: the ways to fill only the first rows, in placements
	placements []placement
	packing
}

func (q *quarter) reset(open grid.Masks, rows []int, usable uint64, queen func(place, row, column int) placement) {
	if q.keyed {
		q.keyStarts.reset(q.index.size, len(rows))
	}
	q.queens = zeroed(q.queens, len(rows))
	for i, row := range rows {
		for column := range members(open[row]) {
			q.queens[i][bits.OnesCount64(usable&(1<<column-1))] = queen(i, row, column)
		}
	}
	q.forget()
}

// forget drops the lists, and keeps their memory.
func (q *quarter) forget() {
	q.starts, q.packed = zeroed(q.starts, q.index.size), zeroed(q.packed, q.index.size)
	q.placements, q.pieces, q.bundles = zeroed(q.placements, 2), zeroed(q.pieces, 1), zeroed(q.bundles, 1)
	q.lanes = 1
	q.starts[0] = kernel.Span{From: 1, To: 2} // no columns: the empty placement
}

// bytes returns the size of the longest list.
func (q *quarter) bytes() int {
	return max(bytesOf(q.placements), bytesOf(q.pieces), bytesOf(q.bundles))
}

// list returns the placements of a set, which the next call overwrites. It adds
// one row to the placements of each set with one column fewer, and keeps those.
func (q *quarter) list(set uint64) []placement {
	if set == 0 {
		return q.placements[1:2]
	}
	most := 0
	for rest := set; rest != 0; rest &= rest - 1 {
		start := &q.starts[q.index.of(set^rest&-rest)]
		if start.To == 0 {
			size := len(q.list(set ^ rest&-rest))
			end := len(q.placements)
			q.placements = q.placements[:end+size]
			*start = kernel.Span{From: uint32(end), To: uint32(end + size)}
		}
		most += int(start.To - start.From)
	}
	from := len(q.placements)
	all := lengthen(q.placements, most)
	q.placements = all[:from]
	to, queens := from, &q.queens[bits.OnesCount64(set)-1]
	for rest := set; rest != 0; rest &= rest - 1 {
		if queen := queens[bits.TrailingZeros64(rest)]; queen.through|queen.others != 0 {
			start := q.starts[q.index.of(set^rest&-rest)]
			to += extend(all[to:], all[start.From:start.To], queen)
		}
	}
	return all[from:to]
}
