package propagate

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/oracle"
)

// blockedWhere returns the board that blocks the chosen squares.
func blockedWhere(n int, blocked func(row, column int) bool) *grid.Grid {
	g := &grid.Grid{N: n}
	for row := range n {
		for column := range n {
			if blocked(row, column) {
				g.Blocked = append(g.Blocked, grid.Square{Row: row, Column: column})
			}
		}
	}
	return g
}

func sparse(seed uint64, n, openPerRow int) *grid.Grid {
	random := rand.New(rand.NewPCG(seed, 0))
	return blockedWhere(n, func(_, _ int) bool { return random.IntN(n) >= openPerRow })
}

func withoutDiagonals(seed uint64, n int) *grid.Grid {
	excluded := rand.New(rand.NewPCG(seed, 0)).Perm(4 * n)[:seed%uint64(n+2)]
	return blockedWhere(n, func(row, column int) bool {
		return slices.Contains(excluded, row+column) || slices.Contains(excluded, 3*n+row-column)
	})
}

// first returns the next solution or nil, and fails the test if that takes too many queens.
func first(t *testing.T, search grid.Search, queens uint64) []int {
	t.Helper()
	for {
		switch search.Run(grid.Slice) {
		case grid.Found:
			return search.Board()
		case grid.Exhausted:
			return nil
		}
		require.Less(t, search.Work().Placed, queens)
	}
}

func walkAll(g *grid.Grid, parts uint64) (all [][]int) {
	for part := range parts {
		all = append(all, oracle.Drain(NewWalker(g, part, parts))...)
	}
	slices.SortFunc(all, slices.Compare)
	return all
}

func TestAgreesWithOracle(t *testing.T) {
	for seed := range uint64(300) {
		for _, g := range []*grid.Grid{oracle.Random(seed, 8), withoutDiagonals(seed, 4+int(seed%5)), sparse(seed, 11, 5)} {
			want := oracle.Solutions(g)
			require.Equal(t, want, oracle.Drain(NewLister(g)), "%v", g)
			require.Equal(t, want, oracle.Drain(NewQuickLister(g)), "%v", g)
			require.Equal(t, want, walkAll(g, 1<<(seed%5)), "%v", g)
			found := oracle.Drain(New(g, seed))
			require.Len(t, found, min(1, len(want)), "%v", g)
			require.Subset(t, want, found, "%v", g)
		}
	}
}

func TestListerAndWalkerAgreeBeyondTheOracle(t *testing.T) {
	total := 0
	for seed := range uint64(12) {
		g := sparse(seed, 22, 7)
		listed := oracle.Drain(NewLister(g))
		require.Equal(t, listed, walkAll(g, 4))
		require.Equal(t, listed, oracle.Drain(NewQuickLister(g)))
		for _, board := range listed {
			require.True(t, oracle.IsSolution(g, board))
		}
		total += len(listed)
	}
	assert.Positive(t, total)
	assert.Len(t, oracle.Drain(NewLister(&grid.Grid{N: 11})), int(oracle.Counts[11]))
}

func TestEmptyBoardsHaveNoHeavyTail(t *testing.T) {
	for n := frozenSize; n >= 4; n -= 1 + n/8 {
		g := &grid.Grid{N: n}
		assert.True(t, oracle.IsSolution(g, first(t, New(g, 0), 20_000)), "n=%d", n)
	}
}

func TestCompletesLargeBoards(t *testing.T) {
	const n = 130
	for seed := range uint64(10) {
		g := &grid.Grid{N: n}
		for row, column := range first(t, New(g, seed), 20_000) {
			if row%5 < int(seed%5) {
				g.Queens = append(g.Queens, grid.Square{Row: row, Column: column})
			}
		}
		assert.True(t, oracle.IsSolution(g, first(t, New(g, seed+100), 5_000_000)), "seed %d", seed)
	}
}

func TestRestartsEscapeDeepDeadEnds(t *testing.T) {
	restarted := false
	for seed := range uint64(5) {
		g := sparse(seed, 100, 16)
		f := newFinder(g, seed)
		require.True(t, oracle.IsSolution(g, first(t, f, 5_000_000)))
		restarted = restarted || f.patience > firstPatience
	}
	assert.True(t, restarted)
}

func TestSeedsAreRepeatableAndVaried(t *testing.T) {
	g := &grid.Grid{N: 40}
	assert.Equal(t, first(t, New(g, 1), 20_000), first(t, New(g, 1), 20_000))
	assert.NotEqual(t, first(t, New(g, 1), 20_000), first(t, New(g, 2), 20_000))
}

func TestMomentsRefuteWithoutSearch(t *testing.T) {
	const n = 100
	search := New(blockedWhere(n, func(row, column int) bool {
		return max(row-column, column-row) < 15 || max(row+column-n, n-row-column) < 15
	}), 0)
	assert.Nil(t, first(t, search, 1))
}

func TestEstimate(t *testing.T) {
	g := &grid.Grid{N: 10}
	walker := NewWalker(g, 0, 1).(*walker)
	leaves := len(oracle.Drain(walker)) + walker.failures
	assert.InEpsilon(t, 2*leaves-1, Estimate(g), 0.5)
	assert.Equal(t, 1.0, Estimate(&grid.Grid{N: 1}))
	assert.Equal(t, hopeless, Estimate(&grid.Grid{N: 100}))
	assert.Equal(t, hopeless, Estimate(&grid.Grid{N: MaxSize}))
}

func TestListsCompletionsOfAWideBoard(t *testing.T) {
	g := &grid.Grid{N: 80}
	board := first(t, New(g, 0), 20_000)
	for row, column := range board[:64] {
		g.Queens = append(g.Queens, grid.Square{Row: row, Column: column})
	}
	listed := oracle.Drain(NewLister(g))
	assert.Contains(t, listed, board)
	assert.Equal(t, walkAll(g, 2), listed)
}

func TestRowsThatShareTooFewColumnsAreNoticed(t *testing.T) {
	// Without a matching, each of these takes some 15! queens.
	const n = 48
	confined := func(row, column int) bool { return row%3 == 2 && (column%3 != 0 || column == 0) }
	for name, g := range map[string]*grid.Grid{
		"rows":    blockedWhere(n, confined),
		"columns": blockedWhere(n, func(row, column int) bool { return confined(column, row) }),
		"diagonals": blockedWhere(n, func(row, column int) bool {
			return row < 16 && ((row+column)%2 == 1 || row+column < 16 || row+column > 44)
		}),
	} {
		assert.Nil(t, first(t, NewWary(g), 100_000), name)
		assert.Nil(t, first(t, NewLister(g), 100_000), name)
		assert.Nil(t, first(t, NewWalker(g, 0, 1), 100_000), name)
	}
}
