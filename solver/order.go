package solver

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// Nth returns the solution of 0-based rank k in lexicographic order, or nil if there are not so many.
func Nth(ctx context.Context, p Problem, k uint64) (Board, error) {
	for board, err := range Solutions(ctx, p, &ListOptions{From: k}) {
		return board, err
	}
	return nil, nil
}

// Rank returns the number of solutions that come before this one. A board that does not solve the problem is invalid input.
func Rank(ctx context.Context, p Problem, board Board) (rank uint64, err error) {
	g, _, err := admit(ctx, p, Auto, listing)
	if err == nil {
		err = checkSolves(ctx, g, board)
	}
	if err == nil {
		g, err = squeeze(ctx, g, Auto, listing)
	}
	if err == nil {
		board = g.Contract(board)
	}
	for row := 0; err == nil && row < len(board); row++ {
		if earlier := g.Narrow(board[:row], 0, board[row]); earlier != nil {
			var count uint64
			count, err = countGrid(ctx, earlier)
			rank += count
		}
	}
	if err != nil {
		return 0, err
	}
	return rank, nil
}

func checkSolves(ctx context.Context, g *grid.Grid, board Board) error {
	if len(board) != g.N {
		return NewError(ErrInvalidInput, "wrong-length", "the board has {value} rows; it must have {n}", "value", len(board), "n", g.N)
	}
	if err := board.Validate(); err != nil {
		return err
	}
	conflicts, err := Conflicts(ctx, g.N, board.Squares())
	if len(conflicts) > 0 {
		return &Error{ErrInvalidInput, conflicts[0].Message()}
	}
	for _, s := range g.Blocked {
		if board[s.Row] == s.Column {
			return queenOnBlocked(s)
		}
	}
	for _, q := range g.Queens {
		if board[q.Row] != q.Column {
			return NewError(ErrInvalidInput, "given-missing", "the board has no queen at ({row}, {column}); it must have every given one",
				"row", q.Row, "column", q.Column)
		}
	}
	return err
}

// Random returns a solution chosen uniformly at random, or nil if there is none. The same seed gives the same
// board everywhere. It takes as long as a few counts; [Solve] with a seed is instant and varied, but not uniform.
func Random(ctx context.Context, p Problem, seed uint64) (Board, error) {
	g, err := admitLeft(ctx, p, Auto, counting)
	if g == nil {
		return nil, err
	}
	total, err := countGrid(ctx, g)
	if total == 0 {
		return nil, err
	}
	at := position{skip: below(total, seed)}
	if g.FreeRows() <= seekRows {
		if at, err = descend(ctx, g, nil, total, at.skip); err != nil {
			return nil, err
		}
	}
	return first(ctx, g.Under(at.prefix), at.skip)
}

// below draws without bias. It uses the generator's own output, which, unlike that of rand.Rand, is frozen.
func below(limit, seed uint64) uint64 {
	source, mask := rand.NewPCG(seed, 0), ^uint64(0)>>bits.LeadingZeros64(limit)
	for {
		if drawn := source.Uint64() & mask; drawn < limit {
			return drawn
		}
	}
}

// first walks to the solution that follows skip others, and returns it as a whole board, or nil if there is none.
func first(ctx context.Context, g *grid.Grid, skip uint64) (Board, error) {
	search := newLister(g, Auto)
	err := walk(ctx, search, func(Board) bool { skip--; return skip != ^uint64(0) })
	if errors.Is(err, errEnough) {
		return g.Expand(search.Board()), nil
	}
	return nil, err
}
