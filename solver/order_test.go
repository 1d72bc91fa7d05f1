package solver_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

func TestRanksAgreeWithTheList(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, p := range []solver.Problem{
		{N: 1}, {N: 10}, {N: 12},
		{N: 12, Blocked: squares(0, 3, 1, 1, 11, 4, 5, 5)},
		{N: 13, Queens: squares(1, 6)},
		{N: 13, Queens: squares(0, 5), Blocked: squares(1, 0)},
		{N: 13, Blocked: squares(2, 0)},
	} {
		all := collect(t, solver.Solutions(t.Context(), p, nil))
		ranks := []int{0, len(all) / 2, len(all) - 1}
		for range 10 {
			ranks = append(ranks, random.IntN(len(all)))
		}
		for _, k := range ranks {
			board, err := solver.Nth(t.Context(), p, uint64(k))
			require.NoError(t, err)
			require.EqualValues(t, all[k], board, "%v, k=%d", p, k)
			rank, err := solver.Rank(t.Context(), p, board)
			require.NoError(t, err)
			require.EqualValues(t, k, rank)
		}
		from := len(all) / 3
		assert.Equal(t, all[from:], collect(t, solver.Solutions(t.Context(), p, &solver.ListOptions{From: uint64(from)})))
		for _, k := range []uint64{uint64(len(all)), ^uint64(0)} {
			board, err := solver.Nth(t.Context(), p, k)
			require.NoError(t, err)
			assert.Nil(t, board)
		}
	}
}

func TestAnEarlyRankOfALargeBoardIsSoughtInSmallSubtrees(t *testing.T) {
	p, k := solver.Problem{N: 22}, uint64(0)
	for board, err := range solver.Solutions(t.Context(), p, nil) {
		require.NoError(t, err)
		if k == 201 || k == 500 {
			sought, err := solver.Nth(t.Context(), p, k)
			require.NoError(t, err)
			assert.Equal(t, board, sought, "k=%d", k)
		}
		if k++; k > 500 {
			break
		}
	}
}

func TestFromAppliesToEveryKindOfList(t *testing.T) {
	for _, o := range []solver.ListOptions{{Distinct: true}, {Strategy: solver.Backtrack}} {
		all := collect(t, solver.Solutions(t.Context(), solver.Problem{N: 11}, &o))
		o.From = 300
		assert.Equal(t, all[300:], collect(t, solver.Solutions(t.Context(), solver.Problem{N: 11}, &o)))
	}
	board, err := solver.Nth(t.Context(), solver.Problem{N: 3}, 1000)
	require.NoError(t, err)
	assert.Nil(t, board)
}

func TestRandomIsUniform(t *testing.T) {
	const solutions, draws = 40, 4000
	seen := map[string]float64{}
	for seed := range uint64(draws) {
		board, err := solver.Random(t.Context(), solver.Problem{N: 7}, seed)
		require.NoError(t, err)
		seen[fmt.Sprint(board)]++
	}
	require.Len(t, seen, solutions)
	chiSquared := 0.0
	for _, count := range seen {
		chiSquared += (count - draws/solutions) * (count - draws/solutions) / (draws / solutions)
	}
	assert.Less(t, chiSquared, 72.1, "the 99.9th percentile for 39 degrees of freedom")

	for _, p := range []solver.Problem{{N: 3}, {N: 8, Queens: squares(0, 0, 1, 1)}} {
		board, err := solver.Random(t.Context(), p, 1)
		require.NoError(t, err)
		assert.Nil(t, board)
	}
}

func TestStoppingNeverGivesAWrongRank(t *testing.T) {
	p := solver.Problem{N: 11}
	all := collect(t, solver.Solutions(t.Context(), p, nil))
	for _, k := range []uint64{500, 2600} {
		stopsAtEveryLook(t, solver.Board(all[k]), func(ctx context.Context) (solver.Board, error) { return solver.Nth(ctx, p, k) })
		stopsAtEveryLook(t, k, func(ctx context.Context) (uint64, error) { return solver.Rank(ctx, p, all[k]) })
	}
	large := solver.Problem{N: 12}
	stopsAtEveryLook(t, solver.Board(collect(t, solver.Solutions(t.Context(), large, nil))[10_001]),
		func(ctx context.Context) (solver.Board, error) { return solver.Nth(ctx, large, 10_001) })
	drawn, err := solver.Random(t.Context(), p, 1)
	require.NoError(t, err)
	assert.Contains(t, all, []int(drawn))
	stopsAtEveryLook(t, drawn, func(ctx context.Context) (solver.Board, error) { return solver.Random(ctx, p, 1) })
}

func TestRankSaysWhyABoardIsNoSolution(t *testing.T) {
	p := solver.Problem{N: 5, Queens: squares(0, 0), Blocked: squares(1, 3)}
	for text, board := range map[string]solver.Board{
		"the board has 2 rows; it must have 5":                                      {0, 2},
		"the queen at (1, -1) is off the board; row and column must be from 0 to 4": {0, -1, 4, 1, 3},
		"column 0 is used again in row 1; each column must hold one queen":          {0, 0, 4, 1, 3},
		"the queens at (0, 0) and (1, 1) share a falling diagonal":                  {0, 1, 2, 3, 4},
		"the queen at (1, 3) is on a blocked square; it must be on a free one":      {0, 3, 1, 4, 2},
		"the board has no queen at (0, 0); it must have every given one":            {1, 4, 2, 0, 3},
	} {
		_, err := solver.Rank(t.Context(), p, board)
		assertRefused(t, err, solver.ErrInvalidInput, text)
	}
	assert.ErrorIs(t, solver.Board{}.Validate(), solver.ErrInvalidInput)
}

func TestListingReportsItsWork(t *testing.T) {
	var work solver.Work
	collect(t, solver.Solutions(t.Context(), solver.Problem{N: 10}, &solver.ListOptions{Strategy: solver.Backtrack, Work: &work}))
	assert.Equal(t, solver.Work{Tries: 348150, Placed: 35538, Removed: 35538}, work)
}
