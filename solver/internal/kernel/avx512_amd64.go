package kernel

// The AVX-512 twins match by shuffles, whose tables are small and quick to make: see avx512_amd64.s.
var shuffleCosts = Costs{Grain: 8, LongList: 500}

// byteVectors are the constants of those twins. Byte i of each is a function of i.
//
//nolint:unused // the assembly reads them
type byteVectors struct {
	identity            [64]uint8
	lowBytes, highBytes [64]uint8 // the places of the first two, and of the last two, bytes of 32 words
	lowBit, highBit     [64]uint8 // one bit, numbered by the low or the high three bits of i
	lowApart, highApart [64]uint8 // a bit for each number that shares none of those three
	acrossRows          [64]uint8 // transposes 8×8 bytes
	reversedRows        [64]uint8
}

//nolint:unused // the assembly reads it
var constants = func() (c byteVectors) {
	apart := [8]uint8{0xff, 0x55, 0x33, 0x11, 0x0f, 0x05, 0x03, 0x01}
	for i := range uint8(64) {
		low, high := i%8, i/8
		c.identity[i] = i
		c.lowBytes[i], c.highBytes[i] = i%32*4+i/32, i%32*4+i/32+2
		c.lowBit[i], c.highBit[i] = 1<<low, 1<<high
		c.lowApart[i], c.highApart[i] = apart[low], apart[high]
		c.acrossRows[i], c.reversedRows[i] = 8*low+high, i^7
	}
	return c
}()

func combineAVX512(out []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) int
func transposeAVX512(rows *[32]uint64, words *[64]uint32)
func withoutAVX512(out, list []uint32, diagonal uint32) int
func splitAVX512(with, list []uint32, diagonal uint32) int
func tabulateAVX512(t *Table)
func matchesAVX512(t *Table, list []uint32) uint64
