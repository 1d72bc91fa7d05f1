//go:build conformance

package conformance

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/oracle"
)

func TestBlockedBoards(t *testing.T) {
	for _, n := range []int{28, 48, 50, 56} {
		boards := slices.Collect(slices.Chunk(records(t, fmt.Sprintf("blocked-%d.txt", n)), 1+n))
		require.Len(t, boards, 50)
		for _, board := range boards {
			header, rows := board[0], board[1:]
			t.Run(header[0]+"/"+header[1], func(t *testing.T) {
				t.Parallel()
				problem := blockedWhere(n, func(row, column int) bool { return rows[row][0][column] == '*' })
				checkAnswer(t, problem, header[2] == "SAT")
			})
		}
	}
}

func TestExcludedDiagonals(t *testing.T) {
	for _, n := range []int{12, 16, 20, 21} {
		lists := records(t, fmt.Sprintf("diagonals-%d.txt", n))
		require.Len(t, lists, 100)
		for _, list := range lists {
			answers, diagonals := list[1], list[2:]
			t.Run(fmt.Sprintf("%d/%s", n, list[0]), func(t *testing.T) {
				t.Parallel()
				for last, answer := range answers {
					excluded := diagonals[:last+1]
					checkAnswer(t, blockedWhere(n, func(row, column int) bool {
						return slices.Contains(excluded, fmt.Sprint("s", row+column)) ||
							slices.Contains(excluded, fmt.Sprint("d", row-column+n-1))
					}), answer == '1')
				}
			})
		}
	}
}

func TestNauck(t *testing.T) {
	lines := records(t, "nauck-1850.txt")
	problem := solver.Problem{N: 8}
	for row, field := range lines[0][1:] {
		if field != "-" {
			problem.Queens = append(problem.Queens, solver.Square{Row: row, Column: number(t, field)})
		}
	}
	var want, got []solver.Board
	for _, line := range lines[1:] {
		var board solver.Board
		for _, field := range line[1:] {
			board = append(board, number(t, field))
		}
		want = append(want, board)
	}
	for board, err := range solver.Solutions(t.Context(), problem, nil) {
		require.NoError(t, err)
		got = append(got, slices.Clone(board))
	}
	assert.ElementsMatch(t, want, got)
	checkAnswer(t, problem, true)
}

func blockedWhere(n int, blocked func(row, column int) bool) solver.Problem {
	problem := solver.Problem{N: n}
	for row := range n {
		for column := range n {
			if blocked(row, column) {
				problem.Blocked = append(problem.Blocked, solver.Square{Row: row, Column: column})
			}
		}
	}
	return problem
}

// checkAnswer holds both complete strategies to the published answer, and their boards to the rules.
func checkAnswer(t *testing.T, problem solver.Problem, solvable bool) {
	t.Helper()
	g := &grid.Grid{N: problem.N}
	for _, queen := range problem.Queens {
		g.Queens = append(g.Queens, grid.Square(queen))
	}
	for _, square := range problem.Blocked {
		g.Blocked = append(g.Blocked, grid.Square(square))
	}
	for _, strategy := range []solver.Strategy{solver.Propagate, solver.Auto} {
		result, err := solver.Solve(t.Context(), problem, &solver.SolveOptions{Strategy: strategy})
		require.NoError(t, err)
		if solvable {
			assert.True(t, oracle.IsSolution(g, result.Board), "%s, %d blocked", strategy, len(g.Blocked))
		} else {
			assert.Equal(t, solver.Impossible, result.Outcome, "%s, %d blocked", strategy, len(g.Blocked))
		}
	}
}
