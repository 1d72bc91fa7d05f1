package join

import (
	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/kernel"
)

// quarterBytes bounds what a quarter keeps, and so a worker's memory. Neighbouring column sets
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
	tying        []kernel.Pairing // likewise, for the pieces that have that key
}

func newHalf(x *index, keyed bool) half {
	h := half{outer: quarter{index: x, keyed: keyed}, inner: quarter{index: x, keyed: keyed}}
	if keyed {
		h.inner.keyStarts = make([]keyStarts, x.size)
	}
	return h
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
	// Only diagonals that both quarters reach can clash: at most n-1 each way. They take the high bits, and leave
	// the low ones for keys. At n=28 there is room only because each central queen closes one of those diagonals.
	var clashes [2][2 * MaxSize]kernel.Piece
	for i, c := range crossings(open, rows[:cut], rows[cut:]) {
		line := &clashes[0][c.index]
		if c.falling {
			line = &clashes[1][c.index]
		}
		if bit := uint32(1) << (30 - i/2); i%2 == 0 {
			line.Rising = bit
		} else {
			line.Falling = bit
		}
	}
	queen := func(place, row, column int) placement {
		rising, falling := row+column, column-row+n-1
		return placement{1 << rising, 1 << falling, kernel.Piece{
			Rising:    clashes[0][rising].Rising | clashes[1][falling].Rising,
			Falling:   clashes[0][rising].Falling | clashes[1][falling].Falling,
			Signature: signatures[0][rising] | signatures[1][falling],
		}, uint32(2*column/n) << place}
	}
	h.outer.reset(open, rows[:cut], h.usable, queen)
	h.inner.reset(open, rows[cut:], h.usable, queen)

	h.shares = h.shares[:0]
	for share := range subsets(1<<len(rows)-1, cut) {
		h.shares = append(h.shares, uint16(share))
	}
	h.pairings, h.tying = zeroed(h.pairings, len(h.shares)), zeroed(h.tying, len(h.shares))
}

// outerRows returns how many of a half's rows go to its outer quarter.
func outerRows(rows int) int { return (rows + 1) / 2 }

// list returns the signatures of the pairings, in the memory of scratch if that is large enough.
func (h *half) list(scratch []uint32) []uint32 {
	return kernel.Combine(scratch[:0], h.inner.pieces, h.outer.bundles, h.pairings, kernel.Filter{})
}

// choose gives the half exactly these columns, and finds their pairings. It returns false if there are none.
// The key is that of inner pieces, and matters only if they are keyed.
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
	for shares := h.pair(h.shares, key); len(shares) > 0; shares = h.pair(shares, key) {
		outer := h.deposits.of(shares[0])
		h.outer.packBundles(outer)
		h.inner.packPieces(h.deposits.set ^ outer)
	}
	return len(h.pairings)+len(h.tying) > 0
}

// pair adds the pairings of the shares, and returns those from the first whose pieces are not yet packed.
// It makes no call, around which Go on wasm would keep every variable in memory.
func (h *half) pair(shares []uint16, key uint32) []uint16 {
	paired, tied := len(h.pairings), len(h.tying)
	index := h.outer.index
	for ; len(shares) > 0; shares = shares[1:] {
		outer := h.deposits.of(shares[0])
		inner := index.of(h.deposits.set ^ outer)
		pieces, bundles := h.inner.packed[inner], h.outer.packed[index.of(outer)]
		if pieces.To == 0 || bundles.To == 0 {
			break
		}
		if h.inner.keyed {
			starts := h.inner.keyStarts[inner][key:]
			equal := kernel.Span{From: pieces.From + uint32(starts[0]), To: pieces.From + uint32(starts[1])}
			tied += put(h.tying, tied, equal, bundles)
			pieces.From = equal.To
		}
		paired += put(h.pairings, paired, pieces, bundles)
	}
	h.pairings, h.tying = h.pairings[:paired], h.tying[:tied]
	return shares
}

// put writes a pairing into a list's spare room, and returns 1 if it has any pairs.
func put(list []kernel.Pairing, at int, pieces, bundles kernel.Span) int {
	p := &list[:cap(list)][at]
	p.Pieces.From, p.Pieces.To, p.Bundles.From, p.Bundles.To = pieces.From, pieces.To, bundles.From, bundles.To
	return int((pieces.From - pieces.To) & (bundles.From - bundles.To) >> 31)
}
