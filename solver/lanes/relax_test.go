package lanes_test

import (
	"context"
	"encoding/csv"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/lanes"
)

func TestRelaxGivesUpAsLittleAsAnyAssignmentWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 100 {
		n := 4 + trial%4
		open, err := lanes.Numbered(n)
		require.NoError(t, err)
		batch := open
		for _, i := range random.Perm(n * n)[:random.IntN(n*n)] {
			if random.IntN(6) == 0 {
				batch.Pins = append(batch.Pins, lanes.Pin{Job: batch.Jobs[i/n], Lane: batch.Lanes[i%n]})
			} else {
				batch.Closures = append(batch.Closures, lanes.Closure{Lane: batch.Lanes[i%n], Slot: 1 + i/n})
			}
		}
		fewest := math.MaxInt
		for assignment, err := range open.Assignments(t.Context()) {
			require.NoError(t, err)
			faults, err := batch.Check(t.Context(), assignment.LaneOf())
			require.NoError(t, err)
			fewest = min(fewest, len(faults))
		}

		r, err := batch.Relax(t.Context())
		require.NoError(t, err)
		require.Equal(t, fewest, len(r.Pins)+len(r.Closures))
		batch.Pins = slices.DeleteFunc(batch.Pins, func(p lanes.Pin) bool { return slices.Contains(r.Pins, p) })
		batch.Closures = slices.DeleteFunc(batch.Closures, func(c lanes.Closure) bool { return slices.Contains(r.Closures, c) })
		faults, err := batch.Check(t.Context(), r.Assignment.LaneOf())
		require.NoError(t, err)
		require.Empty(t, faults)
	}
}

func TestRelaxKnowsItsLimits(t *testing.T) {
	three, _ := lanes.Numbered(3)
	r, err := three.Relax(t.Context())
	require.NoError(t, err)
	assert.Nil(t, r)

	many, _ := lanes.Numbered(lanes.MaxRelaxed + 1)
	_, err = many.Relax(t.Context())
	assert.ErrorIs(t, err, solver.ErrTooLarge)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = evening.Relax(ctx)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	batch := lanes.Batch{Jobs: []string{"=1+1", ` @x`, `say "a, b"`, "<b>x</b>"}, Lanes: []string{"-A", "B", "C\nc", "D"}}
	second, err := batch.Nth(t.Context(), 1)
	require.NoError(t, err)
	rows, err := csv.NewReader(strings.NewReader(second.CSV())).ReadAll()
	require.NoError(t, err)
	assert.Equal(t, [][]string{{"slot", "job", "lane"}, {"1", "'=1+1", "C\nc"}, {"2", "' @x", "'-A"}, {"3", `say "a, b"`, "D"}, {"4", "<b>x</b>", "B"}}, rows)
}
