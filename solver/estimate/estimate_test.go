package estimate_test

import (
	"context"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/estimate"
	"github.com/nqueens/nqueens/solver/internal/oracle"
	"github.com/nqueens/nqueens/solver/internal/solvertest"
)

func codeOf(t *testing.T, err, kind error) string {
	t.Helper()
	var refusal *solver.Error
	require.ErrorAs(t, err, &refusal)
	require.ErrorIs(t, err, kind)
	return refusal.Code
}

func requireCounted(t *testing.T, p solver.Problem, count uint64) {
	t.Helper()
	result, err := estimate.Run(t.Context(), p, nil)
	require.NoError(t, err)
	require.Zero(t, result.Error)
	require.InDelta(t, float64(count), math.Pow(10, result.Log10), 1e-9*float64(count), "%v", p)
}

func TestSmallBoardsAreCountedAsTheOracleDoes(t *testing.T) {
	for seed := range uint64(150) {
		g := oracle.Random(seed, 9)
		requireCounted(t, solvertest.Problem(g), uint64(len(oracle.Solutions(g))))
	}
}

func TestBoardsWithFewSolutionsAreCounted(t *testing.T) {
	for name, p := range map[string]solver.Problem{
		"empty":               {N: 11},
		"crowded":             blocked(22, 0.7),
		"crowded out":         blocked(24, 0.78),
		"nearly finished":     unfinished(t, 60, 16),
		"finished":            unfinished(t, 30, 0),
		"large, with 20 rows": unfinished(t, 2000, 20),
	} {
		t.Run(name, func(t *testing.T) {
			count, err := solver.Count(t.Context(), p, nil)
			require.NoError(t, err)
			requireCounted(t, p, count)
		})
	}
}

func TestAShortProofOfNoSolutionHoldsAtAnySize(t *testing.T) {
	for name, p := range map[string]solver.Problem{
		"attacking queens":          {N: 5000, Queens: []solver.Square{{Row: 0, Column: 0}, {Row: 7, Column: 7}}},
		"a blocked column":          only(300, func(_, column int) bool { return column != 3 }),
		"two doomed choices":        solvertest.Doomed(64, 13),
		"three rows in two columns": only(50, func(row, column int) bool { return row%20 != 0 || column%30 == 7 }),
	} {
		t.Run(name, func(t *testing.T) { requireCounted(t, p, 0) })
	}
}

// These figures hold every platform to the same bits. A better sampler may change them.
func TestTheAnswerIsTheSameEverywhereWithAnyWorkers(t *testing.T) {
	for name, c := range map[string]struct {
		problem solver.Problem
		want    estimate.Result
	}{
		"empty":           {solver.Problem{N: 24}, estimate.Result{Log10: 14.342530443467345, Error: 0.022457332784768923}},
		"crowded":         {blocked(22, 0.5), estimate.Result{Log10: 6.012381081325471, Error: 0.049459851984583206}},
		"nearly finished": {unfinished(t, 100, 28), estimate.Result{Log10: 6.242919481374799, Error: 0.02232735768099072}},
	} {
		for _, workers := range []int{1, 0} {
			result, err := estimate.Run(t.Context(), c.problem, &estimate.Options{Seed: 7, Precision: 0.05, Workers: workers})
			require.NoError(t, err)
			assert.Equal(t, c.want, result, name)
		}
	}
}

func TestAnEstimatorGivenSamplesFromElsewhereAgreesWithRun(t *testing.T) {
	p, options := solver.Problem{N: 15}, &estimate.Options{Seed: 3, Precision: 0.05}
	adder, err := estimate.New(t.Context(), p, options)
	require.NoError(t, err)
	drawer, err := estimate.New(t.Context(), p, options)
	require.NoError(t, err)
	samples := make([]estimate.Sample, 60)
	for number := len(samples) - 1; number >= 0; number-- {
		samples[number], err = drawer.Sample(t.Context(), uint64(number))
		require.NoError(t, err)
	}
	for _, sample := range samples {
		require.NoError(t, adder.Add(sample))
	}
	want, err := estimate.Run(t.Context(), p, options)
	require.NoError(t, err)
	got, done := adder.Result()
	assert.True(t, done)
	assert.Equal(t, want, got)
}

