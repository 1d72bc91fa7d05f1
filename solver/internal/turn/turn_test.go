package turn

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

func total(t *testing.T, p *Plan) (sum uint64) {
	for task := range p.Tasks() {
		count, err := p.Count(t.Context(), task)
		require.NoError(t, err)
		sum += count
	}
	return sum
}

// OEIS A032522 and A033148.
func TestPublishedCounts(t *testing.T) {
	quarter := map[int]uint64{1: 1, 4: 2, 5: 2, 12: 8, 13: 8, 16: 64, 17: 128}
	for i, half := range []uint64{1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18104} {
		open := grid.Full(i + 1)
		assert.Equal(t, half, total(t, Half(open)), "n=%d", i+1)
		assert.Equal(t, half, total(t, HalfOfRest(open)), "n=%d", i+1)
		assert.Equal(t, quarter[i+1], total(t, Quarter(open)), "n=%d", i+1)
	}
}

func TestRowsWithoutAChoiceTakeNoTasks(t *testing.T) {
	open := grid.Full(18)
	for _, q := range []grid.Square{{Row: 8, Column: 2}, {Row: 6, Column: 13}} {
		open.Place(q.Row, q.Column)
		open.Place(17-q.Row, 17-q.Column)
	}
	want := total(t, Half(open))
	assert.Positive(t, want)
	assert.Equal(t, want, total(t, HalfOfRest(open)))
	assert.EqualValues(t, 18, HalfOfRest(open).Tasks())
}

func TestStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Quarter(grid.Full(32)).Count(ctx, 0)
	assert.ErrorIs(t, err, context.Canceled)
}
