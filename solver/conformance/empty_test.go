//go:build conformance

package conformance

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/turn"
	"github.com/nqueens/nqueens/solver/published"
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

func TestDistinctAndSymmetricCounts(t *testing.T) {
	distinct, half, quarter := sequence(t, "distinct-solutions.txt"), sequence(t, "half-turn-symmetric.txt"), sequence(t, "quarter-turn-symmetric.txt")
	unchanged := func(p *turn.Plan) (sum uint64) {
		for task := range p.Tasks() {
			count, err := p.Count(t.Context(), task)
			require.NoError(t, err)
			sum += count
		}
		return sum
	}
	for n := 1; n <= 17; n++ {
		count, err := solver.Count(t.Context(), solver.Problem{N: n}, &solver.CountOptions{Distinct: true})
		require.NoError(t, err)
		assert.Equal(t, distinct[n], count, "distinct, n=%d", n)
		assert.Equal(t, half[n], unchanged(turn.Half(grid.Full(n))), "half turn, n=%d", n)
		assert.Equal(t, quarter[n], unchanged(turn.Quarter(grid.Full(n))), "quarter turn, n=%d", n)
	}
}

func TestPublishedTables(t *testing.T) {
	for name, table := range map[string]func(int) (uint64, bool){"all-solutions.txt": published.All, "distinct-solutions.txt": published.Distinct} {
		want := sequence(t, name)
		for n := 1; n <= 27; n++ {
			value, _ := table(n)
			assert.Equal(t, want[n], value, "%s, n=%d", name, n)
		}
	}
}
