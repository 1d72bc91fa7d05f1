package join

import "github.com/nqueens/nqueens/solver/internal/kernel"

// A window is the diagonals that run from one quarter of a half to the other: at most n-1 each way. Only they can clash.
type window struct {
	size, rising, falling uint // the number each way, and the first of each
}

// newWindow takes the two rows where the quarters meet.
func newWindow(n, upper, lower int) window {
	return window{uint(n - 1), uint(lower), uint(n - 1 - upper)}
}

func (w window) outline(p *placement) kernel.Outline {
	all := uint64(1)<<(w.size%64) - 1
	rising, falling := p.rising>>(w.rising%64)&all, p.falling>>(w.falling%64)&all
	return kernel.Outline{Diagonals: (falling<<(w.size%64) | rising) << 1, Signature: p.signature}
}

// A packing holds a quarter's placements as the kernel needs them: an inner quarter's as pieces, and an outer one's in bundles.
type packing struct {
	window    window
	keyed     bool          // whether each set's placements are sorted by key: see arms.go
	packed    []kernel.Span // by index: the ways to fill all rows, in pieces or lanes
	keyStarts keyStarts     // if keyed
	pieces    []kernel.Piece
	bundles   []kernel.Bundle
	lanes     uint32       // the first that is free
	draft     kernel.Draft // of the last bundle
	outlines  []kernel.Outline
}

// listOutlines returns the outlines of a set, which the next call overwrites.
func (q *quarter) listOutlines(set uint64) []kernel.Outline {
	list := q.list(set)
	q.outlines = lengthen(q.outlines[:0], len(list))
	if !q.keyed {
		for i := range list {
			q.outlines[i] = q.window.outline(&list[i])
		}
		return q.outlines
	}
	next := q.keyStarts.count(q.index.of(set), list, len(q.queens))
	for i := range list {
		key := quarterKey(list[i].sides, len(q.queens))
		q.outlines[next[key]] = q.window.outline(&list[i])
		next[key]++
	}
	return q.outlines
}

// packPieces packs a set's placements as pieces, if they are not packed yet.
func (q *quarter) packPieces(set uint64) {
	packed := &q.packed[q.index.of(set)]
	if packed.To != 0 {
		return
	}
	outlines, from := q.listOutlines(set), len(q.pieces)
	q.pieces = lengthen(q.pieces, len(outlines))
	*packed = kernel.Span{From: uint32(from), To: uint32(len(q.pieces))}
	for i, o := range outlines {
		q.pieces[from+i].Set(o)
	}
}

// packBundles packs a set's placements in bundles, if they are not packed yet.
func (q *quarter) packBundles(set uint64) {
	packed := &q.packed[q.index.of(set)]
	if packed.To != 0 {
		return
	}
	outlines := q.listOutlines(set)
	size := uint32(len(outlines))
	// A set shares the last bundle, unless that would spread it over one more.
	if free := -q.lanes % kernel.Width; size > 0 && (size-1)%kernel.Width >= free {
		q.lanes += free
	}
	*packed = kernel.Span{From: q.lanes, To: q.lanes + size}
	q.bundles = lengthen(q.bundles, int(packed.To+kernel.Width-1)/kernel.Width-len(q.bundles))
	for len(outlines) > 0 {
		bundle, first := &q.bundles[q.lanes/kernel.Width], q.lanes%kernel.Width
		some := outlines[:min(len(outlines), int(kernel.Width-first))]
		for i, o := range some {
			q.draft.Put(first+uint32(i), o)
		}
		bundle.Set(&q.draft)
		outlines, q.lanes = outlines[len(some):], q.lanes+uint32(len(some))
	}
}
