package solver

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A Range is the tasks from First up to, but not including, End.
//
// Low-level: it is for schedulers that use a [Counter].
type Range struct{ First, End uint64 }

// Len returns the number of tasks.
func (r Range) Len() uint64 { return r.End - r.First }

// A Checkpoint is a count at one moment: its plan, the tasks that are done, and their exact sum.
// It never changes. One comes from [Plan.Start], or from [ParseCheckpoint] of its String.
type Checkpoint struct {
	plan *Plan
	done []Range // in order, none empty and no two touching
	sum  uint64
}

// Start returns the checkpoint at which no task is done.
func (p *Plan) Start() *Checkpoint { return &Checkpoint{plan: p} }

// Savable returns an error if the plan's board has so many given queens and blocked squares that
// [ParseCheckpoint] might refuse its checkpoints as too long. Such a count can run, but not be saved.
func (p *Plan) Savable() error {
	const room = 1 << 20 // for the tasks that are done
	if len(p.Start().String()) <= MaxCheckpointBytes-room {
		return nil
	}
	return NewError(ErrTooLarge, "checkpoint-board-too-large", "the board has {value} given and blocked squares, which is too many for a checkpoint of at most {limit} bytes",
		"value", len(p.grid.Queens)+len(p.grid.Blocked), "limit", MaxCheckpointBytes)
}

// Plan returns the plan that the count follows.
func (c *Checkpoint) Plan() *Plan { return c.plan }

// Sum returns the sum of the results of the tasks that are done.
//
// Low-level: [Checkpoint.Progress] has the number of solutions.
func (c *Checkpoint) Sum() uint64 { return c.sum }

// Progress says how far the count has come. Once the whole of it is finished, Count is the answer.
func (c *Checkpoint) Progress() Progress {
	var done uint64
	for _, r := range c.done {
		done += r.Len()
	}
	return Progress{done, c.plan.Tasks(), c.sum / c.plan.divisor}
}

// Finished reports whether every task of the plan is done.
func (c *Checkpoint) Finished() bool { return c.Progress().Done == c.plan.Tasks() }

// Waiting returns the tasks that are not done, in order.
//
// Low-level: it is for schedulers that use a [Counter].
func (c *Checkpoint) Waiting() (gaps []Range) {
	var from uint64
	for _, r := range append(slices.Clip(c.done), Range{First: c.plan.Tasks()}) {
		if from < r.First {
			gaps = append(gaps, Range{from, r.First})
		}
		from = r.End
	}
	return gaps
}

// With returns a new checkpoint in which these tasks are done too. The argument sum is the sum of their results.
// It refuses a task that is already done or is not in the plan, and a sum that would overflow.
//
// Low-level: it trusts the sum, and is for schedulers that use a [Counter].
func (c *Checkpoint) With(sum uint64, tasks ...Range) (*Checkpoint, error) {
	sum, err := addExactly(c.sum, sum)
	if err != nil {
		return nil, err
	}
	all := slices.DeleteFunc(slices.Concat(c.done, tasks), func(r Range) bool { return r.First == r.End })
	slices.SortFunc(all, func(a, b Range) int { return cmp.Compare(a.First, b.First) })
	var done []Range
	for _, r := range all {
		switch last := len(done) - 1; {
		case r.End > c.plan.Tasks() || r.First > r.End:
			return nil, taskOutOfRange(max(r.First, r.End-1), c.plan.Tasks())
		case last < 0 || done[last].End < r.First:
			done = append(done, r)
		case done[last].End == r.First:
			done[last].End = r.End
		default:
			return nil, NewError(ErrInvalidInput, "task-repeated", "task {value} is done twice; it must be done once", "value", r.First)
		}
	}
	return &Checkpoint{c.plan, done, sum}, nil
}

func addExactly(a, b uint64) (uint64, error) {
	sum, carry := bits.Add64(a, b, 0)
	if carry != 0 {
		return 0, NewError(ErrTooLarge, "sum-overflow", "the sum of {a} and {b} is too large; it must be below 2^64", "a", a, "b", b)
	}
	return sum, nil
}

// Answers returns nil if the checkpoint counts this problem, and agrees about distinct. Otherwise it returns an
// error that names the difference.
func (c *Checkpoint) Answers(ctx context.Context, p Problem, distinct bool) error {
	g, err := p.grid(ctx)
	if err != nil {
		return err
	}
	return c.plan.answers(g, distinct)
}

func (p *Plan) answers(g *grid.Grid, distinct bool) error {
	switch {
	case p.grid.N != g.N:
		return NewError(ErrInvalidInput, "checkpoint-other-size", "the checkpoint is for n={value}; it must be for n={n}", "value", p.grid.N, "n", g.N)
	case !slices.Equal(p.grid.Queens, g.Queens) || !slices.Equal(p.grid.Blocked, g.Blocked):
		return NewError(ErrInvalidInput, "checkpoint-other-squares", "the checkpoint is for a board with other given queens or blocked squares")
	case p.distinct && !distinct:
		return NewError(ErrInvalidInput, "checkpoint-of-distinct", "the checkpoint counts distinct solutions; it must count all")
	case distinct && !p.distinct:
		return NewError(ErrInvalidInput, "checkpoint-of-all", "the checkpoint counts all solutions; it must count the distinct ones")
	default:
		return nil
	}
}
