package shuffle

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestVisitsEveryNumberOnce(t *testing.T) {
	for length := range uint64(200) {
		order, seen := New(length), map[uint64]bool{}
		for position := range order.Len() {
			require.Less(t, order.At(position), length)
			seen[order.At(position)] = true
		}
		require.Len(t, seen, int(length))
	}
}
