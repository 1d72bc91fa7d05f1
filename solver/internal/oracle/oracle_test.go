package oracle

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

func TestOracleFindsThePublishedCounts(t *testing.T) {
	for n := 1; n <= 8; n++ {
		assert.Len(t, Solutions(&grid.Grid{N: n}), int(Counts[n]), "n=%d", n)
	}
}

func TestIsSolutionRefusesEveryKindOfFault(t *testing.T) {
	empty := &grid.Grid{N: 4}
	assert.True(t, IsSolution(empty, []int{1, 3, 0, 2}))
	for _, board := range [][]int{{1, 3, 0}, {1, 3, 0, 0}, {0, 2, 3, 1}, {1, 3, 0, 9}} {
		assert.False(t, IsSolution(empty, board), "%v", board)
	}
	assert.False(t, IsSolution(&grid.Grid{N: 4, Blocked: []grid.Square{{Row: 0, Column: 1}}}, []int{1, 3, 0, 2}))
	assert.False(t, IsSolution(&grid.Grid{N: 4, Queens: []grid.Square{{Row: 0, Column: 2}}}, []int{1, 3, 0, 2}))
}
