package kernel

import (
	"slices"

	"golang.org/x/sys/cpu"
)

const (
	// Lanes is the number of signatures in the widest vector.
	Lanes = 16
	// Block is the number of signatures that Matches takes at once.
	Block = 256
)

// twins are the kernels for one kind of processor.
type twins struct {
	name      string
	runs      bool // on this processor
	costs     Costs
	combine   func(out []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) int
	transpose func(rows *[32]uint64, words *[64]uint32)
	without   func(out, list []uint32, diagonal uint32) int
	split     func(with, list []uint32, diagonal uint32) int
	tabulate  func(t *Table)
	matches   func(t *Table, list []uint32) uint64
}

var (
	hasAVX2   = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
	hasAVX512 = hasAVX2 && cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ &&
		cpu.X86.HasAVX512VBMI && cpu.X86.HasAVX512VBMI2 && cpu.X86.HasAVX512VPOPCNTDQ && cpu.X86.HasAVX512GFNI
)

// allTwins has the fastest first.
var allTwins = []twins{
	{"AVX-512", hasAVX512, shuffleCosts, combineAVX512, transposeAVX512, withoutAVX512, splitAVX512, tabulateAVX512, matchesAVX512},
	{"AVX2", hasAVX2, tableCosts, combineAVX2, transposePortable, withoutAVX2, splitAVX2, tabulateAVX2, matchesAVX2},
	{"portable", true, tableCosts, combinePortable, transposePortable, withoutPortable, splitPortable, tabulatePortable, matchesPortable},
}

// chosen is changed only by tests.
var chosen = allTwins[slices.IndexFunc(allTwins, func(t twins) bool { return t.runs })]

func costs() Costs { return chosen.costs }
func combine(out []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) int {
	return chosen.combine(out, pieces, bundles, pairings)
}
func transpose(rows *[32]uint64, words *[64]uint32)   { chosen.transpose(rows, words) }
func without(out, list []uint32, diagonal uint32) int { return chosen.without(out, list, diagonal) }
func split(with, list []uint32, diagonal uint32) int  { return chosen.split(with, list, diagonal) }
func tabulate(t *Table)                               { chosen.tabulate(t) }
func matches(t *Table, list []uint32) uint64          { return chosen.matches(t, list) }
