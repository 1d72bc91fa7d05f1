package solver

import (
	"context"
	"strconv"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/join"
)

// A Shard is one of several nearly equal shares of a count's tasks. Index runs from 1 to Of, so 1/1 is the whole
// count.
type Shard struct{ Index, Of int }

// MaxShards is the most shards that a count can be divided into.
const MaxShards = 1_000_000

// MaxShardedSize is the largest empty board that [NewShardPlan] takes. Its count is so long that [NewPlan] refuses
// it: it can be run only in shards.
const MaxShardedSize = join.MaxEmptySize

// String returns the shard as "3/64".
func (s Shard) String() string { return strconv.Itoa(s.Index) + "/" + strconv.Itoa(s.Of) }

// Shard returns the share of the whole count that the plan covers.
func (p *Plan) Shard() Shard { return p.share.Shard }

// NewShardPlan is [NewPlan] and then [Plan.ForShard], but with [Auto] it also takes the empty board of [MaxShardedSize].
func NewShardPlan(ctx context.Context, p Problem, s Shard, options *CountOptions) (plan *Plan, err error) {
	if o := orDefault(options); o.Strategy.isAuto() && onlyInShards(p) {
		plan, err = choosePlan(&grid.Grid{N: p.N}, o)
	} else {
		plan, err = NewPlan(ctx, p, options)
	}
	if err != nil {
		return nil, err
	}
	return plan.ForShard(s)
}

func onlyInShards(p Problem) bool { return p.N == MaxShardedSize && len(p.Queens)+len(p.Blocked) == 0 }

// ForShard returns the plan for one shard of the whole count. Its tasks are numbered from 0 again.
func (p *Plan) ForShard(s Shard) (*Plan, error) {
	if s.Index < 1 || s.Index > s.Of || s.Of > MaxShards {
		return nil, NewError(ErrInvalidInput, "shard-out-of-range", "the shard is {value}; it must be I/K, with I from 1 to K and K at most {limit}",
			"value", s.String(), "limit", MaxShards)
	}
	if s.Of == 1 && p.grid.N == MaxShardedSize && p.grid.Empty() {
		return nil, sizeTooLarge(p.grid.N, Auto.Limits().Count, Auto, counting)
	}
	shard := *p
	shard.share = newShare(p.share.whole, s)
	return &shard, nil
}

// rounds is about how many blocks each shard gets: enough to even out their costs, and so few that the
// blocks of a long count are long. It is prime, so as not to fall in step with a pattern in the tasks.
const rounds = 251

// A share is the tasks that fall to one shard when the whole count is dealt round in blocks.
// Checkpoints depend on this deal.
type share struct {
	Shard
	whole, block, tasks uint64
}

func newShare(whole uint64, s Shard) share {
	block := max(whole/(rounds*uint64(s.Of)), 1)
	round, before := block*uint64(s.Of), block*uint64(s.Index-1)
	inLastRound := min(max(whole%round, before)-before, block)
	return share{s, whole, block, whole/round*block + inLastRound}
}

// inWhole returns the number that a task of the shard has in the whole count.
func (s share) inWhole(task uint64) uint64 {
	return (task/s.block*uint64(s.Of)+uint64(s.Index-1))*s.block + task%s.block
}
