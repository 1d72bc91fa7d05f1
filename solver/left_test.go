package solver_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/solvertest"
)

func solved(t *testing.T, p solver.Problem, o *solver.SolveOptions) solver.Board {
	t.Helper()
	result, err := solver.Solve(t.Context(), p, o)
	require.NoError(t, err)
	require.NoError(t, result.Board.Validate())
	conflicts, err := solver.Conflicts(t.Context(), p.N, append(result.Board.Squares(), p.Queens...))
	require.NoError(t, err)
	require.Empty(t, conflicts)
	require.False(t, slices.ContainsFunc(p.Blocked, func(s solver.Square) bool { return result.Board[s.Row] == s.Column }))
	return result.Board
}

// nearlyFinished returns a solution of the seed with so many queens taken away.
func nearlyFinished(t *testing.T, n, free int, seed uint64) (solver.Problem, solver.Board) {
	board := solved(t, solver.Problem{N: n}, &solver.SolveOptions{Seed: &seed})
	p := solver.Problem{N: n}
	for _, row := range rand.New(rand.NewPCG(seed, 1)).Perm(n)[free:] {
		p.Queens = append(p.Queens, solver.Square{Row: row, Column: board[row]})
	}
	return p, board
}

// completions tries the free rows in order, on the whole board's own lines.
func completions(p solver.Problem) (all [][]int) {
	board, taken := slices.Repeat([]int{-1}, p.N), make([]bool, 5*p.N)
	mark := func(row, column int, value bool) {
		taken[column], taken[p.N+row+column], taken[4*p.N+row-column] = value, value, value
	}
	for _, q := range p.Queens {
		board[q.Row] = q.Column
		mark(q.Row, q.Column, true)
	}
	var rows, columns []int
	for i := range p.N {
		if board[i] < 0 {
			rows = append(rows, i)
		}
		if !taken[i] {
			columns = append(columns, i)
		}
	}
	var fill func(rows []int)
	fill = func(rows []int) {
		if len(rows) == 0 {
			all = append(all, slices.Clone(board))
			return
		}
		for _, column := range columns {
			row := rows[0]
			if !taken[column] && !taken[p.N+row+column] && !taken[4*p.N+row-column] &&
				!slices.Contains(p.Blocked, solver.Square{Row: row, Column: column}) {
				board[row] = column
				mark(row, column, true)
				fill(rows[1:])
				mark(row, column, false)
			}
		}
	}
	fill(rows)
	return all
}

func TestLargeBoardsWithFewFreeRowsAnswerEveryQuestion(t *testing.T) {
	ctx, most := t.Context(), 0
	for seed := range uint64(60) {
		n := []int{65, 70, 100, 1025, 3000}[seed%5]
		p, known := nearlyFinished(t, n, int(seed%20), seed)
		for row, column := range known {
			if s := (solver.Square{Row: row, Column: column}); seed%3 == 0 && len(p.Blocked) < 2 && !slices.Contains(p.Queens, s) {
				p.Blocked = append(p.Blocked, s)
			}
		}
		want := completions(p)
		most = max(most, len(want))
		for _, strategy := range []solver.Strategy{solver.Auto, solver.Propagate} {
			require.Equal(t, want, collect(t, solver.Solutions(ctx, p, &solver.ListOptions{Strategy: strategy})), "seed %d", seed)
			plan, err := solver.NewPlan(ctx, p, &solver.CountOptions{Strategy: strategy})
			require.NoError(t, err)
			require.EqualValues(t, len(want), finish(t, parse(t, plan.Start().String())).Progress().Count, "seed %d", seed)
			result, err := solver.Solve(ctx, p, &solver.SolveOptions{Strategy: strategy})
			require.NoError(t, err)
			require.Equal(t, len(want) == 0, result.Outcome == solver.Impossible, "seed %d", seed)
		}
		if len(want) == 0 {
			continue
		}
		require.Contains(t, want, []int(solved(t, p, nil)))
		drawn, err := solver.Random(ctx, p, seed)
		require.NoError(t, err)
		rank, err := solver.Rank(ctx, p, drawn)
		require.NoError(t, err)
		require.EqualValues(t, want[rank], drawn)
		if n <= 100 {
			requireHeat(t, p, want)
		}
	}
	assert.Greater(t, most, 50)
}

