package estimate_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/estimate"
)

// feed gives an estimator made-up samples of that much work each, until it answers or fails.
func feed(t *testing.T, precision float64, work uint64, value func(number int) float64) (result estimate.Result, samples int, err error) {
	t.Helper()
	e, err := estimate.New(t.Context(), solver.Problem{N: 16}, &estimate.Options{Precision: precision})
	require.NoError(t, err)
	fraction := 0.0
	for done := false; !done && err == nil; samples++ {
		err = e.Add(estimate.Sample{Log: math.Log(value(samples)), Work: work})
		result, done = e.Result()
		progress, _ := e.Progress()
		if progress.Fraction < fraction || (progress.Fraction == 1) != done {
			t.Fatalf("the fraction went from %v to %v, and done is %v", fraction, progress.Fraction, done)
		}
		fraction = progress.Fraction
	}
	return result, samples, err
}

// logNormal returns values whose mean is 1.
func logNormal(seed uint64, spread float64) func(int) float64 {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(int) float64 { return math.Exp(spread*random.NormFloat64() - spread*spread/2) }
}

func TestErrorBarsAreHonestForSkewedSamples(t *testing.T) {
	for name, c := range map[string]struct{ spread, precision float64 }{
		"at the fewest samples": {0.2, 0.05},
		"just past them":        {0.3, 0.04},
		"with a heavy tail":     {1.2, 0.3},
	} {
		var all misses
		for seed := range uint64(200) {
			result, _, err := feed(t, c.precision, 1, logNormal(seed, c.spread))
			require.NoError(t, err)
			all = append(all, (1/math.Pow(10, result.Log10)-1)/result.Error)
		}
		all.log(t, name)
		assert.InDelta(t, 0.955, all.within(2), 0.04, name)
	}
}

func TestSamplesThatAllAgreeAreNoCount(t *testing.T) {
	result, samples, err := feed(t, 0.01, 1, func(int) float64 { return 1000 })
	require.NoError(t, err)
	assert.InDelta(t, 3, result.Log10, 1e-12)
	assert.Positive(t, result.Error)
	assert.Equal(t, 40, samples)
}

func TestThePrecisionThatARefusalNamesIsReached(t *testing.T) {
	for seed := range uint64(30) {
		_, samples, err := feed(t, 1e-5, 1e7, logNormal(seed, 0.3))
		var refusal *solver.Error
		require.ErrorAs(t, err, &refusal)
		assert.Less(t, samples, 20)
		named, err := strconv.ParseFloat(refusal.Params["limit"].(string), 64)
		require.NoError(t, err)
		_, _, err = feed(t, named, 1e7, logNormal(seed, 0.3))
		assert.NoError(t, err, "seed %d, precision %v", seed, named)
	}
}

func TestAPrecisionJustOutOfReachIsRefusedAtTheHundredthSample(t *testing.T) {
	// The scatter is 0.5, so that 0.5% takes 10,000 samples, and twice the work allowed.
	_, samples, err := feed(t, 0.005, 1e7, func(number int) float64 { return 0.5 + float64(number%2) })
	assert.EqualError(t, err, "precision is 0.005, which would take too long on this board; 0.02 (2%) is within reach")
	assert.Equal(t, 100, samples)
}

func TestTooFewSolutionsAreUndetermined(t *testing.T) {
	for name, c := range map[string]struct {
		work  uint64
		value func(int) float64
		code  string
	}{
		"none found":             {1e6, func(int) float64 { return 0 }, "estimate-none-found"},
		"one sample in 200":      {1e6, func(number int) float64 { return float64(number % 200 / 199) }, "estimate-uneven"},
		"one outweighs the rest": {1e9, func(number int) float64 { return 5 + float64(1/(number+1)) }, "estimate-uneven"},
		"5% is out of reach":     {5e9, func(number int) float64 { return 1 + float64(number%2) }, "estimate-uneven"},
	} {
		t.Run(name, func(t *testing.T) {
			_, _, err := feed(t, 0.5, c.work, c.value)
			assert.Equal(t, c.code, codeOf(t, err, solver.ErrUndetermined))
		})
	}
}
