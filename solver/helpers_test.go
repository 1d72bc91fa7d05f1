package solver_test

import (
	"context"
	"errors"
	"iter"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

func collect(t *testing.T, boards iter.Seq2[solver.Board, error]) (all [][]int) {
	t.Helper()
	for board, err := range boards {
		require.NoError(t, err)
		all = append(all, board)
	}
	return all
}

func lastError(boards iter.Seq2[solver.Board, error]) (err error) {
	for _, err = range boards {
		continue
	}
	return err
}

func assertRefused(t *testing.T, err, kind error, text string) {
	t.Helper()
	assert.ErrorIs(t, err, kind)
	assert.EqualError(t, err, text)
	refusal, ok := errors.AsType[*solver.Error](err)
	require.True(t, ok)
	assert.NotEmpty(t, refusal.Code)
}

// A fuse is a context that ends after it has been looked at so many times, so that no test needs a clock.
type fuse struct {
	context.Context
	left atomic.Int64
}

func endsAfter(looks int) *fuse {
	f := &fuse{Context: context.Background()}
	f.left.Store(int64(looks))
	return f
}

func (f *fuse) Err() error {
	if f.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}
