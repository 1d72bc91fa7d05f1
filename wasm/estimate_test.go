//go:build js && wasm && full

package main

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/estimate"
)

func TestAnEstimateThroughTheBridgeIsThatOfTheSolver(t *testing.T) {
	want, err := estimate.Run(t.Context(), solver.Problem{N: 15}, &estimate.Options{Seed: 9, Precision: 0.05})
	require.NoError(t, err)
	spell := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	assert.Equal(t, "["+spell(want.Log10)+","+spell(want.Error)+",true]", run(t, `
		let end = 0, interim;
		const host = {yield: ({drawn, progress}) => {
			interim ??= progress;
			return {samples: drawn, draw: {first: end, end: end += 7}};
		}};
		const {log10, error} = await nqueens.estimate(15, {seed: 9n, precision: 0.05}, host);
		return [log10, error, interim.fraction < 1 && interim.error > 0];`))
}

func TestACountedBoardNeedsNoSamples(t *testing.T) {
	assert.Equal(t, `[0,0,"-Infinity"]`, run(t, `
		const one = await nqueens.estimate({n: 4, queens: [[0, 1]]});
		return [one.log10, one.error, String((await nqueens.estimate(3)).log10)];`))
}

func TestAPrecisionMustBeAFraction(t *testing.T) {
	for _, value := range []string{"0", "2", "NaN", `"0.01"`, "1n", "null"} {
		assert.Equal(t, "precision is "+value+"; it must be above 0 and at most 1, such as 0.01 for 1%",
			rejection(t, bridge, "nqueens.estimate(20, {precision: "+value+"})").Get("message").String())
	}
}
