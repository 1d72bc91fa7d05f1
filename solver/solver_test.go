package solver_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/oracle"
	"github.com/nqueens/nqueens/solver/internal/solvertest"
)

var listers = []solver.Strategy{solver.Auto, solver.BruteForce, solver.Backtrack, solver.Propagate}

func TestStrategiesAgreeWithTheOracle(t *testing.T) {
	for n := 1; n <= 7; n++ {
		p, want := solver.Problem{N: n}, oracle.Solutions(&grid.Grid{N: n})
		for _, strategy := range listers {
			assert.Equal(t, want, collect(t, solver.Solutions(t.Context(), p, &solver.ListOptions{Strategy: strategy})), "n=%d, %s", n, strategy)

			count, err := solver.Count(t.Context(), p, &solver.CountOptions{Strategy: strategy})
			require.NoError(t, err)
			assert.Equal(t, oracle.Counts[n], count, "n=%d, %s", n, strategy)

			result, err := solver.Solve(t.Context(), p, &solver.SolveOptions{Strategy: strategy})
			require.NoError(t, err)
			if len(want) == 0 {
				assert.Equal(t, solver.Impossible, result.Outcome)
				assert.Nil(t, result.Board)
			} else {
				assert.Equal(t, solver.Solved, result.Outcome)
				assert.Contains(t, want, []int(result.Board))
			}
		}
	}
}

func TestAutoFindsTheFirstSolution(t *testing.T) {
	for n := 8; n <= 20; n++ {
		fast, err := solver.Solve(t.Context(), solver.Problem{N: n}, nil)
		require.NoError(t, err)
		plain, err := solver.Solve(t.Context(), solver.Problem{N: n}, &solver.SolveOptions{Strategy: solver.Backtrack})
		require.NoError(t, err)
		assert.Equal(t, plain.Board, fast.Board)
		assert.True(t, oracle.IsSolution(&grid.Grid{N: n}, fast.Board))
	}
}

func TestSolutionsIsLazy(t *testing.T) {
	for board, err := range solver.Solutions(t.Context(), solver.Problem{N: 23}, nil) {
		require.NoError(t, err)
		assert.True(t, oracle.IsSolution(&grid.Grid{N: 23}, board))
		break
	}
}

func TestCountReportsSteadyProgress(t *testing.T) {
	var seen []solver.Progress
	count, err := solver.Count(t.Context(), solver.Problem{N: 13}, &solver.CountOptions{
		Workers: 3, Progress: func(p solver.Progress) { seen = append(seen, p) },
	})
	require.NoError(t, err)
	assert.Equal(t, oracle.Counts[13], count)
	tasks := seen[0].Tasks
	assert.Greater(t, len(seen), 3)
	assert.Equal(t, solver.Progress{Done: tasks, Tasks: tasks, Count: count}, seen[len(seen)-1])
	for i := range seen[1:] {
		assert.Less(t, seen[i].Done, seen[i+1].Done)
		assert.LessOrEqual(t, seen[i].Count, seen[i+1].Count)
	}
}

func TestLongCallsStopWithTheirContext(t *testing.T) {
	for _, strategy := range listers {
		limits := strategy.Limits()
		_, err := solver.Count(solvertest.EndsAfter(5), solver.Problem{N: limits.Count}, &solver.CountOptions{Strategy: strategy})
		assert.ErrorIs(t, err, context.Canceled, strategy)

		result, err := solver.Solve(solvertest.EndsAfter(1), solver.Problem{N: min(limits.Solve, 20)}, &solver.SolveOptions{Strategy: strategy})
		assert.ErrorIs(t, err, context.Canceled, strategy)
		assert.Equal(t, solver.Undetermined, result.Outcome)

		boards := solver.Solutions(solvertest.EndsAfter(5), solver.Problem{N: min(limits.List, 20)}, &solver.ListOptions{Strategy: strategy})
		assert.ErrorIs(t, lastError(boards), context.Canceled, strategy)
	}
}

func TestBadInputIsNamed(t *testing.T) {
	ctx := t.Context()
	for _, n := range []int{0, -1} {
		text := fmt.Sprintf("n is %d; it must be a whole number of at least 1", n)
		_, err := solver.Solve(ctx, solver.Problem{N: n}, nil)
		assertRefused(t, err, solver.ErrInvalidInput, text)
		_, err = solver.Count(ctx, solver.Problem{N: n}, nil)
		assertRefused(t, err, solver.ErrInvalidInput, text)
		assertRefused(t, lastError(solver.Solutions(ctx, solver.Problem{N: n}, nil)), solver.ErrInvalidInput, text)
	}

	_, err := solver.Solve(ctx, solver.Problem{N: 8}, &solver.SolveOptions{Strategy: "backtrak"})
	assert.ErrorIs(t, err, solver.ErrInvalidInput)
	assert.ErrorContains(t, err, `strategy is "backtrak"; it must be one of auto, brute-force, backtrack`)
	assert.Zero(t, solver.Strategy("backtrak").Limits())

	_, err = solver.Count(ctx, solver.Problem{N: 8}, &solver.CountOptions{Workers: -1})
	assertRefused(t, err, solver.ErrInvalidInput, "workers is -1; it must be from 1 to 1024")

	plan, err := solver.NewPlan(ctx, solver.Problem{N: 8}, &solver.CountOptions{Strategy: solver.Backtrack})
	require.NoError(t, err)
	_, err = plan.NewCounter().Count(ctx, 8)
	assertRefused(t, err, solver.ErrInvalidInput, "task is 8; it must be below 8")
}

func TestEveryLimitIsEnforced(t *testing.T) {
	for _, strategy := range listers {
		limits := strategy.Limits()
		refusal := func(limit int, verb string) string {
			return fmt.Sprintf("n is %d; it must be at most %d to %s with %s", limit+1, limit, verb, strategy)
		}
		_, err := solver.Solve(t.Context(), solver.Problem{N: limits.Solve + 1}, &solver.SolveOptions{Strategy: strategy})
		assertRefused(t, err, solver.ErrTooLarge, refusal(limits.Solve, "solve"))
		_, err = solver.Count(t.Context(), solver.Problem{N: limits.Count + 1}, &solver.CountOptions{Strategy: strategy})
		assertRefused(t, err, solver.ErrTooLarge, refusal(limits.Count, "count"))
		err = lastError(solver.Solutions(t.Context(), solver.Problem{N: limits.List + 1}, &solver.ListOptions{Strategy: strategy}))
		assertRefused(t, err, solver.ErrTooLarge, refusal(limits.List, "list"))
	}
}

func TestAttackNamesTheLine(t *testing.T) {
	for want, other := range map[solver.Line]solver.Square{
		solver.Row: {Row: 3, Column: 0}, solver.Column: {Row: 0, Column: 3}, solver.Rising: {Row: 5, Column: 1}, solver.Falling: {Row: 1, Column: 1}, "": {Row: 1, Column: 2},
	} {
		line, attack := solver.Attack(solver.Square{Row: 3, Column: 3}, other)
		assert.Equal(t, want, line)
		assert.Equal(t, want != "", attack)
	}
}

func TestMessageKeepsItsPartsAndTreatsValuesAsText(t *testing.T) {
	m := solver.NewMessage("code", "{a} and {b}", "a", "{b}", "b", uint64(1)<<63)
	assert.Equal(t, "{b} and 9223372036854775808", m.String())
	assert.Equal(t, map[string]any{"a": "{b}", "b": uint64(1) << 63}, m.Params)
	assert.Equal(t, "{x} {1} {a", solver.NewMessage("code", "{x} {{a}} {a", "a", 1).Text)
}
