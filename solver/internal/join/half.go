package join

import (
	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/kernel"
)

// quarterBytes bounds each list that a quarter keeps, and so a worker's memory. Neighbouring column sets
// share most of their pieces, so little is listed twice.
const quarterBytes = 12 << 20

// A half lists the signatures of all ways to fill its rows with a set of columns.
// It is a join itself: every way to share the columns between its outer and inner
// rows, and for each, every pair of pieces that fit. The pieces are listed once
// for a whole batch.
type half struct {
	outer, inner quarter
	usable       uint64 // the columns open to this half; quarters number them from 0
	shares       []uint16
	deposits     depositor
	pairings     []kernel.Pairing // of the chosen columns; if the pieces are keyed, only those past the chosen key
	tying        []kernel.Pairing // likewise, those that have that key
	tiedOuter    []int32          // for each of those, until the ties are broken, the index of its outer set
}

func newHalf(x *index, keyed bool) half {
	q := quarter{index: x, packing: packing{keyed: keyed}}
	return half{outer: q, inner: q}
}

func (h *half) reset(open grid.Masks, rows []int, shared []crossing) {
	h.usable = 0
	for _, row := range rows {
		h.usable |= open[row]
	}
	var signatures [2][2 * MaxSize]uint32
	for bit, c := range shared {
		if c.falling {
			signatures[1][c.index] = 1 << bit
		} else {
			signatures[0][c.index] = 1 << bit
		}
	}

	n, cut := len(open), outerRows(len(rows))
	var upper, lower int // the rows where the quarters meet
	if cut < len(rows) {
		upper, lower = min(rows[cut-1], rows[cut]), max(rows[cut-1], rows[cut])
	}
	queen := func(place, row, column int) placement {
		rising, falling := row+column, column-row+n-1
		p := placement{signature: signatures[0][rising] | signatures[1][falling], sides: uint32(2*column/n) << place}
		p.addDiagonal(n, 0, rising, lower)
		p.addDiagonal(n, 1, falling, n-1-upper)
		return p
	}
	h.outer.reset(open, rows[:cut], h.usable, queen)
	h.inner.reset(open, rows[cut:], h.usable, queen)

	h.shares = h.shares[:0]
	for share := range subsets(1<<len(rows)-1, cut) {
		h.shares = append(h.shares, uint16(share))
	}
	h.pairings, h.tying = zeroed(h.pairings, 2*len(h.shares)), zeroed(h.tying, len(h.shares))
	h.tiedOuter = zeroed(h.tiedOuter, len(h.shares))
}

// outerRows returns how many of a half's rows go to its outer quarter.
func outerRows(rows int) int { return (rows + 1) / 2 }

// list appends the signatures of some of the half's pairings.
func (h *half) list(list []uint32, pairings []kernel.Pairing) []uint32 {
	return kernel.Combine(list, h.inner.pieces, h.outer.bundles, pairings)
}

// choose gives the half exactly these columns, and finds their pairings. It returns false if there are none.
// The key matters only if the pieces are keyed.
func (h *half) choose(columns uint64, key uint32) bool {
	if columns&^h.usable != 0 {
		return false
	}
	for _, q := range [2]*quarter{&h.outer, &h.inner} {
		if q.bytes() > quarterBytes {
			q.forget()
		}
	}
	h.deposits.reset(extract(columns, h.usable))
	h.pairings, h.tying = h.pairings[:0], h.tying[:0]
	for shares := h.pair(h.shares, key/quarterKeys); len(shares) > 0; shares = h.pair(shares, key/quarterKeys) {
		outer := h.deposits.of(shares[0])
		h.outer.packBundles(outer)
		h.inner.packPieces(h.deposits.set ^ outer)
	}
	h.breakTies(key % quarterKeys)
	return len(h.pairings)+len(h.tying) > 0
}

// pair adds the pairings of the shares, and returns those from the first whose pieces are not yet packed.
// The key is that of inner pieces.
// It makes no call, around which Go on wasm would keep every variable in memory.
func (h *half) pair(shares []uint16, key uint32) []uint16 {
	paired, tied := len(h.pairings), len(h.tying)
	index := h.outer.index
	for ; len(shares) > 0; shares = shares[1:] {
		columns := h.deposits.of(shares[0])
		inner, outer := index.of(h.deposits.set^columns), index.of(columns)
		pieces, lanes := h.inner.packed[inner], h.outer.packed[outer]
		if pieces.To == 0 || lanes.To == 0 {
			break
		}
		if h.inner.keyed {
			equal := h.inner.keyStarts.of(inner, key, pieces.From)
			h.tiedOuter[tied] = outer
			tied += put(h.tying, tied, equal, lanes)
			pieces.From = equal.To
		}
		paired += put(h.pairings, paired, pieces, lanes)
	}
	h.pairings, h.tying = h.pairings[:paired], h.tying[:tied]
	return shares
}

// breakTies divides the pairings whose inner keys tie by their outer keys.
func (h *half) breakTies(key uint32) {
	paired, tied := len(h.pairings), 0
	for i, p := range h.tying {
		equal := h.outer.keyStarts.of(h.tiedOuter[i], key, p.Lanes.From)
		paired += put(h.pairings, paired, p.Pieces, kernel.Span{From: equal.To, To: p.Lanes.To})
		tied += put(h.tying, tied, p.Pieces, equal)
	}
	h.pairings, h.tying = h.pairings[:paired], h.tying[:tied]
}

// put writes a pairing into a list's spare room, and returns 1 if it has any pairs.
func put(list []kernel.Pairing, at int, pieces, lanes kernel.Span) int {
	p := &list[:cap(list)][at]
	p.Pieces.From, p.Pieces.To, p.Lanes.From, p.Lanes.To = pieces.From, pieces.To, lanes.From, lanes.To
	return int((pieces.From - pieces.To) & (lanes.From - lanes.To) >> 31)
}
