package solver

import (
	"context"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/propagate"
)

// briefSlices is how long a board is searched before it is listed or counted: about a fifth of a second.
const briefSlices = 512

// admitLeft admits a problem to list or count, and returns what is left of its board.
// That is nil if there is plainly no solution.
func admitLeft(ctx context.Context, p Problem, strategy Strategy, q question) (*grid.Grid, error) {
	g, conflict, err := admit(ctx, p, strategy, q)
	if err != nil || conflict != nil {
		return nil, err
	}
	return whatIsLeft(ctx, g, strategy, q)
}

// whatIsLeft returns nil if the strategy can tell at once that there is no solution, however large the board.
func whatIsLeft(ctx context.Context, g *grid.Grid, strategy Strategy, q question) (*grid.Grid, error) {
	if !strategy.deduces() {
		return squeeze(ctx, g, strategy, q)
	}
	if reason, err := explain(ctx, g, nil); reason != nil || err != nil {
		return nil, err
	}
	left, err := squeeze(ctx, g, strategy, q)
	if err != nil || g.Empty() || g.FreeRows() <= alwaysJoinRows {
		return left, err
	}
	// A search for one solution is free to choose its forks, and may end at once where a count or a list would not.
	search, status := propagate.NewWary(left), grid.Paused
	for i := 0; i < briefSlices && status == grid.Paused && err == nil; i++ {
		status, err = search.Run(grid.Slice), ctx.Err()
	}
	if status == grid.Exhausted || err != nil {
		return nil, err
	}
	return left, nil
}

// squeeze takes out the rows and columns of the given queens, and refuses a board that has too many others.
func squeeze(ctx context.Context, g *grid.Grid, strategy Strategy, q question) (*grid.Grid, error) {
	switch limit := Propagate.Limits().Constrained; {
	case g.FreeRows() <= limit:
		return g.Squeeze(ctx)
	case len(g.Queens) == 0:
		return nil, sizeTooLarge(g.N, limit, strategy, q)
	default:
		return nil, NewError(ErrTooLarge, "too-many-free-rows", "{value} rows have no given queen; it must be at most {limit} to {question} with {strategy}",
			"value", g.FreeRows(), "limit", limit, "question", string(q), "strategy", strategy.name())
	}
}
