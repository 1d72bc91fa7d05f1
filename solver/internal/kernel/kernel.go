// Package kernel holds the inner loops of the half-board join. Each has a
// portable form in portable.go, and may have a vector twin with the same
// signature. Nothing above this package knows which one runs.
//
// A signature is a set of up to 32 diagonals. Two signatures match when they
// share none. The functions here check the bounds that the twins rely on.
package kernel

import "slices"

// Slack is the spare capacity that every list needs past its end, since the vector kernels read and write whole
// vectors.
const Slack = 16

// Without returns the signatures that lack the diagonal, in the memory of scratch if that is large enough.
func Without(scratch, list []uint32, diagonal uint32) []uint32 {
	padded := pad(list)
	scratch = room(scratch, len(padded))
	return scratch[:without(scratch, padded, diagonal)]
}

// Split moves the signatures that have the diagonal to scratch, and closes up the rest in place.
func Split(scratch, list []uint32, diagonal uint32) (with, rest []uint32) {
	padded := pad(list)
	scratch = room(scratch, len(padded))
	kept := split(scratch, padded, diagonal)
	return scratch[:len(list)-kept], list[:kept]
}

// A Table is the memory of Matches. Entry [i][b] has a bit for each signature of a
// block that shares no diagonal with the value b in its byte i.
type Table struct {
	entries [4][256][Block / 64]uint64
	users   [32][Block / 64]uint64 // for each diagonal, the signatures that have it
	present [Block / 64]uint64
	block   [Block]uint32
	size    int
}

// Costs say how lists are best cut up for Matches on this processor.
type Costs struct {
	Grain    int // a block costs as if its size were rounded up to a multiple of this power of two
	LongList int // a list of this length pays for the tables of a longer one
}

var tableCosts = Costs{Grain: Block, LongList: 2500}

// MatchCosts returns the costs of the kernels in use.
func MatchCosts() Costs { return costs() }

// Matches counts the matching pairs between a list and a block of at most Block signatures.
func Matches(t *Table, list, block []uint32) uint64 {
	t.size = copy(t.block[:], block)
	for word := range t.present {
		t.present[word] = 1<<min(max(t.size-64*word, 0), 64) - 1
	}
	tabulate(t)
	return matches(t, list)
}

// pad fills the last vector with signatures that have every diagonal.
func pad(list []uint32) []uint32 {
	size := len(list)
	*(*[Lanes]uint32)(list[size : size+Lanes]) = padding
	return list[:(size+Lanes-1)&^(Lanes-1)]
}

var padding = [Lanes]uint32(slices.Repeat([]uint32{^uint32(0)}, Lanes))

func room(scratch []uint32, size int) []uint32 {
	if cap(scratch) < size+Slack {
		return make([]uint32, size, size+size/2+Slack)
	}
	return scratch[:size]
}
