package solver_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

func TestHeatMapAgreesWithTheList(t *testing.T) {
	for _, p := range []solver.Problem{{N: 3}, {N: 8}, {N: 8, Queens: squares(0, 0, 1, 1)}, {N: 9, Queens: squares(2, 3)}, {N: 14, Blocked: squares(0, 3, 13, 10)}} {
		want := solver.Heat{Fraction: 1}
		for range p.N {
			want.Through = append(want.Through, make([]uint64, p.N))
		}
		for board, err := range solver.Solutions(t.Context(), p, nil) {
			require.NoError(t, err)
			want.Total++
			for row, column := range board {
				want.Through[row][column]++
			}
		}
		fraction := 0.0
		heat, err := solver.HeatMap(t.Context(), p, func(h solver.Heat) {
			assert.Greater(t, h.Fraction, fraction)
			fraction = h.Fraction
		})
		require.NoError(t, err)
		assert.Equal(t, want, heat)
	}
}

func TestHeatMapRefusesAndStops(t *testing.T) {
	_, err := solver.HeatMap(t.Context(), solver.Problem{N: 28}, nil)
	assert.ErrorIs(t, err, solver.ErrTooLarge)

	_, err = solver.HeatMap(t.Context(), solver.Problem{N: 40, Queens: squares(0, 0)}, nil)
	assert.ErrorIs(t, err, solver.ErrTooLarge)

	ctx, cancel := context.WithCancel(t.Context())
	_, err = solver.HeatMap(ctx, solver.Problem{N: 16, Queens: squares(0, 5)}, func(solver.Heat) { cancel() })
	assert.ErrorIs(t, err, context.Canceled)
}
