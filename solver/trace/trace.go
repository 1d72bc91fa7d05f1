// Package trace shows the solver's own strategies at work, one step at a time.
// [Steps] streams a search, and a [Replay] moves about in one.
package trace

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strconv"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/local"
	"github.com/nqueens/nqueens/solver/internal/plain"
	"github.com/nqueens/nqueens/solver/internal/propagate"
)

// MaxSize is the largest board that can be traced. A strategy's own limit may be lower.
const MaxSize = 32

// Options adjust a trace. A nil pointer means the defaults.
type Options struct {
	// Strategy is the search to trace. Auto means Backtrack, and Construct has no search.
	Strategy solver.Strategy
	// All goes on after the first solution, to the end of the search. MinConflicts finds only one.
	All bool
	// ByColumn fills the board column by column instead of row by row.
	ByColumn bool
	// Seed is for Propagate and MinConflicts.
	Seed uint64
}

// Steps yields each step of a search, lazily. Given queens stand from the start;
// if two of them attack each other there is no search, and that is an error.
// An error is the last thing yielded.
func Steps(ctx context.Context, p solver.Problem, options *Options) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		c, err := newCursor(ctx, p, options)
		for err == nil {
			if err = ctx.Err(); err == nil && (!c.advance() || !yield(c.step(), nil)) {
				return
			}
		}
		yield(Step{}, err)
	}
}

// Measure runs a search for at most the given number of steps. It returns the work done, and whether the search
// ended.
func Measure(ctx context.Context, p solver.Problem, options *Options, steps int) (work Counters, complete bool, err error) {
	c, err := newCursor(ctx, p, options)
	for ; err == nil; err = ctx.Err() {
		if !c.skipTo(min(c.taken+pollEvery, steps)) || c.taken >= steps {
			work = c.Counters
			return work, !c.advance(), nil
		}
	}
	return work, false, err
}

// pollEvery is the number of steps between two looks at the context.
const pollEvery = 1 << 10

func newCursor(ctx context.Context, p solver.Problem, options *Options) (*cursor, error) {
	var o Options
	if options != nil {
		o = *options
	}
	strategy, err := admit(ctx, p, o.Strategy)
	if err != nil {
		return nil, err
	}
	c := &cursor{Options: o, strategy: strategy}
	c.grid = &grid.Grid{N: p.N, Queens: c.inwards(p.Queens), Blocked: c.inwards(p.Blocked)}
	switch strategy {
	case solver.BruteForce:
		c.tracer = plain.NewBruteForce(c.grid)
	case solver.Propagate:
		c.tracer, c.event.Open = propagate.NewTracer(c.grid, o.Seed), c.grid.Open()
		for _, given := range c.grid.Queens {
			c.event.Open[given.Row] = 0
		}
	case solver.MinConflicts:
		c.tracer = local.NewTracer(c.grid, o.Seed)
	default:
		c.tracer = plain.NewBacktrack(c.grid)
	}
	return c, nil
}

func admit(ctx context.Context, p solver.Problem, name solver.Strategy) (solver.Strategy, error) {
	strategy, err := solver.ParseStrategy(string(cmp.Or(name, solver.Auto)))
	if strategy == solver.Auto {
		strategy = solver.Backtrack
	}
	switch limit := min(MaxSize, strategy.Limits().Solve); {
	case err != nil:
		return "", err
	case strategy == solver.Construct:
		return "", solver.NewError(solver.ErrInvalidInput, "trace-no-search",
			"strategy is {value}, which does not search; to trace it must be brute-force, backtrack, propagate or min-conflicts", "value", strconv.Quote(string(name)))
	case p.N > limit:
		return "", solver.NewError(solver.ErrTooLarge, "trace-too-large", "n is {value}; it must be at most {limit} to trace {strategy}",
			"value", p.N, "limit", limit, "strategy", string(strategy))
	}
	if err := p.Validate(); err != nil {
		return "", err
	}
	conflicts, err := solver.Conflicts(ctx, p.N, p.Queens)
	if len(conflicts) > 0 {
		return "", &solver.Error{Kind: solver.ErrInvalidInput, Message: conflicts[0].Message()}
	}
	return strategy, err
}

// The engines go by rows, so a search by columns runs on the transposed board.

func (c *cursor) inwards(squares []solver.Square) (set []grid.Square) {
	for _, s := range squares {
		set = append(set, grid.Square(c.outwards(grid.Square(s))))
	}
	slices.SortFunc(set, grid.Compare)
	return slices.Compact(set)
}

func (c *cursor) outwards(s grid.Square) solver.Square {
	if c.ByColumn {
		return solver.Square{Row: s.Column, Column: s.Row}
	}
	return solver.Square(s)
}
