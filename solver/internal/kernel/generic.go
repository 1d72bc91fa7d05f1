//go:build !amd64 && !arm64 && !(wasm && go1.27)

package kernel

const (
	// Lanes is the number of signatures in a vector.
	Lanes = 4
	// Block is the number of signatures that Matches takes at once.
	Block = 128
)

func costs() Costs { return tableCosts }
func combine(out []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) int {
	return combinePortable(out, pieces, bundles, pairings)
}
func transpose(rows *[32]uint64, words *[64]uint32)   { transposePortable(rows, words) }
func without(out, list []uint32, diagonal uint32) int { return withoutPortable(out, list, diagonal) }
func split(with, list []uint32, diagonal uint32) int  { return splitPortable(with, list, diagonal) }
func tabulate(t *Table)                               { tabulatePortable(t) }
func matches(t *Table, list []uint32) uint64          { return matchesPortable(t, list) }
