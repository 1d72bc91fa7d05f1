package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// Each test holds the kernel in use, and its portable twin, to the obvious loop.

// sparse returns signatures from empty to full, with Slack behind them.
func sparse(random *rand.Rand, size int) []uint32 {
	list := make([]uint32, size, size+Slack)
	for i := range list {
		list[i] = ^uint32(0)
		for range random.IntN(7) {
			list[i] &= random.Uint32()
		}
	}
	return list
}

// outline has up to so many diagonals, among which the reserved one is not.
func outline(random *rand.Rand, diagonals int) Outline {
	o := Outline{Signature: random.Uint32() & random.Uint32()}
	for range random.IntN(diagonals + 1) {
		o.Diagonals |= 2 << random.IntN(63)
	}
	return o
}

func TestCombine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	span := func(size int) Span {
		from := random.IntN(size)
		return Span{uint32(from), uint32(from + 1 + random.IntN(size-from))}
	}
	for round := range 300 {
		var draft Draft
		pieces, bundles := make([]Piece, 12), make([]Bundle, 3)
		inPieces, inLanes := make([]Outline, len(pieces)), make([]Outline, len(bundles)*Width)
		for i := range inPieces {
			inPieces[i] = outline(random, PieceDiagonals)
			pieces[i].Set(inPieces[i])
		}
		for i := range inLanes {
			inLanes[i] = outline(random, 1+round%60)
			if draft.Put(uint32(i%Width), inLanes[i]); i%Width == Width-1 {
				bundles[i/Width].Set(&draft)
			}
		}
		var pairings []Pairing
		var want []uint32
		for range random.IntN(8) {
			p := Pairing{span(len(inPieces)), span(len(inLanes))}
			pairings = append(pairings, p)
			for _, piece := range inPieces[p.Pieces.From:p.Pieces.To] {
				for _, lane := range inLanes[p.Lanes.From:p.Lanes.To] {
					if piece.Diagonals&lane.Diagonals == 0 {
						want = append(want, piece.Signature|lane.Signature)
					}
				}
			}
		}
		slices.Sort(want)

		before := sparse(random, random.IntN(3))
		got := Combine(slices.Clone(before), pieces, bundles, pairings)
		slices.Sort(got[len(before):])
		require.True(t, slices.Equal(slices.Concat(before, want), got))

		out := make([]uint32, len(want))
		require.Len(t, out, combinePortable(out, pieces, bundles, pairings))
		slices.Sort(out)
		require.True(t, slices.Equal(want, out))
	}
}

func TestTranspose(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 20 {
		words := [64]uint32(sparse(random, 64))
		var want, got, portable [32]uint64
		for i, word := range words {
			for bit := range want {
				want[bit] |= uint64(word>>bit&1) << i
			}
		}
		transpose(&got, &words)
		transposePortable(&portable, &words)
		require.Equal(t, want, got)
		require.Equal(t, want, portable)
	}
}

func TestWithoutAndSplit(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for size := range 200 {
		list, diagonal := sparse(random, size), uint32(1)<<(size%32)
		wantWith, wantRest := []uint32{}, []uint32{}
		for _, s := range list {
			if s&diagonal != 0 {
				wantWith = append(wantWith, s)
			} else {
				wantRest = append(wantRest, s)
			}
		}
		out, twin := make([]uint32, size), slices.Clone(list)
		require.Equal(t, wantRest, out[:withoutPortable(out, twin, diagonal)])
		kept := splitPortable(out, twin, diagonal)
		require.Equal(t, [][]uint32{wantWith, wantRest}, [][]uint32{out[:size-kept], twin[:kept]})

		require.Equal(t, wantRest, Without(nil, list, diagonal))
		with, rest := Split(nil, list, diagonal)
		require.Equal(t, [][]uint32{wantWith, wantRest}, [][]uint32{with, rest})
	}
}

func TestMatches(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	table := new(Table)
	for size := range Block + 1 {
		list, block := sparse(random, random.IntN(300)), sparse(random, size)
		var want uint64
		for _, a := range list {
			for _, b := range block {
				if a&b == 0 {
					want++
				}
			}
		}
		require.Equal(t, want, Matches(table, list, block))
		tabulatePortable(table)
		require.Equal(t, want, matchesPortable(table, list))
	}
}

func TestMatchesCountsPastEveryLaneWidth(t *testing.T) {
	const size = 1 << 17
	require.EqualValues(t, size*Block, Matches(new(Table), make([]uint32, size), make([]uint32, Block)))
}
