package solver

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// Heat is the number of solutions through each square, as far as it has been worked out.
type Heat struct {
	Total    uint64     // all solutions
	Through  [][]uint64 // by row and column
	Fraction float64    // of the squares that are done; the others hold 0
}

// walkedHeat is the number of solutions up to which it is quicker to visit them all than to count for each square.
const walkedHeat = 100_000

// MaxHeatSize is the largest board of a [HeatMap], whose answer has n² numbers.
const MaxHeatSize = 4096

// HeatMap counts the solutions through each square, for any problem up to [MaxHeatSize] that [Count] accepts.
// It calls progress, if that is not nil, as the map fills; the map there is only lent.
func HeatMap(ctx context.Context, p Problem, progress func(Heat)) (Heat, error) {
	g, err := admitLeft(ctx, p, Auto, counting)
	if err != nil {
		return Heat{}, err
	}
	if p.N > MaxHeatSize {
		return Heat{}, NewError(ErrTooLarge, "heat-too-large", "n is {value}; it must be at most {limit} for a heat map", "value", p.N, "limit", MaxHeatSize)
	}
	heat := Heat{Through: slices.Collect(slices.Chunk(make([]uint64, p.N*p.N), p.N))}
	if g != nil {
		heat.Total, err = countGrid(ctx, g)
	}
	if heat.Total > walkedHeat {
		err = heat.countSquares(ctx, g, progress)
	} else if heat.Total > 0 {
		err = walk(ctx, newLister(g, Auto), func(b Board) bool {
			for row, column := range b {
				*heat.at(g, Square{row, column})++
			}
			return true
		})
	}
	if err != nil {
		return Heat{}, err
	}
	for _, queen := range p.Queens {
		heat.Through[queen.Row][queen.Column] = heat.Total
	}
	heat.Fraction = 1
	return heat, nil
}

// at returns the number for a square of g, which may be squeezed.
func (h *Heat) at(g *grid.Grid, s Square) *uint64 {
	whole := g.Locate(grid.Square(s))
	return &h.Through[whole.Row][whole.Column]
}

// countSquares makes one count for each family of squares that the problem's symmetries map to each other.
func (h *Heat) countSquares(ctx context.Context, g *grid.Grid, progress func(Heat)) error {
	symmetries, done := symmetriesOf(g), map[Square]bool{}
	for i := range g.N * g.N {
		s := Square{i / g.N, i % g.N}
		if done[s] {
			continue
		}
		count, err := countThrough(ctx, g, s)
		if err != nil {
			return err
		}
		for _, symmetry := range symmetries {
			image := symmetry.Apply(s, g.N)
			*h.at(g, image), done[image] = count, true
		}
		if h.Fraction = float64(len(done)) / float64(g.N*g.N); progress != nil {
			progress(*h)
		}
	}
	return nil
}

func countThrough(ctx context.Context, g *grid.Grid, s Square) (uint64, error) {
	attacks := func(q grid.Square) bool {
		_, attack := Attack(Square(g.Locate(q)), Square(g.Locate(grid.Square(s))))
		return attack
	}
	if g.IsBlocked(s.Row, s.Column) || slices.ContainsFunc(g.Queens, attacks) {
		return 0, nil
	}
	queens := append(slices.Clone(g.Queens), grid.Square(s))
	slices.SortFunc(queens, grid.Compare)
	return countGrid(ctx, &grid.Grid{N: g.N, Queens: slices.Compact(queens), Blocked: g.Blocked, Frame: g.Frame})
}
