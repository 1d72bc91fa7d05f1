package solver

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/bitboard"
	"github.com/nqueens/nqueens/solver/internal/construct"
	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/local"
	"github.com/nqueens/nqueens/solver/internal/plain"
	"github.com/nqueens/nqueens/solver/internal/propagate"
)

const (
	// Up to this size, Auto without a seed gives the lexicographically first solution.
	firstSolutionUpTo = 20
	// Up to this many free rows, a search by rows ends quickly even if the last row dooms it.
	shallowRows = 14
	// Up to this size, a complete search answers as quickly as a local one, and never in vain.
	completeFirstUpTo = 64
)

// finders returns the searches to try in turn for one solution. Each is built only if the one before gave up.
func finders(g *grid.Grid, strategy Strategy, seed *uint64) []func() grid.Search {
	complete := func() grid.Search { return propagate.New(g, orDefault(seed)) }
	repair := func() grid.Search { return local.New(g, orDefault(seed)) }
	constructed := func() grid.Search { return &formula{Search: construct.New(g.N), grid: g} }
	auto := strategy.isAuto()
	switch {
	case strategy == BruteForce, strategy == Backtrack, auto && seed == nil && g.N <= firstSolutionUpTo:
		return []func() grid.Search{func() grid.Search { return newLister(g, strategy) }}
	case strategy == Construct, auto && seed == nil && g.Empty():
		return []func() grid.Search{constructed}
	case strategy == Propagate, auto && !g.Empty() && g.N <= completeFirstUpTo:
		return []func() grid.Search{complete}
	case auto && g.N <= propagate.MaxSize:
		return []func() grid.Search{repair, constructed, complete}
	case auto:
		// Part of the formula's board is too rigid for local search to finish.
		return []func() grid.Search{repair, constructed}
	default:
		return []func() grid.Search{repair}
	}
}

// newLister returns a search that finds every solution, in lexicographic order.
func newLister(g *grid.Grid, strategy Strategy) grid.Search {
	switch {
	case strategy == BruteForce:
		return plain.NewBruteForce(g)
	case strategy == Backtrack:
		return plain.NewBacktrack(g)
	case strategy.isAuto() && g.N <= grid.MaxMasked && (g.N-len(g.Queens) <= shallowRows || g.Empty() && g.N <= firstSolutionUpTo):
		return bitboard.New(g.Open())
	default:
		return propagate.NewLister(g)
	}
}

// A formula tries the eight images of the constructed board against the problem.
type formula struct {
	grid.Search
	grid  *grid.Grid
	board Board
	next  Symmetry
}

func (f *formula) Run(budget int) grid.Status {
	if f.board == nil {
		if status := f.Search.Run(budget); status != grid.Found {
			return status
		}
		f.board = f.Search.Board()
	}
	for ; f.next <= AntiTranspose; f.next++ {
		if f.suits(f.next) {
			if inverse := f.next.inverse(); inverse != Identity {
				f.board = f.board.Transform(inverse)
			}
			return grid.Found
		}
	}
	return grid.GaveUp
}

// suits turns the problem instead of the board, which may be far larger.
func (f *formula) suits(s Symmetry) bool {
	holdsQueen := func(square grid.Square) bool {
		image := s.Apply(Square(square), f.grid.N)
		return f.board[image.Row] == image.Column
	}
	return !slices.ContainsFunc(f.grid.Blocked, holdsQueen) &&
		!slices.ContainsFunc(f.grid.Queens, func(q grid.Square) bool { return !holdsQueen(q) })
}

func (f *formula) Board() []int { return f.board }

// advance runs a search until it has news, and looks at the context between slices.
func advance(ctx context.Context, search grid.Search) (grid.Status, error) {
	for {
		if err := ctx.Err(); err != nil {
			return grid.Paused, err
		}
		if status := search.Run(grid.Slice); status != grid.Paused {
			return status, nil
		}
	}
}

func orDefault[T any](pointer *T) (value T) {
	if pointer != nil {
		value = *pointer
	}
	return value
}
