package join

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver/internal/bitboard"
	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/oracle"
)

// total runs the tasks in a random order, since none may depend on the one before.
func total(t *testing.T, p *Plan) (sum uint64) {
	worker := p.NewWorker()
	for _, task := range rand.New(rand.NewPCG(1, 1)).Perm(int(p.Tasks())) {
		count, err := worker.Count(t.Context(), uint64(task))
		require.NoError(t, err)
		sum += count
	}
	return sum
}

func walk(open grid.Masks) uint64 { return uint64(len(oracle.Drain(bitboard.New(open)))) }

func TestPublishedCounts(t *testing.T) {
	for n := 1; n <= 16; n++ {
		assert.Equal(t, oracle.Counts[n], total(t, NewPlan(grid.Full(n))), "n=%d", n)
	}
}

// Small shapes give small boards the central rows, outer columns and cases of the largest.
var shapes = []shape{standard, {3, 2, 32, true}, {3, 6, 5, true}, {4, 4, 12, true}, {5, 6, 15, true}, {4, 4, 12, false}}

func TestEveryShapeCountsTheEmptyBoard(t *testing.T) {
	for _, s := range shapes {
		for n := 1; n <= min(2*s.halfRows+4, 12); n++ {
			assert.Equal(t, oracle.Counts[n], total(t, newPlan(grid.Full(n), s)), "n=%d, %+v", n, s)
		}
	}
}

func TestEveryShapeCountsConstrainedBoards(t *testing.T) {
	for seed := range uint64(1500) {
		g, s := oracle.Random(seed, 9), shapes[seed%uint64(len(shapes))]
		require.Equal(t, walk(g.Open()), total(t, newPlan(g.Open(), s)), "%v, %+v", g, s)
	}
}

func TestEvenBoardsWithAllEightSymmetries(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for round := range 60 {
		s := shapes[round%len(shapes)]
		n := min(8+2*random.IntN(3), 2*s.halfRows+4)
		open := grid.Full(n)
		for range 1 + random.IntN(3) {
			square := grid.Square{Row: random.IntN(n), Column: random.IntN(n)}
			for symmetry := range 8 {
				image := oracle.Image(square, n, symmetry)
				open[image.Row] &^= 1 << image.Column
			}
		}
		require.Equal(t, walk(open), total(t, newPlan(open, s)), "%x, %+v", open, s)
	}
}

func TestLargestBoardsWithScatteredQueens(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for n := 20; n <= MaxSize; n++ {
		open := grid.Full(n)
		for _, row := range random.Perm(n)[:n-n/2] {
			for _, column := range random.Perm(n) {
				if open[row]>>column&1 == 1 {
					open.Place(row, column)
				}
			}
		}
		assert.Equal(t, walk(open), total(t, NewPlan(open)), "%x", open)
	}
}

func TestAWorkerForgetsListsThatGrowTooLong(t *testing.T) {
	p := NewPlan(grid.Full(24))
	worker, forgot := p.NewWorker(), false
	for task := uint64(0); !forgot; task += 1 + p.each/16 {
		before, batch, ready := worker.top.outer.bytes(), worker.batch, worker.ready
		count, _ := worker.Count(t.Context(), task)
		require.Less(t, worker.top.outer.bytes(), quarterBytes*3/2)
		if forgot = worker.top.outer.bytes() < before && worker.batch == batch && worker.ready == ready; forgot {
			afresh, _ := p.NewWorker().Count(t.Context(), task)
			assert.Equal(t, afresh, count)
		}
	}
}

func TestTaskNumbersFitJavaScript(t *testing.T) {
	assert.Less(t, NewPlan(grid.Full(MaxEmptySize)).Tasks(), uint64(1)<<53)
}

func TestTaskStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := NewPlan(grid.Full(12)).NewWorker().Count(ctx, 0)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestSubsetsStopWhenAsked(t *testing.T) {
	for subset := range subsets(0b1011, 2) {
		assert.EqualValues(t, 0b1010, subset)
		break
	}
}
