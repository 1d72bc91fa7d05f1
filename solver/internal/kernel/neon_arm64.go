package kernel

import "math/bits"

const (
	// Lanes is the number of signatures that Without and Split take at once: two vectors.
	Lanes = 8
	// Block is the number of signatures that Matches takes at once.
	Block = 128
)

// gather holds, for each set of eight lanes, the shuffle of bytes that moves the other lanes to the front.
//
//nolint:unused // the assembly reads it
var gather = func() (table [256][Lanes]uint32) {
	for set := range table {
		for i, rest := 0, ^uint8(set); rest != 0; i, rest = i+1, rest&(rest-1) {
			table[set][i] = 0x03020100 + 0x04040404*uint32(bits.TrailingZeros8(rest))
		}
	}
	return table
}()

func costs() Costs { return tableCosts }

func tabulate(t *Table) {
	var low, high [32]uint64
	transpose(&low, (*[64]uint32)(t.block[:]))
	transpose(&high, (*[64]uint32)(t.block[64:]))
	fillEntries(t, &low, &high)
}

// fillEntries takes the users of each diagonal among the block's low and high 64 signatures.
//
//go:noescape
func fillEntries(t *Table, low, high *[32]uint64)

//go:noescape
func combine(out []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) int

//go:noescape
func transpose(rows *[32]uint64, words *[64]uint32)

//go:noescape
func without(out, list []uint32, diagonal uint32) int

//go:noescape
func split(with, list []uint32, diagonal uint32) int

//go:noescape
func matches(t *Table, list []uint32) uint64
