package published

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

func TestSmallValuesMatchOurCounts(t *testing.T) {
	for n := 1; n <= 13; n++ {
		for distinct, table := range map[bool]func(int) (uint64, bool){false: All, true: Distinct} {
			count, err := solver.Count(t.Context(), solver.Problem{N: n}, &solver.CountOptions{Distinct: distinct})
			require.NoError(t, err)
			value, known := table(n)
			assert.True(t, known)
			assert.Equal(t, count, value)
		}
	}
}

func TestNothingIsKnownOutsideOneTo27(t *testing.T) {
	for n, want := range map[int]bool{0: false, 1: true, 27: true, 28: false} {
		_, all := All(n)
		_, distinct := Distinct(n)
		assert.Equal(t, []bool{want, want}, []bool{all, distinct}, "n=%d", n)
	}
}
