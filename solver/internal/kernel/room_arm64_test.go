//go:build unix

package kernel

import (
	"os"
	"slices"
	"syscall"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/require"
)

// fenced returns a function that copies a list to the end of some memory, with so much spare
// capacity. To read or write past that is a fault. Each copy overwrites the one before.
func fenced[T any](t *testing.T, spare int) func(list []T) []T {
	const size = 1 << 16 // a whole number of pages on every system
	memory, err := syscall.Mmap(-1, 0, size+os.Getpagesize(), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, syscall.Munmap(memory)) })
	require.NoError(t, syscall.Mprotect(memory[size:], syscall.PROT_NONE))
	return func(list []T) []T {
		room := len(list) + spare
		start := &memory[size-room*int(unsafe.Sizeof(list[0]))]
		return append(unsafe.Slice((*T)(unsafe.Pointer(start)), room)[:0], list...)
	}
}

func TestCombineStaysInItsRoom(t *testing.T) {
	out, pieces, bundles, pairings := fenced[uint32](t, Slack), fenced[Piece](t, 0), fenced[Bundle](t, 0), fenced[Pairing](t, 0)
	for lanes := uint32(1); lanes <= 2*Width; lanes++ {
		// Outlines without diagonals all fit, so the list fills its room.
		list := out(make([]uint32, 2*lanes))
		got := Combine(list[:0], pieces(make([]Piece, 2)), bundles(make([]Bundle, (lanes+Width-1)/Width)),
			pairings([]Pairing{{Span{0, 2}, Span{0, lanes}}}))
		require.Len(t, got, len(list))
		require.Same(t, &list[0], &got[0])
	}
}

func TestWithoutAndSplitStayInTheirRoom(t *testing.T) {
	const diagonal = 1
	scratch, list := fenced[uint32](t, Slack), fenced[uint32](t, Slack)
	for size := range 4 * Lanes {
		room := scratch(make([]uint32, (size+Lanes-1)/Lanes*Lanes))
		lacking, having := make([]uint32, size), slices.Repeat([]uint32{diagonal}, size)

		kept := Without(room, list(lacking), diagonal)
		require.Equal(t, lacking, kept)
		require.Same(t, unsafe.SliceData(room), unsafe.SliceData(kept))
		_, rest := Split(room, list(lacking), diagonal)
		require.Equal(t, lacking, rest)
		with, _ := Split(room, list(having), diagonal)
		require.Equal(t, having, with)
	}
}

func TestMatchesReadsOnlyItsList(t *testing.T) {
	list := fenced[uint32](t, 0)
	for size := range 40 {
		require.EqualValues(t, size, Matches(new(Table), list(make([]uint32, size)), []uint32{0}))
	}
}
