package sparse

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/local"
	"github.com/nqueens/nqueens/solver/internal/oracle"
	"github.com/nqueens/nqueens/solver/internal/propagate"
)

// openWhere returns the n×n board on which all other squares are blocked.
func openWhere(n int, open func(row, column int) bool) *grid.Grid {
	g := &grid.Grid{N: n}
	for row := range n {
		for column := range n {
			if !open(row, column) {
				g.Blocked = append(g.Blocked, grid.Square{Row: row, Column: column})
			}
		}
	}
	return g
}

// scattered returns a board with so many open squares at random, as in CSPLib 080.
func scattered(n, squares int, seed uint64) *grid.Grid {
	order := rand.New(rand.NewPCG(seed, 0)).Perm(n * n)
	return openWhere(n, func(row, column int) bool { return order[row*n+column] < squares })
}

// erased returns a solution of the n×n board, with so many of its queens taken off.
func erased(n, free int) *grid.Grid {
	g, order := &grid.Grid{N: n}, rand.New(rand.NewPCG(0, 0)).Perm(n)
	for row, column := range first(local.New(&grid.Grid{N: n}, 0)) {
		if order[row] >= free {
			g.Queens = append(g.Queens, grid.Square{Row: row, Column: column})
		}
	}
	return g
}

func search(t *testing.T, g *grid.Grid, seed uint64) *finder {
	return newFinder(g.Start(), OpenSquares(t.Context(), g), seed)
}

// first returns the next solution, or nil.
func first(s grid.Search) []int {
	status := grid.Paused
	for status == grid.Paused {
		status = s.Run(grid.Slice)
	}
	if status != grid.Found {
		return nil
	}
	return slices.Clone(s.Board())
}

func TestSmallBoardsHaveTheOraclesSolutions(t *testing.T) {
	for seed := range uint64(500) {
		g := oracle.Random(seed, 8)
		require.ElementsMatch(t, oracle.Solutions(g), oracle.Drain(New(g.Start(), OpenSquares(t.Context(), g))), "%v", g)
	}
}

func TestHardBoardsHaveTheSolutionsThatPropagateFinds(t *testing.T) {
	solvable := 0
	for seed := range uint64(40) {
		n := 20 + int(seed%10)
		g := scattered(n, 27*n/4, seed)
		want := oracle.Drain(propagate.NewWalker(g, 0, 1))
		require.ElementsMatch(t, want, oracle.Drain(search(t, g, seed)), "seed %d", seed)
		solvable += min(1, len(want))
	}
	assert.InDelta(t, 20, solvable, 12, "the boards must be of both kinds")
}

func TestTheLargestBoardIsSolved(t *testing.T) {
	// The lower rows are forced, so that the search is short but reaches the last row, column and square.
	planted, spare := first(local.New(&grid.Grid{N: MaxRows}, 0)), MaxSquares-MaxRows
	g := openWhere(MaxRows, func(row, column int) bool {
		if column != planted[row] && (row+column)%2 == 0 && spare > 0 {
			spare--
			return true
		}
		return column == planted[row]
	})
	require.Len(t, OpenSquares(t.Context(), g), MaxSquares)
	assert.True(t, oracle.IsSolution(g, first(search(t, g, 0))))
}

func TestANearlyFinishedLargeBoardIsCompleted(t *testing.T) {
	g := erased(1500, 60)
	require.True(t, Suits(g.FreeRows(), OpenSquares(t.Context(), g)))
	assert.True(t, oracle.IsSolution(g, first(search(t, g, 0))))
}

func TestADeepSearchRestartsAndStillSolves(t *testing.T) {
	restarted := 0
	for seed := range uint64(6) {
		g := scattered(54, MaxSquares, seed)
		f := search(t, g, seed)
		for f.Run(grid.Slice) == grid.Paused {
			restarted += int(bit(f.patience > firstPatience))
		}
		require.True(t, oracle.IsSolution(g, f.Board()), "seed %d", seed)
	}
	assert.Positive(t, restarted)
}

