package solver

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// ListOptions adjust [Solutions]. A nil pointer means the defaults.
type ListOptions struct {
	Strategy Strategy
	// Distinct lists only the first of the solutions that a symmetry of the problem maps to each other.
	Distinct bool
	// From is the number of solutions to skip. [Auto] is quick to skip many, since it counts them. In a distinct
	// list, past 32 rows without a given queen, and with any other strategy, each one has to be found.
	From uint64
	// Work, if set, has the effort of the search added to it as the loop ends.
	Work *Work
}

// Solutions yields every solution in lexicographic order, searching only as far
// as the loop asks. Each board is the caller's to keep. An error is the last
// thing yielded, with a nil board.
func Solutions(ctx context.Context, p Problem, options *ListOptions) iter.Seq2[Board, error] {
	o := orDefault(options)
	return func(yield func(Board, error) bool) {
		g, err := admitLeft(ctx, p, o.Strategy, listing)
		if g != nil {
			err = list(ctx, g, o, func(b Board) bool { return yield(g.Expand(b), nil) })
		}
		if err != nil && !errors.Is(err, errEnough) {
			yield(nil, err)
		}
	}
}

var errEnough = errors.New("the reader wants no more")

func list(ctx context.Context, g *grid.Grid, o ListOptions, visit func(Board) bool) error {
	parts, skip := []*grid.Grid{g}, o.From
	classes := newGroup([]Symmetry{Identity}, 0)
	if o.Distinct {
		classes = newGroup(symmetriesOf(g), g.N)
	} else if o.Strategy.isAuto() && worthSeeking(g, skip) {
		at, err := seek(ctx, g, nil, skip)
		if err != nil {
			return err
		}
		parts, skip = at.onwards(g), at.skip
	}
	// Where the mirror applies, no class begins in the right half of the first row.
	mirrored := slices.Contains(classes.symmetries, Mirror)

	for _, part := range parts {
		search := newLister(part, o.Strategy)
		err := walk(ctx, search, func(b Board) bool {
			switch {
			case mirrored && 2*b[0] >= g.N:
				return false
			case !classes.leads(b):
				return true
			case skip > 0:
				skip--
				return true
			default:
				return visit(b)
			}
		})
		if o.Work != nil {
			o.Work.add(search.Work())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// walk lends each solution to visit, and returns errEnough if that refuses one.
func walk(ctx context.Context, search grid.Search, visit func(Board) bool) error {
	for {
		if status, err := advance(ctx, search); status != grid.Found {
			return err
		}
		if !visit(search.Board()) {
			return errEnough
		}
	}
}