func requireHeat(t *testing.T, p solver.Problem, solutions [][]int) {
	heat, err := solver.HeatMap(t.Context(), p, nil)
	require.NoError(t, err)
	require.EqualValues(t, len(solutions), heat.Total)
	for _, board := range solutions {
		for row, column := range board {
			heat.Through[row][column]--
		}
	}
	require.Zero(t, slices.Max(slices.Concat(heat.Through...)))
}

func TestRanksOfALargeBoardAreSought(t *testing.T) {
	p, _ := nearlyFinished(t, 200, 28, 1)
	all := collect(t, solver.Solutions(t.Context(), p, nil))
	require.Greater(t, len(all), 400)
	for _, from := range []int{201, len(all) - 1} {
		assert.Equal(t, all[from:], collect(t, solver.Solutions(t.Context(), p, &solver.ListOptions{From: uint64(from)})))
	}
}

func TestHalfTurnsAreCountedByTheFreeRows(t *testing.T) {
	for name, c := range map[string]struct{ n, free int }{"joined": {28, 14}, "odd": {29, 14}, "squeezed": {70, 14}, "finished": {70, 0}} {
		// The formula's board is unchanged by a half turn if n mod 6 is 4.
		board := solved(t, solver.Problem{N: c.n}, &solver.SolveOptions{Strategy: solver.Construct})
		if c.n%2 == 1 {
			for row := range board {
				board[row] = (2*row + c.n - c.n/2) % c.n // a knight's walk through the centre
			}
		}
		p := solver.Problem{N: c.n}
		for row, column := range board {
			if near := min(row, c.n-1-row); near%2 == 1 || near >= c.free {
				p.Queens = append(p.Queens, solver.Square{Row: row, Column: column})
			}
		}
		symmetries, err := p.Symmetries()
		require.NoError(t, err)
		require.Contains(t, symmetries, solver.Rotate180, name)

		want := slices.DeleteFunc(completions(p), func(b []int) bool {
			return slices.Compare(solver.Board(b).Transform(solver.Rotate180), b) < 0
		})
		require.NotEmpty(t, want, name)
		assert.Equal(t, want, collect(t, solver.Solutions(t.Context(), p, &solver.ListOptions{Distinct: true})), name)
		plan, err := solver.NewPlan(t.Context(), p, &solver.CountOptions{Distinct: true})
		require.NoError(t, err)
		assert.Less(t, plan.Tasks(), uint64(2000), name)
		assert.EqualValues(t, len(want), finish(t, plan.Start()).Progress().Count, name)
	}
}

func TestHugeBoardsAreCompleted(t *testing.T) {
	for _, free := range []int{5, 64, 300} {
		p, _ := nearlyFinished(t, 30_000, free, 1)
		solved(t, p, nil)
		solved(t, p, &solver.SolveOptions{Strategy: solver.Propagate})
	}
	formula := solved(t, solver.Problem{N: 30_000}, nil)
	assert.Equal(t, formula, solved(t, solver.Problem{N: 30_000, Queens: formula.Squares()[5000:]}, nil))

	p, known := nearlyFinished(t, 20_000, 12, 2)
	stopsAtEveryLook(t, known, func(ctx context.Context) (solver.Board, error) { return solver.Nth(ctx, p, 0) })
	stopsAtEveryLook(t, known, func(ctx context.Context) (solver.Board, error) {
		result, err := solver.Solve(ctx, p, nil)
		return result.Board, err
	})
	plan, err := solver.NewPlan(t.Context(), p, nil)
	require.NoError(t, err)
	require.NoError(t, plan.Savable())
	text := plan.Start().String()
	stopsAtEveryLook(t, text, func(ctx context.Context) (string, error) {
		c, err := solver.ParseCheckpoint(ctx, text)
		if err != nil {
			return "", err
		}
		return c.String(), nil
	})
}

