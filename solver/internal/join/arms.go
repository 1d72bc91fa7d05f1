package join

import (
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/kernel"
)

// An even board has no middle row by which to tell a solution from its transpose. Its arms do that.
//
// An arm is the lines from one edge inwards, as many as a half has rows. Each has its queen on
// one side of the board, and the arm's key has a bit wherever two in succession agree:
//
//	. Q . . | . . . .
//	. . . Q | . . . .      1: left again
//	. . . . | . Q . .      0: now right
//
// Mirroring and flipping keep the least key of the two row arms, and that of the two column arms.
// Transposing swaps them. So a solution counts twice if the column arms' is less, once if they are
// equal, and otherwise not at all. A column set settles the column arms' keys, and each half then
// lists only the placements whose key is no less: two thirds of them, which make half of the pairs.

// quarterKeys is the number of keys of the longest quarter.
const quarterKeys = 1 << ((maxHalfRows+1)/2 - 1)

// agreements takes the sides of some lines, a bit for each. The key is as many of its low bits as there are lines, less one.
func agreements(sides uint32) uint32 { return ^(sides ^ sides>>1) }

func quarterKey(sides uint32, lines int) uint32 { return agreements(sides) & (1<<max(lines-1, 0) - 1) }

// leastColumnKey takes the columns whose queens are in the upper half of the board. A key has a part
// for each quarter. The inner one ranks first, so that most pieces are taken or left in whole runs.
func (p *Plan) leastColumnKey(upper uint64) uint32 {
	outer := outerRows(len(p.top))
	key := func(sides uint64) uint32 {
		return quarterKey(uint32(sides>>outer), len(p.top)-outer)*quarterKeys + quarterKey(uint32(sides), outer)
	}
	return min(key(upper), key(bits.Reverse64(upper)>>(64-len(p.open))))
}

// alternate puts a set with a low key, whose join is slow, before each one with a high key, so that
// even tasks of two joins take about equal times. Sets stay near their neighbours, whose pieces they share.
func (p *Plan) alternate(sets []columnSet, centralUpper uint64) {
	const neighbours = 32
	for some := range slices.Chunk(sets, neighbours) {
		keys := make([]uint32, len(some))
		for i, set := range some {
			keys[i] = p.leastColumnKey(set.top | centralUpper)
		}
		for i := range some {
			next := i + slices.Index(keys[i:], slices.Min(keys[i:]))
			if i%2 == 1 {
				next = i + slices.Index(keys[i:], slices.Max(keys[i:]))
			}
			some[i], some[next], keys[next] = some[next], some[i], keys[i]
		}
	}
}

// joinByArms counts the solutions of a column set, each as often as its arms say.
func (w *Worker) joinByArms(set columnSet) uint64 {
	least, top, bottom := w.plan.leastColumnKey(set.top|w.centralUpper), &w.top, &w.bottom
	if !top.choose(set.top, least) || !bottom.choose(set.bottom, least) {
		return 0
	}
	w.tops, w.bottoms = top.list(w.tops[:0], top.pairings), bottom.list(w.bottoms[:0], bottom.pairings)
	w.ties = bottom.list(w.ties[:0], bottom.tying)
	w.bottoms = slices.Grow(append(w.bottoms, w.ties...), kernel.Slack)
	// Counting these lists twice leaves out the tops that tie, and counts the bottoms that tie once too often.
	excess := w.matcher.past(w.tops, w.ties)
	w.ties = top.list(w.ties[:0], top.tying)
	missed := w.matcher.past(w.bottoms, w.ties)
	return 2*w.matcher.count(w.tops, w.bottoms) + missed - excess
}

// keyStarts says, for each set of a quarter and each key, where those placements start in the set's sorted list.
type keyStarts struct {
	starts []uint16
	each   int // one more than the number of keys
}

func (s *keyStarts) reset(sets, rows int) {
	s.each = 1<<max(rows-1, 0) + 1
	s.starts = slices.Grow(s.starts[:0], sets*s.each)[:sets*s.each]
}

// of returns the placements of a set that have a key, if its list begins at first.
func (s *keyStarts) of(set int32, key, first uint32) kernel.Span {
	at := int(set)*s.each + int(key)
	return kernel.Span{From: first + uint32(s.starts[at]), To: first + uint32(s.starts[at+1])}
}

// sort copies a set's placements in the order of their keys, and notes the starts.
func (s *keyStarts) sort(set int32, sorted, list []placement) {
	var next [quarterKeys + 1]uint32
	last := uint32(s.each-2) % quarterKeys
	for i := range list {
		next[agreements(list[i].sides)&last]++
	}
	starts, start := s.starts[int(set)*s.each:][:s.each], uint32(0)
	for key := range starts {
		starts[key] = uint16(start)
		start, next[key] = start+next[key], start
	}
	for i := range list {
		at := &next[agreements(list[i].sides)&last]
		sorted[*at] = list[i]
		*at++
	}
}
