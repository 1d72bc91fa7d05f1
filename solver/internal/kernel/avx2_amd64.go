package kernel

import "math/bits"

// gather holds, for each set of eight lanes, their numbers in order: the permutation that moves them to the front.
//
//nolint:unused // the assembly reads it
var gather = func() (table [256][8]uint8) {
	for set := range table {
		for i, rest := 0, uint(set); rest != 0; i, rest = i+1, rest&(rest-1) {
			table[set][i] = uint8(bits.TrailingZeros(rest))
		}
	}
	return table
}()

func combineAVX2(out []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) int
func withoutAVX2(out, list []uint32, diagonal uint32) int
func splitAVX2(with, list []uint32, diagonal uint32) int
func tabulateAVX2(t *Table)
func matchesAVX2(t *Table, list []uint32) uint64
