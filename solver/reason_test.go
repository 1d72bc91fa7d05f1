package solver_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/oracle"
	"github.com/nqueens/nqueens/solver/internal/solvertest"
)

// requireTrue reads a reason as a person would, square by square.
func requireTrue(t *testing.T, p solver.Problem, r *solver.Reason) {
	t.Helper()
	require.NotNil(t, r)
	queens, blocked := slices.Clone(p.Queens), map[solver.Square]bool{}
	for _, s := range p.Blocked {
		blocked[s] = true
	}
	// A queen's own square counts as open, so a line that has one is never empty.
	open := func(row, column int) (squares []solver.Square) {
		for i := range p.N {
			s := solver.Square{Row: row, Column: i}
			if row < 0 {
				s = solver.Square{Row: i, Column: column}
			}
			if !blocked[s] && !slices.ContainsFunc(queens, func(q solver.Square) bool { return oracle.Attack(grid.Square(q), grid.Square(s)) }) {
				squares = append(squares, s)
			}
		}
		return squares
	}
	for _, q := range r.Forced {
		only := []solver.Square{q}
		require.NotContains(t, queens, q)
		require.True(t, slices.Equal(open(q.Row, -1), only) || slices.Equal(open(-1, q.Column), only), "%v is not forced in %v", q, p)
		queens = append(queens, q)
	}
	var squares []solver.Square
	lines, places := r.Rows, slices.Concat(r.Columns, r.Diagonals)
	switch r.Kind {
	case solver.AttackingPair:
		require.Subset(t, p.Queens, r.Queens)
		require.True(t, oracle.Attack(grid.Square(r.Queens[0]), grid.Square(r.Queens[1])))
		return
	case solver.EmptyRow, solver.ConfinedRows:
		for _, row := range lines {
			squares = append(squares, open(row, -1)...)
		}
	default:
		lines, places = r.Columns, slices.Concat(r.Rows, r.Diagonals)
		for _, column := range lines {
			squares = append(squares, open(-1, column)...)
		}
	}
	require.Len(t, slices.Compact(slices.Clone(lines)), len(places)+1)
	require.True(t, slices.IsSorted(lines) && slices.IsSorted(places))
	require.Equal(t, len(places) == 0, r.Kind == solver.EmptyRow || r.Kind == solver.EmptyColumn)
	var used []int
	for _, s := range squares {
		used = append(used, map[solver.Line]int{solver.Row: s.Row, solver.Column: s.Column, solver.Rising: s.Row + s.Column, solver.Falling: s.Row - s.Column}[r.Line])
	}
	slices.Sort(used)
	require.Equal(t, places, slices.Compact(used), "%+v for %v", r, p)
}

func blockedWhere(n int, blocked func(row, column int) bool) solver.Problem {
	p := solver.Problem{N: n}
	for i := range n * n {
		if blocked(i/n, i%n) {
			p.Blocked = append(p.Blocked, solver.Square{Row: i / n, Column: i % n})
		}
	}
	return p
}

func TestReasonsAreTrue(t *testing.T) {
	codes := map[string]bool{}
	for seed := range uint64(3000) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := solvertest.Problem(oracle.Random(seed, 8))
		if seed%4 > 0 {
			// Some rows are crowded but for the main diagonal, which a forced queen may take.
			n, crowded := 6+random.IntN(5), random.IntN(5)
			p = blockedWhere(n, func(row, column int) bool {
				switch {
				case seed%4 == 1:
					return random.IntN(n) >= 4
				case row < crowded:
					return [2]int{n - 1 - column, row + column - 4}[seed%2] != 1+random.IntN(max(crowded-1, 1)) && column != row
				default:
					return row == n-1 && column != row || random.IntN(9) == 0
				}
			})
		}
		reason, err := solver.Explain(t.Context(), p)
		require.NoError(t, err)
		if reason != nil {
			requireTrue(t, p, reason)
			require.Empty(t, oracle.Solutions(gridOf(p)))
			codes[reason.Message().Code] = true
		}
	}
	for _, code := range []string{"reason-empty-row", "reason-empty-column", "reason-confined", "reason-confined-diagonals"} {
		assert.True(t, codes[code] && codes[code+"-forced"], "%s, with and without forced queens", code)
	}
}

func TestReasonsAreWorded(t *testing.T) {
	for text, p := range map[string]solver.Problem{
		"the queens at (0, 0) and (1, 1) share a falling diagonal": {N: 8, Queens: squares(0, 0, 1, 1)},
		"every square of row 5 is blocked or attacked":             blockedWhere(9, func(row, _ int) bool { return row == 5 }),
		"every square of column 2 is blocked or attacked":          blockedWhere(9, func(_, column int) bool { return column == 2 }),
		"every square of row 2 is blocked or attacked":             {N: 4, Queens: squares(0, 0, 1, 2)},
		"2 rows (3, 4) each need a queen, but their open squares lie in only 1 column (7)": blockedWhere(9,
			func(row, column int) bool { return (row == 3 || row == 4) && column != 7 }),
		"12 rows (0–11) each need a queen, but their open squares lie in only 11 columns (20–30)": blockedWhere(50,
			func(row, column int) bool { return row < 12 && (column < 20 || column > 30) }),
		"14 columns (0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, …) each need a queen, but their open squares lie in only 13 rows (0–12)": blockedWhere(60,
			func(row, column int) bool { return column < 28 && column%2 == 0 && row > 12 }),
		"4 rows (0–3) each need a queen, but their open squares lie in only 3 rising diagonals": blockedWhere(30,
			func(row, column int) bool { return row < 4 && (row+column)%10 != 5 }),
		"a queen is forced at (0, 0), and then 3 rows (4–6) each need a queen, but their open squares lie in only 2 columns (1, 2)": blockedWhere(12,
			func(row, column int) bool {
				return row == 0 && column > 0 || row >= 4 && row <= 6 && column > 2 && column != row
			}),
		"queens are forced at (0, 0), (1, 2), and then every square of row 2 is blocked or attacked": blockedWhere(12,
			func(row, column int) bool {
				return row == 0 && column > 0 || row == 1 && column > 2 || row == 2 && column > 3 || row == 11 && column != 7
			}),
	} {
		result, err := solver.Solve(t.Context(), p, nil)
		require.NoError(t, err)
		assert.Equal(t, solver.Impossible, result.Outcome)
		requireTrue(t, p, result.Reason)
		assert.Equal(t, text, result.Reason.Message().Text)
		if p.N < 10 {
			plain, err := solver.Solve(t.Context(), p, &solver.SolveOptions{Strategy: solver.Backtrack})
			require.NoError(t, err)
			assert.Equal(t, result.Reason, plain.Reason)
		}
	}
}

func TestExplainRefusesAndStops(t *testing.T) {
	_, err := solver.Explain(t.Context(), solver.Problem{})
	assert.ErrorIs(t, err, solver.ErrInvalidInput)

	p := blockedWhere(300, func(row, column int) bool { return row == 0 && column > 0 || row == 299 && column%299 > 0 })
	want := &solver.Reason{Kind: solver.EmptyRow, Rows: []int{299}, Forced: squares(0, 0)}
	stopsAtEveryLook(t, want, func(ctx context.Context) (*solver.Reason, error) { return solver.Explain(ctx, p) })
	stopsAtEveryLook(t, want, func(ctx context.Context) (*solver.Reason, error) {
		result, err := solver.Solve(ctx, p, nil)
		return result.Reason, err
	})
}
