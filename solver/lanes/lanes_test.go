package lanes_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/oracle"
	"github.com/nqueens/nqueens/solver/lanes"
)

func TestNumberedBatchesHaveThePublishedCounts(t *testing.T) {
	for n := 1; n <= 8; n++ {
		batch, err := lanes.Numbered(n)
		require.NoError(t, err)
		count, err := batch.Count(t.Context())
		require.NoError(t, err)
		assert.Equal(t, oracle.Counts[n], count)
		feasible, err := batch.Feasible(t.Context())
		require.NoError(t, err)
		assert.Equal(t, count > 0, feasible)
	}
	_, err := lanes.Numbered(1e9)
	assert.ErrorIs(t, err, solver.ErrTooLarge)
}

func TestPinsAndClosuresAreHonoured(t *testing.T) {
	batch, err := lanes.Numbered(40)
	require.NoError(t, err)
	batch.Pins = []lanes.Pin{{Job: "job 7", Lane: "lane 9"}}
	batch.Closures = []lanes.Closure{{Lane: "lane 1", Slot: 1}}
	found, err := batch.Find(t.Context())
	require.NoError(t, err)
	assert.Equal(t, lanes.Run{Slot: 7, Job: "job 7", Lane: "lane 9"}, found[6])
	faults, err := batch.Check(t.Context(), found.LaneOf())
	require.NoError(t, err)
	assert.Empty(t, faults)
}

func TestAssignmentsStopWhenAsked(t *testing.T) {
	for assignment, err := range evening.Assignments(t.Context()) {
		require.NoError(t, err)
		assert.Equal(t, "B", assignment[0].Lane)
		break
	}
}

func TestCheckNamesBrokenPinsClosuresAndGaps(t *testing.T) {
	batch := evening
	batch.Pins = []lanes.Pin{{Job: "FX", Lane: "C"}}
	batch.Closures = []lanes.Closure{{Lane: "D", Slot: 2}}
	faults, err := batch.Check(t.Context(), map[string]string{"FX": "B", "bonds": "D", "equities": "A"})
	require.NoError(t, err)
	var texts []string
	for _, fault := range faults {
		texts = append(texts, fault.Text)
	}
	assert.Equal(t, []string{"fees has no lane", "FX runs on B, but is pinned to C", "bonds runs on D, which is closed at slot 2"}, texts)

	_, err = batch.Check(t.Context(), map[string]string{"FX": "E"})
	assert.EqualError(t, err, `lane is "E"; it must be one of the batch's lanes`)
}

func TestBadBatchesAreNamedByEveryCall(t *testing.T) {
	jobs, pair := []string{"x", "y"}, []string{"A", "B"}
	for text, batch := range map[string]lanes.Batch{
		"the number of jobs is 0; it must be from 1 to 100000":          {},
		"the number of lanes is 1; it must equal the number of jobs, 2": {Jobs: jobs, Lanes: pair[:1]},
		`two jobs are named "x"; each must have its own name`:           {Jobs: []string{"x", "x"}, Lanes: pair},
		"lane number 2 has no name; it must have one":                   {Jobs: jobs, Lanes: []string{"A", " "}},
		`job is "z"; it must be one of the batch's jobs`:                {Jobs: jobs, Lanes: pair, Pins: []lanes.Pin{{Job: "z", Lane: "A"}}},
		`lane is "C"; it must be one of the batch's lanes`:              {Jobs: jobs, Lanes: pair, Closures: []lanes.Closure{{Lane: "C", Slot: 1}}},
		"slot is 0; it must be from 1 to 2":                             {Jobs: jobs, Lanes: pair, Closures: []lanes.Closure{{Lane: "A", Slot: 0}}},
		"y is pinned to A, which is closed at its slot, 2; the pin or the closure must go": {
			Jobs: jobs, Lanes: pair, Pins: []lanes.Pin{{Job: "y", Lane: "A"}}, Closures: []lanes.Closure{{Lane: "A", Slot: 2}},
		},
	} {
		_, found := batch.Find(t.Context())
		_, counted := batch.Count(t.Context())
		_, checked := batch.Check(t.Context(), nil)
		_, relaxed := batch.Relax(t.Context())
		_, ranked := batch.Nth(t.Context(), 0)
		errs := []error{found, counted, checked, relaxed, ranked}
		for _, listed := range batch.Assignments(t.Context()) {
			errs = append(errs, listed)
		}
		require.Len(t, errs, 6)
		for _, err := range errs {
			assert.ErrorIs(t, err, solver.ErrInvalidInput)
			assert.EqualError(t, err, text)
		}
	}
}
