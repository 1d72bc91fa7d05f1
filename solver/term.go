package solver

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/join"
	"github.com/nqueens/nqueens/solver/internal/propagate"
	"github.com/nqueens/nqueens/solver/internal/shuffle"
	"github.com/nqueens/nqueens/solver/internal/turn"
)

// A term is one engine's share of a count's sum, cut into tasks.
type term struct {
	tasks     uint64
	weight    uint64
	newWorker func() worker
}

// A worker runs tasks of its term. It fails only when the context ends.
type worker func(ctx context.Context, task uint64) (uint64, error)

// joining adds, to the count of all solutions, those that each turn leaves unchanged. No reflection leaves one unchanged.
func joining(all *join.Plan, half func(grid.Masks) *turn.Plan, g *grid.Grid, symmetries []Symmetry) []term {
	terms := []term{{all.Tasks(), 1, func() worker { return all.NewWorker().Count }}}
	add := func(weight uint64, unchanged *turn.Plan) {
		terms = append(terms, term{unchanged.Tasks(), weight, func() worker { return unchanged.Count }})
	}
	if slices.Contains(symmetries, Rotate180) {
		add(1, half(g.Open()))
	}
	if slices.Contains(symmetries, Rotate90) {
		add(2, turn.Quarter(g.Open())) // and as many for Rotate270
	}
	return terms
}

func propagating(g *grid.Grid, symmetries []Symmetry, parts uint64) term {
	return walking(g, symmetries, parts, func(part uint64) grid.Search { return propagate.NewWalker(g, part, parts) })
}

// byFirstRows has a task for each way to fill the first rows. It fills one more for every three free rows.
func byFirstRows(g *grid.Grid, symmetries []Symmetry, strategy Strategy) term {
	const enough = 1 << 16
	open, start := g.Open(), g.Start()
	var choices [][]int
	prefixes := uint64(1)
	for wanted := max((g.N-len(g.Queens)-4)/3, 1); wanted > 0 && prefixes < enough && len(choices) < g.N; {
		row := len(choices)
		choices = append(choices, open.Columns(row))
		prefixes *= uint64(len(choices[row]))
		if start[row] < 0 {
			wanted--
		}
	}
	return walking(g, symmetries, max(prefixes, 1), func(number uint64) grid.Search {
		var prefix []int
		for _, columns := range choices {
			count := uint64(len(columns))
			if count == 0 || !slices.Contains(g.Choices(prefix), columns[number%count]) {
				return nil
			}
			prefix, number = append(prefix, columns[number%count]), number/count
		}
		return newLister(g.Under(prefix), strategy)
	})
}

// walking visits the solutions one by one. A part's search may be nil, if it plainly has none.
func walking(g *grid.Grid, symmetries []Symmetry, parts uint64, newSearch func(part uint64) grid.Search) term {
	order := shuffle.New(parts)
	return term{parts, 1, func() worker {
		classes := newGroup(symmetries, g.N)
		return func(ctx context.Context, task uint64) (count uint64, err error) {
			if search := newSearch(order.At(task)); search != nil {
				err = walk(ctx, search, func(b Board) bool { count += classes.keeping(b); return true })
			}
			return count, err
		}
	}}
}
