package solver

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/join"
	"github.com/nqueens/nqueens/solver/internal/propagate"
)

// Heat is the number of solutions through each square, as far as it has been worked out.
type Heat struct {
	Total    uint64     // all solutions
	Through  [][]uint64 // by row and column
	Fraction float64    // of the squares that are done; the others hold 0
}

// walkedHeat returns the number of solutions up to which it is quicker to visit them all than to join for each square.
func walkedHeat(g *grid.Grid) float64 {
	const atOnce, solutionsPerJoin = 100_000, 8
	joins := join.NewPlan(g.Open()).Joins() * float64(g.FreeRows()) / float64(len(symmetriesOf(g)))
	return max(atOnce, solutionsPerJoin*joins)
}

// MaxHeatSize is the largest board of a [HeatMap], whose answer has n² numbers.
const MaxHeatSize = 4096

// HeatMap counts, for each square, the solutions that have a queen on it. It takes any problem up to [MaxHeatSize]
// that [Count] accepts.
//
// If there are so many solutions that it makes one count for each square, it calls progress, unless that is nil,
// after each count. The map that progress gets goes on changing, so it must be copied to be kept.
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
		err = heat.fill(ctx, g, progress)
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

// fill visits every solution, or counts for each square, which takes as long as a count for each free row.
func (h *Heat) fill(ctx context.Context, g *grid.Grid, progress func(Heat)) error {
	plan, err := choosePlan(g, CountOptions{})
	if err != nil {
		return err
	}
	search := propagate.NewWalker(g, 0, 1)
	if plan.scheme != byPropagation {
		total, err := plan.count(ctx, CountOptions{})
		if total == 0 {
			return err
		}
		if float64(total) > walkedHeat(g) {
			h.Total = total
			return h.countSquares(ctx, g, progress)
		}
		search = newLister(g, Auto)
	}
	return walk(ctx, search, func(b Board) bool {
		h.Total++
		for row, column := range b {
			s := g.Locate(grid.Square{Row: row, Column: column})
			h.Through[s.Row][s.Column]++
		}
		return true
	})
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
			h.Through[image.Row][image.Column], done[image] = count, true
		}
		if h.Fraction = float64(len(done)) / float64(g.N*g.N); progress != nil {
			progress(*h)
		}
	}
	return nil
}

func countThrough(ctx context.Context, g *grid.Grid, s Square) (uint64, error) {
	if !g.IsOpen(grid.Square(s)) {
		return 0, nil
	}
	queens := append(slices.Clone(g.Queens), grid.Square(s))
	slices.SortFunc(queens, grid.Compare)
	return countGrid(ctx, &grid.Grid{N: g.N, Queens: slices.Compact(queens), Blocked: g.Blocked})
}
