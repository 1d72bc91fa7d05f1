package plain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/oracle"
)

func TestBothSearchesListWhatTheOracleLists(t *testing.T) {
	for seed := range uint64(300) {
		g := oracle.Random(seed, 6)
		want := oracle.Solutions(g)
		for _, search := range []grid.Search{NewBruteForce(g), NewBacktrack(g)} {
			require.Equal(t, want, oracle.Drain(search), "%T on %v", search, g)
			require.Equal(t, grid.Exhausted, search.Run(1000), "%T stays exhausted", search)
		}
	}
}

func TestBruteForceChecksEveryBoard(t *testing.T) {
	search := NewBruteForce(&grid.Grid{N: 6})
	oracle.Drain(search)
	assert.Equal(t, grid.Work{Boards: 6 * 6 * 6 * 6 * 6 * 6}, search.Work())
}

// OEIS A140450 and A319283.
func TestBacktrackDoesThePublishedWork(t *testing.T) {
	search := NewBacktrack(&grid.Grid{N: 8})
	require.Equal(t, grid.Found, search.Run(grid.Slice))
	assert.Equal(t, grid.Work{Tries: 876, Placed: 113, Removed: 105}, search.Work())
	oracle.Drain(search)
	assert.Equal(t, grid.Work{Tries: 15720, Placed: 2056, Removed: 2056}, search.Work())
}
