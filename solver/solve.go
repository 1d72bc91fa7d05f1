package solver

import (
	"context"
	"iter"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/bitboard"
	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/plain"
)

// An Outcome is how a search ended.
type Outcome int

const (
	// Undetermined means that the search stopped without an answer. It always comes with an error.
	Undetermined Outcome = iota
	// Solved means that a solution was found.
	Solved
	// Impossible means that there is proved to be no solution.
	Impossible
)

// String returns the outcome's name in lower case.
func (o Outcome) String() string { return [...]string{"undetermined", "solved", "impossible"}[o] }

// A Result is the answer of [Solve].
type Result struct {
	Outcome Outcome
	Board   Board // nil unless the outcome is Solved
}

// SolveOptions adjust [Solve]. A nil pointer means the defaults.
type SolveOptions struct {
	Strategy Strategy
}

// Solve finds one solution, or proves that there is none, which is an answer and no error.
func Solve(ctx context.Context, p Problem, options *SolveOptions) (Result, error) {
	o := orDefault(options)
	g, err := admit(p, o.Strategy, solving)
	if err != nil {
		return Result{}, err
	}
	search := newSearch(g, o.Strategy)
	found, err := advance(ctx, search)
	switch {
	case err != nil:
		return Result{}, err
	case found:
		return Result{Outcome: Solved, Board: search.Board()}, nil
	default:
		return Result{Outcome: Impossible}, nil
	}
}

// ListOptions adjust [Solutions]. A nil pointer means the defaults.
type ListOptions struct {
	Strategy Strategy
}

// Solutions yields every solution in lexicographic order, searching only as far
// as the loop asks. Each board is the caller's to keep. An error is the last
// thing yielded, with a nil board.
func Solutions(ctx context.Context, p Problem, options *ListOptions) iter.Seq2[Board, error] {
	o := orDefault(options)
	return func(yield func(Board, error) bool) {
		g, err := admit(p, o.Strategy, listing)
		if err != nil {
			yield(nil, err)
			return
		}
		for search := newSearch(g, o.Strategy); ; {
			found, err := advance(ctx, search)
			if err != nil {
				yield(nil, err)
			}
			if !found || !yield(slices.Clone(search.Board()), nil) {
				return
			}
		}
	}
}

func newSearch(g *grid.Grid, strategy Strategy) grid.Search {
	switch strategy {
	case BruteForce:
		return plain.NewBruteForce(g)
	case Backtrack:
		return plain.NewBacktrack(g)
	default:
		return bitboard.New(g.Open())
	}
}

// advance runs a search to its next solution, and looks at the context between slices.
func advance(ctx context.Context, search grid.Search) (found bool, err error) {
	for {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		if status := search.Run(grid.Slice); status != grid.Paused {
			return status == grid.Found, nil
		}
	}
}

func orDefault[T any](options *T) (o T) {
	if options != nil {
		o = *options
	}
	return o
}
