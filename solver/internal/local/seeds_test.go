package local_test

import (
	_ "embed"
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

// The browser tests read the same file. People keep seeds, so a change to it breaks their boards.
//
//go:embed testdata/seeds.json
var frozenSeeds []byte

func TestASeedsBoardNeverChanges(t *testing.T) {
	var cases []struct {
		N               int
		Queens, Blocked [][2]int
		Strategy        solver.Strategy
		Seed            uint64 `json:",string"`
		LastRows        solver.Board
	}
	require.NoError(t, json.Unmarshal(frozenSeeds, &cases))
	require.NotEmpty(t, cases)
	for _, c := range cases {
		problem := solver.Problem{N: c.N, Queens: squares(c.Queens), Blocked: squares(c.Blocked)}
		result, err := solver.Solve(t.Context(), problem, &solver.SolveOptions{Strategy: c.Strategy, Seed: &c.Seed})
		require.NoError(t, err)
		assert.Equal(t, c.LastRows, result.Board[c.N-8:], "n=%d, seed %d", c.N, c.Seed)
	}
}

func squares(pairs [][2]int) (all []solver.Square) {
	for _, pair := range pairs {
		all = append(all, solver.Square{Row: pair[0], Column: pair[1]})
	}
	return all
}
