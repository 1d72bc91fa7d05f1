package local

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/oracle"
)

func finish(search grid.Search, budget int) grid.Status {
	for {
		if status := search.Run(budget); status != grid.Paused {
			return status
		}
	}
}

// solved returns the seed's board, checked in linear time.
func solved(t *testing.T, g *grid.Grid, seed uint64) []int {
	t.Helper()
	search := New(g, seed)
	require.Equal(t, grid.Found, finish(search, grid.Slice), "n=%d, seed %d", g.N, seed)
	board := search.Board()
	require.Len(t, board, g.N)
	taken := make([]bool, 5*g.N)
	for row, column := range board {
		for _, line := range []int{column, g.N + row + column, 4*g.N + row - column} {
			if taken[line] || column >= g.N {
				require.Fail(t, "no solution", "n=%d, seed %d, row %d", g.N, seed, row)
			}
			taken[line] = true
		}
	}
	holdsQueen := func(s grid.Square) bool { return board[s.Row] == s.Column }
	require.False(t, slices.ContainsFunc(g.Blocked, holdsQueen), "a queen is on a blocked square")
	require.False(t, slices.ContainsFunc(g.Queens, func(q grid.Square) bool { return !holdsQueen(q) }), "a given queen moved")
	return board
}

func TestAgreesWithTheOracle(t *testing.T) {
	solvable, found := 0, 0
	for seed := range uint64(400) {
		g := oracle.Random(seed, 8)
		possible := len(oracle.Solutions(g)) > 0
		if possible {
			solvable++
		}
		search := New(g, seed)
		switch status := finish(search, 7); {
		case g.N == 2 || g.N == 3:
			require.Equal(t, grid.Exhausted, status)
		case status == grid.Found:
			found++
			require.True(t, oracle.IsSolution(g, search.Board()), "seed %d", seed)
		default:
			require.Equal(t, grid.GaveUp, status, "seed %d", seed)
		}
	}
	assert.Greater(t, solvable, 100)
	assert.GreaterOrEqual(t, found, solvable*95/100)
}

func TestNeverGivesUpOnAnEmptyBoard(t *testing.T) {
	for n := 4; n <= 200; n++ {
		for seed := range uint64(3 + 20_000/(n*n)) {
			solved(t, &grid.Grid{N: n}, seed)
		}
	}
	for _, n := range []int{1, 1000, 4096, 100_001, 1_000_000} {
		solved(t, &grid.Grid{N: n}, 1)
	}
}

func TestCompletesLargeBoards(t *testing.T) {
	const n = 20_000
	random := rand.New(rand.NewPCG(1, 2))
	patterns := map[string]func(row int) bool{
		"the top half":     func(row int) bool { return row < n/2 },
		"the middle half":  func(row int) bool { return n/4 <= row && row < 3*n/4 },
		"every other row":  func(row int) bool { return row%2 == 0 },
		"nine rows in ten": func(int) bool { return random.IntN(10) > 0 },
		"all but one":      func(row int) bool { return row != 7 },
	}
	board := solved(t, &grid.Grid{N: n}, 5)
	for name, given := range patterns {
		t.Run(name, func(t *testing.T) {
			g := &grid.Grid{N: n}
			for row, column := range board {
				if given(row) {
					g.Queens = append(g.Queens, grid.Square{Row: row, Column: column})
				}
			}
			solved(t, g, 6)
		})
	}
}

func TestAvoidsBlockedSquares(t *testing.T) {
	const n = 600
	random := rand.New(rand.NewPCG(3, 4))
	for _, blocked := range []func(row, column int) bool{
		func(int, int) bool { return random.IntN(10) < 7 },
		func(row, column int) bool { return row == column || row+column == n-1 },
		func(row, column int) bool { return row == n-1 && column != 9 || column == 300 && row != 2 },
	} {
		g := &grid.Grid{N: n}
		for square := range n * n {
			if blocked(square/n, square%n) {
				g.Blocked = append(g.Blocked, grid.Square{Row: square / n, Column: square % n})
			}
		}
		solved(t, g, 1)
	}
}

func TestGivesUpOnAHopelessLargeBoard(t *testing.T) {
	g := &grid.Grid{N: fewRows + 1}
	for column := range g.N {
		g.Blocked = append(g.Blocked, grid.Square{Row: 5, Column: column})
	}
	assert.Equal(t, grid.GaveUp, finish(New(g, 0), grid.Slice))
}

func TestGivesUpOnALargeBoardThatIsTooRigid(t *testing.T) {
	// This is one staircase of the formula, which leaves next to no choice for the other.
	g := &grid.Grid{N: 2 * (fewRows + 1)}
	for row := range g.N / 2 {
		g.Queens = append(g.Queens, grid.Square{Row: row, Column: 2*row + 1})
	}
	assert.Equal(t, grid.GaveUp, finish(New(g, 0), grid.Slice))
}

func TestTheSeedAloneChoosesTheBoard(t *testing.T) {
	g := &grid.Grid{N: 300}
	whole, sliced := New(g, 1), New(g, 1)
	require.Equal(t, grid.Found, finish(whole, grid.Slice))
	require.Equal(t, grid.Found, finish(sliced, 1))
	assert.Equal(t, whole.Board(), sliced.Board())
	assert.Equal(t, whole.Work(), sliced.Work())
	assert.NotEqual(t, whole.Board(), solved(t, g, 1<<32+1))
}

func TestARunKeepsToItsBudget(t *testing.T) {
	search := New(&grid.Grid{N: 200_000}, 0)
	for status := grid.Paused; status == grid.Paused; {
		before := search.Work().Tries
		status = search.Run(1000)
		require.LessOrEqual(t, search.Work().Tries-before, uint64(1000))
	}
	work := search.Work()
	assert.EqualValues(t, 200_000, work.Placed-work.Removed)
	assert.Greater(t, work.Tries, work.Placed)
	assert.Equal(t, grid.GaveUp, search.Run(1), "it knows no second board")
}
