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

// quarterKey takes the sides of so many lines, a bit for each.
func quarterKey(sides uint32, lines int) uint32 {
	return ^(sides ^ sides>>1) & (1<<max(lines-1, 0) - 1)
}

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
	w.bottoms = append(w.bottoms, w.ties...)
	w.bottoms = slices.Grow(w.bottoms, kernel.Slack)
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

// count finds the starts for a set's placements, and returns a copy.
func (s *keyStarts) count(set int32, list []placement, rows int) (starts [quarterKeys + 1]uint16) {
	for i := range list {
		starts[quarterKey(list[i].sides, rows)+1]++
	}
	for key := range s.each - 1 {
		starts[key+1] += starts[key]
	}
	copy(s.starts[int(set)*s.each:], starts[:s.each])
	return starts
}
