//go:build conformance

package conformance

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

func TestCounts(t *testing.T) {
	all := sequence(t, "all-solutions.txt")
	for n := 1; n <= 17; n++ {
		count, err := solver.Count(t.Context(), solver.Problem{N: n}, nil)
		require.NoError(t, err)
		assert.Equal(t, all[n], count, "n=%d", n)
	}
}

func TestFirstSolutions(t *testing.T) {
	checked := 0
	for _, record := range records(t, "first-solutions.txt") {
		n := number(t, record[0])
		if n > 21 {
			continue
		}
		var want solver.Board
		for _, field := range record[1:] {
			want = append(want, number(t, field)-1)
		}
		for board, err := range solver.Solutions(t.Context(), solver.Problem{N: n}, nil) {
			require.NoError(t, err)
			assert.Equal(t, want, board)
			checked++
			break
		}
	}
	assert.Equal(t, 19, checked)
}
