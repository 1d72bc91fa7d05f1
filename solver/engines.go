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
	"github.com/nqueens/nqueens/solver/internal/sparse"
)

const (
	// Up to this size, Auto without a seed gives the lexicographically first solution.
	firstSolutionUpTo = 20
	// Up to this many free rows, a complete search answers as quickly as a local one, and never in vain.
	completeFirstUpTo = 64
)

// A finder builds a search for one solution of the whole board.
type finder func() (grid.Search, error)

// finders returns the searches to try in turn for one solution. Each is built only if the one before gave up.
// Links name boards by their seeds, so a search that is added must not come before those of a seed.
func finders(ctx context.Context, g *grid.Grid, strategy Strategy, seed *uint64) []finder {
	complete := func() (grid.Search, error) { return newComplete(ctx, g, strategy, seed) }
	inOrder := func() (grid.Search, error) { return newLister(g, strategy), nil }
	repair := func() (grid.Search, error) { return local.New(g, orDefault(seed)), nil }
	constructed := func() (grid.Search, error) { return &formula{Search: construct.New(g.N), grid: g}, nil }
	auto := strategy.isAuto()
	switch {
	case strategy == BruteForce, strategy == Backtrack, auto && seed == nil && g.N <= firstSolutionUpTo:
		return []finder{inOrder}
	case strategy == Construct, auto && seed == nil && g.Empty():
		return []finder{constructed}
	case strategy == Propagate, auto && !g.Empty() && (g.N <= completeFirstUpTo || seed == nil && g.FreeRows() <= completeFirstUpTo):
		return []finder{complete}
	case !auto:
		return []finder{repair}
	}
	// Part of the formula's board is too rigid for local search to finish, so that is spared where most queens are given.
	quick := []finder{repair, constructed}
	if seed == nil && 2*g.FreeRows() < g.N {
		slices.Reverse(quick)
	}
	if g.FreeRows() > propagate.MaxSize {
		return quick
	}
	return append(quick, complete)
}

// newComplete returns a search that finds a solution or proves that there is none.
func newComplete(ctx context.Context, g *grid.Grid, strategy Strategy, seed *uint64) (grid.Search, error) {
	open := sparse.OpenSquares(ctx, g)
	isSparse := sparse.Suits(g.FreeRows(), open)
	if isSparse && seed == nil {
		return sparse.New(g.Start(), open), nil
	}
	switch left, err := squeeze(ctx, g, strategy, solving); {
	case err != nil:
		return nil, err
	case seed == nil:
		return expanding{propagate.NewWary(left), left}, nil
	case g.Empty():
		return propagate.New(g, *seed), nil
	case isSparse:
		return expanding{&doubted{propagate.New(left, *seed), sparse.New(g.Start(), open)}, left}, nil
	default:
		return expanding{&doubted{propagate.New(left, *seed), propagate.NewWary(left)}, left}, nil
	}
}

// doubted takes turns between a seed's own search and a refuter, which is quicker to prove that there is no solution.
type doubted struct {
	grid.Search
	refuter grid.Search // nil once it has found a solution
}

func (d *doubted) Run(budget int) grid.Status {
	status := d.Search.Run(budget)
	if status != grid.Paused || d.refuter == nil {
		return status
	}
	switch d.refuter.Run(budget) {
	case grid.Exhausted:
		return grid.Exhausted
	case grid.Found:
		d.refuter = nil
	}
	return grid.Paused
}

// expanding gives the solutions of a squeezed grid as whole boards.
type expanding struct {
	grid.Search
	grid *grid.Grid
}

func (e expanding) Board() []int { return e.grid.Expand(e.Search.Board()) }

// newLister returns a search that finds every solution, in lexicographic order.
func newLister(g *grid.Grid, strategy Strategy) grid.Search {
	switch {
	case strategy == BruteForce:
		return plain.NewBruteForce(g)
	case strategy == Backtrack:
		return plain.NewBacktrack(g)
	case strategy == Propagate:
		return propagate.NewLister(g)
	case g.Empty() && g.N <= firstSolutionUpTo:
		return bitboard.New(g.Open())
	default:
		return propagate.NewQuickLister(g)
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