func TestAReasonSettlesEveryQuestionAtAnySize(t *testing.T) {
	const n = 20_000
	p := solver.Problem{N: n, Queens: squares(0, 1)}
	for row := range n {
		for _, column := range []int{70, 700, 7000} {
			if row != 5 && row != 9000 {
				p.Blocked = append(p.Blocked, solver.Square{Row: row, Column: column})
			}
		}
	}
	result, err := solver.Solve(t.Context(), p, nil)
	require.NoError(t, err)
	assert.Equal(t, &solver.Reason{Kind: solver.ConfinedColumns, Line: solver.Row, Rows: []int{5, 9000}, Columns: []int{70, 700, 7000}}, result.Reason)
	assert.Empty(t, collect(t, solver.Solutions(t.Context(), p, nil)))
	plan, err := solver.NewPlan(t.Context(), p, nil)
	require.NoError(t, err)
	assert.Zero(t, finish(t, parse(t, plan.Start().String())).Progress().Count)
}

func TestWhatSolveRefutesAtOnceIsCountedAndListedAtOnce(t *testing.T) {
	p := solvertest.Doomed(64, 13)
	result, err := solver.Solve(t.Context(), p, nil)
	require.NoError(t, err)
	require.Equal(t, solver.Impossible, result.Outcome)
	require.Nil(t, result.Reason)
	assert.Empty(t, collect(t, solver.Solutions(t.Context(), p, nil)))
	plan, err := solver.NewPlan(t.Context(), p, nil)
	require.NoError(t, err)
	assert.True(t, plan.Impossible())
	assert.Zero(t, finish(t, parse(t, plan.Start().String())).Progress().Count)
}

func TestFreeRowsAreLimited(t *testing.T) {
	ctx, limit := t.Context(), solver.Auto.Limits().Constrained
	open := solver.Problem{N: limit + 2, Queens: squares(0, 0)}
	_, err := solver.Count(ctx, open, nil)
	assertRefused(t, err, solver.ErrTooLarge, "2049 rows have no given queen; it must be at most 2048 to count with auto")
	_, err = solver.Solve(ctx, open, &solver.SolveOptions{Strategy: solver.Propagate})
	assertRefused(t, err, solver.ErrTooLarge, "2049 rows have no given queen; it must be at most 2048 to solve with propagate")
	assertRefused(t, lastError(solver.Solutions(ctx, solver.Problem{N: limit + 1, Blocked: squares(0, 0)}, nil)),
		solver.ErrTooLarge, "n is 2049; it must be at most 2048 to list with auto")

	p, _ := nearlyFinished(t, solver.MaxHeatSize+1, 3, 1)
	_, err = solver.HeatMap(ctx, p, nil)
	assertRefused(t, err, solver.ErrTooLarge, "n is 4097; it must be at most 4096 for a heat map")
}

func TestAPlanSaysIfItsBoardIsTooLargeToSave(t *testing.T) {
	const n = 1_200_000
	p := solver.Problem{N: n, Queens: solved(t, solver.Problem{N: n}, nil).Squares()[4:]}
	plan, err := solver.NewPlan(t.Context(), p, nil)
	require.NoError(t, err)
	assert.Positive(t, finish(t, plan.Start()).Progress().Count)
	assertRefused(t, plan.Savable(), solver.ErrTooLarge,
		"the board has 1199996 given and blocked squares, which is too many for a checkpoint of at most 16777216 bytes")
}

func TestLocalSearchFillsRowsThatShareJustEnoughColumns(t *testing.T) {
	p := solver.Problem{N: 3000}
	for _, row := range []int{1000, 2000, 2900} {
		for column := range p.N {
			if column != 1200 && column != 1500 && column != 1600 {
				p.Blocked = append(p.Blocked, solver.Square{Row: row, Column: column})
			}
		}
	}
	solved(t, p, nil)
}
