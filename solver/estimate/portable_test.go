package estimate

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestThePortableFunctionsAgreeWithTheStandardOnes(t *testing.T) {
	for x := -699.0; x < 700; x += 0.37 {
		require.InEpsilon(t, math.Exp(x), exp(x), 1e-13)
		require.InDelta(t, x, ln(math.Exp(x)), 1e-15*max(math.Abs(x), 1))
	}
	assert.Zero(t, ln(1))
	assert.Zero(t, exp(ln(0)))
}

func TestAProductOutgrowsAFloat(t *testing.T) {
	for _, factor := range []float64{1e70, 1e-70} {
		p := product{1, 0}
		for range 100 {
			p = p.times(factor)
		}
		assert.InEpsilon(t, 100*math.Log(factor), p.ln(), 1e-13)
	}
}
