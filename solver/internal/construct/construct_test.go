package construct

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/oracle"
)

func TestSolvesEverySizeButTwoAndThree(t *testing.T) {
	for n := 1; n <= 300; n++ {
		if n == 2 || n == 3 {
			assert.Nil(t, Board(n))
			assert.Equal(t, grid.Exhausted, New(n).Run(1))
		} else {
			require.True(t, oracle.IsSolution(&grid.Grid{N: n}, Board(n)), "n=%d", n)
		}
	}
}

func TestWritesOneBoardInSlices(t *testing.T) {
	search := New(50)
	require.Equal(t, grid.Paused, search.Run(20))
	assert.EqualValues(t, 20, search.Work().Placed)
	assert.Equal(t, [][]int{Board(50)}, oracle.Drain(search))
	assert.Equal(t, grid.GaveUp, search.Run(1))
}