// Simkin (arXiv 2107.13460) proved that the count is ((1 ± o(1)) n e^-α)^n, where α is 1.942 ± 0.003.
func TestTheLargestBoardGrowsAsTheTheorySays(t *testing.T) {
	const n = estimate.MaxFreeRows
	e, err := estimate.New(t.Context(), solver.Problem{N: n}, nil)
	require.NoError(t, err)
	sample, err := e.Sample(t.Context(), 0)
	require.NoError(t, err)
	assert.InDelta(t, 1.942, math.Log(n)-sample.Log/n, 0.025)
}

func TestBadQuestionsAreRefused(t *testing.T) {
	for name, c := range map[string]struct {
		problem solver.Problem
		options estimate.Options
		kind    error
		code    string
	}{
		"no board":              {solver.Problem{}, estimate.Options{}, solver.ErrInvalidInput, "size-too-small"},
		"too large a board":     {solver.Problem{N: solver.MaxSize + 1}, estimate.Options{}, solver.ErrTooLarge, "size-past-all"},
		"a queen off the board": {solver.Problem{N: 8, Queens: []solver.Square{{Row: 8}}}, estimate.Options{}, solver.ErrInvalidInput, "off-the-board"},
		"too many free rows":    {solver.Problem{N: 252, Queens: []solver.Square{{}, {}}}, estimate.Options{}, solver.ErrTooLarge, "estimate-free-rows"},
		"a negative precision":  {solver.Problem{N: 8}, estimate.Options{Precision: -0.1}, solver.ErrInvalidInput, "precision-out-of-range"},
		"per cent as precision": {solver.Problem{N: 8}, estimate.Options{Precision: 5}, solver.ErrInvalidInput, "precision-out-of-range"},
		"NaN as precision":      {solver.Problem{N: 8}, estimate.Options{Precision: math.NaN()}, solver.ErrInvalidInput, "precision-out-of-range"},
		"too fine a precision":  {solver.Problem{N: 20}, estimate.Options{Precision: 1e-300}, solver.ErrTooLarge, "precision-too-fine"},
		"negative workers":      {solver.Problem{N: 8}, estimate.Options{Workers: -1}, solver.ErrInvalidInput, "workers-out-of-range"},
	} {
		t.Run(name, func(t *testing.T) {
			result, err := estimate.Run(t.Context(), c.problem, &c.options)
			assert.Equal(t, c.code, codeOf(t, err, c.kind))
			assert.Equal(t, "unknown", result.String())
		})
	}
}

func TestAStoppedRunGivesNoAnswer(t *testing.T) {
	for name, p := range map[string]solver.Problem{"counted": {N: 13}, "sampled": {N: 40}} {
		for _, looks := range []int{0, 1, 2, 3, 5, 8, 13, 30} {
			_, err := estimate.Run(solvertest.EndsAfter(looks), p, nil)
			require.ErrorIs(t, err, context.Canceled, "%s, after %d looks", name, looks)
		}
	}
	e, err := estimate.New(t.Context(), solver.Problem{N: 40}, nil)
	require.NoError(t, err)
	_, err = e.Sample(solvertest.EndsAfter(2), 0)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestAResultIsWordedToItsPrecision(t *testing.T) {
	for want, result := range map[string]estimate.Result{
		"exactly 0":                      {Log10: math.Inf(-1)},
		"exactly 1":                      {},
		"exactly 365596":                 {Log10: math.Log10(365596)},
		"about 2.6 × 10^18 (± 1%)":       {Log10: math.Log10(2.58e18), Error: 0.00999},
		"about 2.58 × 10^18 (± 0.12%)":   {Log10: math.Log10(2.58e18), Error: 0.00123},
		"about 1.0 × 10^400 (± 25%)":     {Log10: 399.999, Error: 0.25},
		"about 9.977 × 10^399 (± 0.01%)": {Log10: 399.999, Error: 0.0001},
	} {
		assert.Equal(t, want, result.String())
	}
}
