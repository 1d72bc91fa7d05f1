package estimate_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

// blocked returns a board with about that share of its squares blocked.
func blocked(n int, share float64) solver.Problem {
	p, random := solver.Problem{N: n}, rand.New(rand.NewPCG(1, 2))
	for i := range n * n {
		if random.Float64() < share {
			p.Blocked = append(p.Blocked, solver.Square{Row: i / n, Column: i % n})
		}
	}
	return p
}

// unfinished returns a solution with so many of its queens taken off.
func unfinished(t *testing.T, n, free int) solver.Problem {
	t.Helper()
	result, err := solver.Solve(t.Context(), solver.Problem{N: n}, &solver.SolveOptions{Seed: new(uint64(1))})
	require.NoError(t, err)
	queens := result.Board.Squares()
	rand.New(rand.NewPCG(1, 2)).Shuffle(n, func(i, j int) { queens[i], queens[j] = queens[j], queens[i] })
	return solver.Problem{N: n, Queens: queens[free:]}
}

// only returns a board on which every square is blocked but those that open accepts.
func only(n int, open func(row, column int) bool) solver.Problem {
	p := solver.Problem{N: n}
	for i := range n * n {
		if !open(i/n, i%n) {
			p.Blocked = append(p.Blocked, solver.Square{Row: i / n, Column: i % n})
		}
	}
	return p
}
