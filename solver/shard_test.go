package solver_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/oracle"
)

func shardOf(t *testing.T, plan *solver.Plan, index, of int) *solver.Checkpoint {
	t.Helper()
	part, err := plan.ForShard(solver.Shard{Index: index, Of: of})
	require.NoError(t, err)
	return part.Start()
}

func TestShardsAddUp(t *testing.T) {
	for _, c := range []struct {
		n, of   int
		options solver.CountOptions
		want    uint64
	}{
		{15, 1, solver.CountOptions{}, oracle.Counts[15]},
		{15, 2, solver.CountOptions{}, oracle.Counts[15]},
		{15, 7, solver.CountOptions{Distinct: true}, 285053},
		{13, 64, solver.CountOptions{}, oracle.Counts[13]},
		{10, 3, solver.CountOptions{Strategy: solver.Propagate}, oracle.Counts[10]},
		{8, 20, solver.CountOptions{Strategy: solver.Backtrack}, 92}, // more shards than tasks
	} {
		plan := planOf(t, solver.Problem{N: c.n}, c.options)
		var merger solver.Merger
		var tasks uint64
		for index := c.of; index > 0; index-- {
			shard := parse(t, finish(t, shardOf(t, plan, index, c.of)).String())
			require.NoError(t, merger.Add("", shard))
			tasks += shard.Plan().Tasks()
		}
		total, err := merger.Total()
		require.NoError(t, err)
		assert.Equal(t, []uint64{c.want, plan.Tasks()}, []uint64{total, tasks}, "%+v", c)
	}
}

func TestShardsOfTheLargestCountHaveEqualTasks(t *testing.T) {
	plan := planOf(t, solver.Problem{N: 27}, solver.CountOptions{})
	for _, of := range []int{3, 1000, solver.MaxShards} {
		for _, index := range []int{1, of / 2, of} {
			assert.InEpsilon(t, plan.Tasks()/uint64(of), shardOf(t, plan, index, of).Plan().Tasks(), 0.005)
		}
	}
	for _, shard := range []solver.Shard{{}, {Index: 3, Of: 2}, {Index: 1, Of: solver.MaxShards + 1}} {
		_, err := plan.ForShard(shard)
		assert.ErrorIs(t, err, solver.ErrInvalidInput)
	}
}

// withSum pretends that a shard is finished.
func TestTheEmpty28x28BoardIsCountedOnlyInShards(t *testing.T) {
	p, refusal := solver.Problem{N: 28}, "n is 28; it must be at most 27 to count with auto"
	for _, distinct := range []bool{false, true} {
		var merger solver.Merger
		for index := 1; index <= 2; index++ {
			plan, err := solver.NewShardPlan(t.Context(), p, solver.Shard{Index: index, Of: 2}, &solver.CountOptions{Distinct: distinct})
			require.NoError(t, err)
			require.NoError(t, merger.Add("", parse(t, withSum(t, plan.Start(), plan.Divisor()<<57).String())))
			_, err = plan.ForShard(solver.Shard{Index: 1, Of: 1})
			assertRefused(t, err, solver.ErrTooLarge, refusal)
		}
		total, err := merger.Total()
		require.NoError(t, err)
		assert.Equal(t, uint64(1<<58), total)
	}

	_, err := solver.NewPlan(t.Context(), p, nil)
	assertRefused(t, err, solver.ErrTooLarge, refusal)
	_, err = solver.NewShardPlan(t.Context(), solver.Problem{N: 29}, solver.Shard{Index: 1, Of: 2}, nil)
	assertRefused(t, err, solver.ErrTooLarge, "n is 29; it must be at most 27 to count with auto")
}

func withSum(t *testing.T, c *solver.Checkpoint, sum uint64) *solver.Checkpoint {
	t.Helper()
	finished, err := c.With(sum, c.Waiting()...)
	require.NoError(t, err)
	return finished
}

func TestMergingIsExactUpTo2To64(t *testing.T) {
	plan := planOf(t, solver.Problem{N: 27}, solver.CountOptions{Distinct: true})
	assert.EqualValues(t, 8, plan.Divisor())
	var merger solver.Merger
	require.NoError(t, merger.Add("a", withSum(t, shardOf(t, plan, 1, 2), 1<<60+3)))
	assert.ErrorIs(t, merger.Add("b", withSum(t, shardOf(t, plan, 2, 2), math.MaxUint64)), solver.ErrTooLarge)
	require.NoError(t, merger.Add("b", withSum(t, shardOf(t, plan, 2, 2), 5)))
	total, err := merger.Total()
	require.NoError(t, err)
	assert.Equal(t, uint64(1<<57+1), total)
}

func TestMergingNamesWhatIsWrong(t *testing.T) {
	plan := planOf(t, solver.Problem{N: 12}, solver.CountOptions{})
	done := func(plan *solver.Plan, index, of int) *solver.Checkpoint {
		return finish(t, shardOf(t, plan, index, of))
	}
	var merger solver.Merger
	_, err := merger.Total()
	assertRefused(t, err, solver.ErrInvalidInput, "there are no shards to add up")

	require.NoError(t, merger.Add("two.txt", done(plan, 2, 9)))
	require.NoError(t, merger.Add("six.txt", done(plan, 6, 9)))
	unfinished := shardOf(t, plan, 1, 9)
	for want, shard := range map[string]*solver.Checkpoint{
		"shard 6/9 is repeated; it is also in six.txt":                                                                       done(plan, 6, 9),
		fmt.Sprintf("shard 1/9 is unfinished: 0 of its %d tasks are done", unfinished.Plan().Tasks()):                        unfinished,
		"this is shard 1/8, but two.txt is one of 9":                                                                         done(plan, 1, 8),
		"this is a shard of another count than two.txt: the checkpoint is for n=11; it must be for n=12":                     done(planOf(t, solver.Problem{N: 11}, solver.CountOptions{}), 1, 9),
		"this shard is cut by backtrack-1 from 144 tasks, unlike two.txt; all must be counted with one strategy and release": done(planOf(t, solver.Problem{N: 12}, solver.CountOptions{Strategy: solver.Backtrack}), 1, 9),
	} {
		assertRefused(t, merger.Add("other.txt", shard), solver.ErrInvalidInput, want)
	}
	_, err = merger.Total()
	assertRefused(t, err, solver.ErrInvalidInput, "of 9 shards, these are missing: 1,3-5,7-9")
}