// confined returns a board on which fourteen rows have thirteen columns.
func confined() *grid.Grid {
	const n, crowd = 32, 14
	random := rand.New(rand.NewPCG(0, 0))
	rows, columns := random.Perm(n), random.Perm(n)
	return openWhere(n, func(row, column int) bool {
		if rows[row] < crowd {
			return columns[column] < crowd-1
		}
		return random.IntN(2) == 0
	})
}

func TestRowsWithTooFewColumnsAreRefutedSoon(t *testing.T) {
	f := search(t, confined(), 0)
	assert.Equal(t, grid.Exhausted, f.Run(20*grid.Slice))
}

func TestLookingForCrowdsAtEveryDecisionLosesNoSolution(t *testing.T) {
	for seed := range uint64(10) {
		g := scattered(20, 150, seed)
		f := search(t, g, seed)
		var got [][]int
		for status := grid.Paused; status != grid.Exhausted; {
			f.crowds.credit = decisionsPerLook
			if status = f.Run(1); status == grid.Found {
				got = append(got, slices.Clone(f.Board()))
			}
		}
		require.ElementsMatch(t, oracle.Drain(propagate.NewWalker(g, 0, 1)), got, "seed %d", seed)
	}
}

func TestSeedsVaryTheBoard(t *testing.T) {
	g, boards := scattered(28, 250, 0), map[[28]int]bool{}
	for seed := range uint64(20) {
		boards[[28]int(first(search(t, g, seed)))] = true
	}
	assert.Greater(t, len(boards), 10)
}

func TestEveryPlatformAndBudgetTakesTheSameSteps(t *testing.T) {
	g := scattered(28, 200, 1)
	for _, budget := range []int{1, grid.Slice} {
		f := search(t, g, 7)
		for f.Run(budget) == grid.Paused {
			continue
		}
		assert.True(t, oracle.IsSolution(g, f.Board()))
		assert.Equal(t, grid.Work{Tries: 691, Placed: 691, Removed: 663}, f.Work())
	}
}

func TestWhichBoardsSuit(t *testing.T) {
	thinned := func(n int, keep func(row, column int) bool) *grid.Grid {
		g := scattered(n, 12*n, 0)
		return openWhere(n, func(row, column int) bool { return !g.IsBlocked(row, column) && keep(row, column) })
	}
	for name, c := range map[string]struct {
		*grid.Grid
		suits bool
	}{
		"the size of CSPLib's smallest": {scattered(28, 189, 0), true},
		"the size of CSPLib's largest":  {scattered(56, 402, 0), true},
		"the most rows and squares":     {scattered(MaxRows, MaxSquares, 0), true},
		"one square too many":           {scattered(MaxRows, MaxSquares+1, 0), false},
		"one row too many":              {scattered(MaxRows+1, MaxSquares, 0), false},
		"the size of a puzzle":          {scattered(16, 110, 0), false},
		"an empty board":                {&grid.Grid{N: minRows}, false},
		"a finished board":              {erased(30, 0), false},
		"an empty column":               {thinned(28, func(row, column int) bool { return column > 0 && row%4 != column%4 }), false},
		"too few diagonals":             {thinned(28, func(row, column int) bool { return max(row-column, column-row) < 13 }), false},
		"too few central diagonals":     {thinned(28, func(row, column int) bool { return max(row-column, column-row) > 3 }), false},
	} {
		assert.Equal(t, c.suits, Suits(c.FreeRows(), OpenSquares(t.Context(), c.Grid)), name)
	}
}

func TestNoSquaresAreListedOnceTheContextEnds(t *testing.T) {
	g := erased(20_000, 30)
	ctx, cancel := context.WithCancel(t.Context())
	require.NotEmpty(t, OpenSquares(ctx, g))
	cancel()
	assert.Nil(t, OpenSquares(ctx, g))
}
