package join

import "github.com/nqueens/nqueens/solver/internal/kernel"

// A packing holds a quarter's placements as the kernel needs them: an inner quarter's as pieces, and an outer one's in bundles.
type packing struct {
	keyed     bool          // whether each set's placements are sorted by key: see arms.go
	packed    []kernel.Span // by index: the ways to fill all rows, in pieces or lanes
	keyStarts keyStarts     // if keyed
	pieces    []kernel.Piece
	bundles   []kernel.Bundle
	lanes     uint32       // the first that is free
	draft     kernel.Draft // of the last bundle
	sorted    []placement
}

// ordered returns the placements of a set in the order of packing. The next call overwrites them.
func (q *quarter) ordered(set uint64) []placement {
	list := q.list(set)
	if !q.keyed {
		return list
	}
	q.sorted = lengthen(q.sorted[:0], len(list))
	q.keyStarts.sort(q.index.of(set), q.sorted, list)
	return q.sorted
}

// packPieces packs a set's placements as pieces, if they are not packed yet.
func (q *quarter) packPieces(set uint64) {
	packed := &q.packed[q.index.of(set)]
	if packed.To != 0 {
		return
	}
	list, from := q.ordered(set), len(q.pieces)
	q.pieces = lengthen(q.pieces, len(list))
	*packed = kernel.Span{From: uint32(from), To: uint32(len(q.pieces))}
	for i := range list {
		q.pieces[from+i].Set(list[i].outline())
	}
}

// packBundles packs a set's placements in bundles, if they are not packed yet.
func (q *quarter) packBundles(set uint64) {
	packed := &q.packed[q.index.of(set)]
	if packed.To != 0 {
		return
	}
	list := q.ordered(set)
	size := uint32(len(list))
	// A set shares the last bundle, unless that would spread it over one more.
	if free := -q.lanes % kernel.Width; size > 0 && (size-1)%kernel.Width >= free {
		q.lanes += free
	}
	*packed = kernel.Span{From: q.lanes, To: q.lanes + size}
	q.bundles = lengthen(q.bundles, int(packed.To+kernel.Width-1)/kernel.Width-len(q.bundles))
	for len(list) > 0 {
		bundle, first := &q.bundles[q.lanes/kernel.Width], q.lanes%kernel.Width
		some := list[:min(len(list), int(kernel.Width-first))]
		for i := range some {
			q.draft.Put((first+uint32(i))%kernel.Width, some[i].outline())
		}
		bundle.Set(&q.draft)
		list, q.lanes = list[len(some):], q.lanes+uint32(len(some))
	}
}
