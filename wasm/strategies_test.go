//go:build js && wasm

package main

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

// BenchmarkStrategies is run by site/bench. At these sizes backtracking is quicker than a call
// from JavaScript, so it has to be timed from inside.
func BenchmarkStrategies(b *testing.B) {
	for _, board := range []struct{ n, solutions int }{{6, 4}, {7, 40}, {8, 92}} {
		for _, strategy := range []solver.Strategy{solver.BruteForce, solver.Backtrack} {
			b.Run(strconv.Itoa(board.n)+"/"+string(strategy), func(b *testing.B) {
				var found int
				for b.Loop() {
					found = 0
					for _, err := range solver.Solutions(b.Context(), solver.Problem{N: board.n}, &solver.ListOptions{Strategy: strategy}) {
						if err != nil {
							b.Fatal(err)
						}
						found++
					}
				}
				require.Equal(b, board.solutions, found)
			})
		}
	}
}
