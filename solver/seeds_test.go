package solver_test

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

// thinned returns a problem made from a solution, with so many free rows, and about so many squares unblocked in each.
func thinned(t *testing.T, n, free, unblocked int, seed uint64) solver.Problem {
	t.Helper()
	result, err := solver.Solve(t.Context(), solver.Problem{N: n}, &solver.SolveOptions{Strategy: solver.MinConflicts, Seed: new(seed + 1000)})
	require.NoError(t, err)
	p, random := solver.Problem{N: n}, rand.New(rand.NewPCG(seed, 0))
	for i, row := range random.Perm(n) {
		if i >= free {
			p.Queens = append(p.Queens, solver.Square{Row: row, Column: result.Board[row]})
			continue
		}
		for column := range n {
			if column != result.Board[row] && random.IntN(n) >= unblocked {
				p.Blocked = append(p.Blocked, solver.Square{Row: row, Column: column})
			}
		}
	}
	return p
}

// The checksums are those of the first release, whose links name these boards.
func TestSeedsKeepTheirBoardsUnderConstraints(t *testing.T) {
	for name, c := range map[string]struct {
		n, free, unblocked int
		strategy           solver.Strategy
		checksum           uint32
	}{
		"sparse":                  {24, 24, 7, solver.Auto, 0xc40456e6},
		"sparse and hard":         {44, 44, 7, solver.Auto, 0x17da5cdf},
		"half blocked":            {40, 40, 20, solver.Auto, 0x1e6217b3},
		"few free rows":           {100, 50, 100, solver.Auto, 0xfcdce6a6},
		"few free rows, complete": {100, 50, 100, solver.Propagate, 0x291a9873},
		"large":                   {300, 200, 250, solver.Propagate, 0x25fcee86},
		"large, local":            {1100, 1100, 1080, solver.Auto, 0xda58598f},
	} {
		sum := crc32.NewIEEE()
		for seed := range uint64(6) {
			result, err := solver.Solve(t.Context(), thinned(t, c.n, c.free, c.unblocked, seed), &solver.SolveOptions{Strategy: c.strategy, Seed: &seed})
			require.NoError(t, err, name)
			_, _ = fmt.Fprintln(sum, []int(result.Board))
		}
		assert.Equal(t, c.checksum, sum.Sum32(), name)
	}
}

func TestASeedChangesNoVerdict(t *testing.T) {
	verdicts := map[solver.Outcome]int{}
	for seed := range uint64(12) {
		p := solver.Problem{N: 40}
		for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(p.N * p.N)[275:] {
			p.Blocked = append(p.Blocked, solver.Square{Row: i / p.N, Column: i % p.N})
		}
		plain, err := solver.Solve(t.Context(), p, nil)
		require.NoError(t, err)
		seeded, err := solver.Solve(t.Context(), p, &solver.SolveOptions{Seed: &seed})
		require.NoError(t, err)
		assert.Equal(t, plain.Outcome, seeded.Outcome, "seed %d", seed)
		verdicts[seeded.Outcome]++
	}
	assert.Len(t, verdicts, 2)
}
