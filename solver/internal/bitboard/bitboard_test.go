package bitboard

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/oracle"
)

func TestListsWhatTheOracleLists(t *testing.T) {
	for seed := range uint64(300) {
		g := oracle.Random(seed, 8)
		require.Equal(t, oracle.Solutions(g), oracle.Drain(New(g.Open())), "%v", g)
	}
}

func TestVisitsTheBacktrackingTree(t *testing.T) {
	search := New(grid.Full(8))
	oracle.Drain(search)
	assert.EqualValues(t, 2056, search.Work().Placed)
}
