package sparse

import (
	"context"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// OpenSquares returns the squares of a board of any size that are neither blocked nor attacked, in reading order.
// It returns nil, which never suits, if there are more than MaxRows free rows or the context ends.
func OpenSquares(ctx context.Context, g *grid.Grid) (open []grid.Square) {
	if g.FreeRows() > MaxRows {
		return nil
	}
	meter := grid.NewMeter(ctx)
	rest, blocked := g.Rest(meter), g.Blocked
	for _, row := range rest.Free[0] {
		for _, column := range rest.Free[1] {
			s := grid.Square{Row: int(row), Column: int(column)}
			for len(blocked) > 0 && before(blocked[0], s) && meter.Spend(1) {
				blocked = blocked[1:]
			}
			if (len(blocked) == 0 || blocked[0] != s) && rest.Safe(s) {
				open = append(open, s)
			}
		}
	}
	if meter.Err != nil {
		return nil
	}
	return open
}

func before(a, b grid.Square) bool { return a.Row < b.Row || a.Row == b.Row && a.Column < b.Column }
