package join

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nqueens/nqueens/solver/internal/kernel"
)

// Each processor cuts the lists in its own way, and all must find the same pairs.
func TestMatcherAgreesWithEveryPairAtAnyCosts(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	signatures := func() []uint32 {
		size := random.IntN(3000)
		list := make([]uint32, size, size+kernel.Slack)
		for i := range list {
			list[i] = random.Uint32() & random.Uint32()
		}
		return list
	}
	shared := make([]crossing, 32)
	for i := range shared {
		shared[i] = crossing{top: 1 + random.Uint64N(127), bottom: 1 + random.Uint64N(127)}
	}
	for name, costs := range map[string]kernel.Costs{
		"the shorter list in whole blocks": {Grain: kernel.Block, LongList: 1 << 30},
		"the longer list in whole blocks":  {Grain: kernel.Block, LongList: 0},
		"either list in small grains":      {Grain: 8, LongList: 500},
	} {
		t.Run(name, func(t *testing.T) {
			random = rand.New(rand.NewPCG(6, 6))
			m := matcher{table: new(kernel.Table), costs: costs}
			for range 8 {
				a, b, want := signatures(), signatures(), uint64(0)
				for _, x := range a {
					for _, y := range b {
						if x&y == 0 {
							want++
						}
					}
				}
				m.begin(shared, columnSet{top: 127, bottom: 127})
				assert.Equal(t, want, m.count(a, b))
			}
		})
	}
}
