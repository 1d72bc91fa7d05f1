//go:build conformance

package conformance

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

func TestCompletions(t *testing.T) {
	for _, record := range records(t, "completions/expected.tsv") {
		t.Run(record[0], func(t *testing.T) {
			require.Contains(t, []string{"solvable", "impossible"}, record[1])
			problem, solvable := completion(t, record[0]), record[1] == "solvable"
			checkAnswer(t, problem, solvable)

			// A search that has lost its way would otherwise run for hours.
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			var listed uint64
			for _, err := range solver.Solutions(ctx, problem, nil) {
				require.NoError(t, err)
				listed++
			}
			count, err := solver.Count(ctx, problem, nil)
			require.NoError(t, err)
			assert.Equal(t, listed, count)
			assert.Equal(t, solvable, count > 0)
		})
	}
}

func completion(t *testing.T, name string) solver.Problem {
	text, err := os.ReadFile(filepath.Join(os.Getenv("REFERENCE"), "completions", name))
	require.NoError(t, err)
	var board struct {
		N               int
		Queens, Blocked [][2]int
	}
	require.NoError(t, json.Unmarshal(text, &board))
	squares := func(pairs [][2]int) (all []solver.Square) {
		for _, pair := range pairs {
			all = append(all, solver.Square{Row: pair[0], Column: pair[1]})
		}
		return all
	}
	return solver.Problem{N: board.N, Queens: squares(board.Queens), Blocked: squares(board.Blocked)}
}
