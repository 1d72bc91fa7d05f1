//go:build go1.27

package kernel

const (
	// Lanes is the number of signatures that Without and Split take at once: two vectors.
	Lanes = 8
	// Block is the number of signatures that Matches takes at once.
	Block = 128
)

func costs() Costs { return tableCosts }

//go:noescape
func combine(out []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) int

//go:noescape
func transpose(rows *[32]uint64, words *[64]uint32)

//go:noescape
func without(out, list []uint32, diagonal uint32) int

//go:noescape
func split(with, list []uint32, diagonal uint32) int

//go:noescape
func tabulate(t *Table)

//go:noescape
func matches(t *Table, list []uint32) uint64
