package join

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// The results are those of the first release. Stored checkpoints depend on them.
func TestTasksKeepTheirResults(t *testing.T) {
	for _, c := range []struct {
		name                    string
		n                       int
		task, withoutArms, arms uint64
	}{
		{"a middle row", 17, 900, 88, 88},
		{"no central row", 18, 77, 115904, 85808},
		{"a middle row and outer columns", 19, 5000, 118528, 118528},
		{"several cases", 20, 300, 2011664, 1609444},
		{"two central rows", 22, 3222, 24, 48},
		{"halves of eleven rows", 24, 3300, 9205240, 11388884},
		{"five central rows", 27, 1700, 4656728, 4656728},
	} {
		t.Run(c.name, func(t *testing.T) {
			count, _ := NewPlanWithoutArms(grid.Full(c.n)).NewWorker().Count(t.Context(), c.task)
			assert.Equal(t, c.withoutArms, count, "join-1")
			count, _ = NewPlan(grid.Full(c.n)).NewWorker().Count(t.Context(), c.task)
			assert.Equal(t, c.arms, count, "join-2")
		})
	}
}
