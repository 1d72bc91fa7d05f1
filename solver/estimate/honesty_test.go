package estimate_test

import (
	"flag"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/estimate"
	"github.com/nqueens/nqueens/solver/published"
)

var (
	seeds      = flag.Int("seeds", 15, "estimates of each board in the test of the error bars")
	slowBoards = flag.Bool("slow-boards", false, "add slower boards to that test, and count its boards again")
)

type trial struct {
	name      string
	problem   solver.Problem
	count     uint64 // published, or from solver.Count
	precision float64
}

func emptyTrial(n int, precision float64) trial {
	count, _ := published.All(n)
	return trial{"empty " + strconv.Itoa(n), solver.Problem{N: n}, count, precision}
}

// The precisions let some runs end at the fewest samples allowed, some just after, where
// the stopping rule's bias is largest, and some much later.
func trials(t *testing.T) []trial {
	quick := []trial{
		emptyTrial(14, 0.02),
		emptyTrial(18, 0.05),
		{"a queen in the corner of 15", solver.Problem{N: 15, Queens: []solver.Square{{Row: 0, Column: 0}}}, 69516, 0.03},
		{"22 free rows of 64", unfinished(t, 64, 22), 54612, 0.05},
		{"half of 20 blocked", blocked(20, 0.5), 109520, 0.04},
		{"60% of 24 blocked", blocked(24, 0.6), 55211, 0.05},
	}
	if !*slowBoards {
		return quick
	}
	return append(quick,
		emptyTrial(27, 0.02),
		trial{"two corners of 16 blocked", only(16, func(r, c int) bool { return max(r-c, c-r) < 10 }), 198686, 0.05},
		trial{"70% of 30 blocked", blocked(30, 0.7), 70574, 0.05},
	)
}

func TestTheCountsOfTheTrialsAreRight(t *testing.T) {
	if !*slowBoards {
		t.Skip("needs -slow-boards")
	}
	for _, trial := range trials(t) {
		if len(trial.problem.Queens)+len(trial.problem.Blocked) > 0 {
			count, err := solver.Count(t.Context(), trial.problem, nil)
			require.NoError(t, err)
			assert.Equal(t, trial.count, count, trial.name)
		}
	}
}

// misses holds how far true counts lie from their estimates, in standard errors.
type misses []float64

func (m misses) within(errors float64) float64 {
	far := func(miss float64) bool { return math.Abs(miss) > errors }
	return float64(len(slices.DeleteFunc(slices.Clone(m), far))) / float64(len(m))
}

func (m misses) mean() (sum float64) {
	for _, miss := range m {
		sum += miss
	}
	return sum / float64(len(m))
}

func (m misses) log(t *testing.T, name string) {
	t.Logf("%-28s %5d runs; within 1, 2 and 3 errors: %.1f%% %.1f%% %.1f%%; mean miss %+.2f, worst %.1f",
		name, len(m), 100*m.within(1), 100*m.within(2), 100*m.within(3), m.mean(), max(slices.Max(m), -slices.Min(m)))
}

func TestErrorBarsAreHonest(t *testing.T) {
	var all, interim misses
	for i, trial := range trials(t) {
		miss := func(r estimate.Result) float64 { return (float64(trial.count)/math.Pow(10, r.Log10) - 1) / r.Error }
		var board misses
		for seed := range *seeds {
			first := true
			result, err := estimate.Run(t.Context(), trial.problem, &estimate.Options{
				Seed: uint64(i<<32 + seed), Precision: trial.precision, Workers: 1,
				Progress: func(p estimate.Progress) {
					if first {
						interim, first = append(interim, miss(p.Result)), false
					}
				},
			})
			require.NoError(t, err, trial.name)
			require.Positive(t, result.Error, "%s was counted, so it tests nothing", trial.name)
			require.LessOrEqual(t, result.Error, trial.precision, trial.name)
			board = append(board, miss(result))
		}
		board.log(t, trial.name)
		assert.InDelta(t, 0, board.mean(), 0.3+3/math.Sqrt(float64(*seeds)), "the bias on %s", trial.name)
		all = append(all, board...)
	}
	all.log(t, "all")
	interim.log(t, "the first interim figures")

	// A share may be off by three of its own standard errors, and a little more.
	slack := func(share float64) float64 { return 0.02 + 3*math.Sqrt(share*(1-share)/float64(len(all))) }
	assert.InDelta(t, 0.70, all.within(1), slack(0.70))
	assert.InDelta(t, 0.95, all.within(2), slack(0.95))
	assert.Greater(t, interim.within(2), 0.95-slack(0.95))
}
