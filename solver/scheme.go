package solver

import (
	"context"
	"math"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/join"
	"github.com/nqueens/nqueens/solver/internal/propagate"
	"github.com/nqueens/nqueens/solver/internal/shuffle"
	"github.com/nqueens/nqueens/solver/internal/turn"
)

// A scheme is one way to cut a count, or a term of it, into tasks.
type scheme struct {
	tasks     uint64
	weight    uint64
	newWorker func() worker
}

// A worker runs tasks of its scheme. It fails only when the context ends.
type worker func(ctx context.Context, task uint64) (uint64, error)

const (
	// A join of so few rows is over before a walk could be estimated.
	alwaysJoinRows = 12
	// So few joins take about a second, and beat a walk unless many squares are blocked.
	fewJoins = 1e5
	// A walk visits about this many nodes in the time of the smallest join.
	nodesPerJoin = 4
	// A walk of more nodes than this would outlast the count of the empty 27×27 board.
	hopelessNodes = 1e15
	// Likewise for the strategies that count the empty board only up to 18×18.
	hopelessPlainNodes = 1e10
	nodesPerTask       = 1e4
)

// schemesFor returns terms whose sum counts each solution once for each of the symmetries that leaves it unchanged.
func schemesFor(g *grid.Grid, strategy Strategy, symmetries []Symmetry) ([]scheme, error) {
	if !strategy.isAuto() && g.N > strategy.Limits().Count && propagate.Estimate(g) > hopelessPlainNodes {
		return nil, tooOpen(g)
	}
	if strategy == BruteForce || strategy == Backtrack {
		return []scheme{walking(g, symmetries, uint64(g.N), func(task uint64) grid.Search {
			if slices.Contains(g.Choices(nil), int(task)) {
				return newLister(g.Under([]int{int(task)}), strategy)
			}
			return nil
		})}, nil
	}

	var joined *join.Plan
	if strategy.isAuto() && g.N <= join.MaxSize && g.N-len(g.Queens) <= join.MaxFreeRows {
		joined = join.NewPlan(g.Open())
		if g.Empty() || g.N-len(g.Queens) <= alwaysJoinRows || len(g.Blocked) <= g.N && joined.Joins() < fewJoins {
			return joining(g, symmetries, joined), nil
		}
	}
	nodes := propagate.Estimate(g)
	switch {
	case joined != nil && joined.Joins() < nodes/nodesPerJoin:
		return joining(g, symmetries, joined), nil
	case nodes > hopelessNodes:
		return nil, tooOpen(g)
	}
	_, exponent := math.Frexp(nodes / nodesPerTask)
	parts := shuffle.New(1 << min(max(exponent, 0), 30))
	return []scheme{walking(g, symmetries, parts.Len(), func(task uint64) grid.Search {
		return propagate.NewWalker(g, parts.At(task), parts.Len())
	})}, nil
}

func tooOpen(g *grid.Grid) error {
	return NewError(ErrTooLarge, "too-open", "this {n}×{n} board leaves too many choices to count; it must have more squares given or blocked", "n", g.N)
}

// joining adds, to the count of all solutions, those that each turn leaves unchanged. No reflection leaves one unchanged.
func joining(g *grid.Grid, symmetries []Symmetry, plan *join.Plan) []scheme {
	schemes := []scheme{{plan.Tasks(), 1, func() worker { return plan.NewWorker().Count }}}
	add := func(weight uint64, unchanged *turn.Plan) {
		schemes = append(schemes, scheme{unchanged.Tasks(), weight, func() worker { return unchanged.Count }})
	}
	if slices.Contains(symmetries, Rotate180) {
		add(1, turn.Half(g.Open()))
	}
	if slices.Contains(symmetries, Rotate90) {
		add(2, turn.Quarter(g.Open())) // and as many for Rotate270
	}
	return schemes
}

// walking visits the solutions one by one. A task's search may be nil, if it plainly has none.
func walking(g *grid.Grid, symmetries []Symmetry, tasks uint64, newSearch func(task uint64) grid.Search) scheme {
	return scheme{tasks, 1, func() worker {
		classes := newGroup(symmetries, g.N)
		return func(ctx context.Context, task uint64) (count uint64, err error) {
			if search := newSearch(task); search != nil {
				err = walk(ctx, search, func(b Board) bool { count += classes.keeping(b); return true })
			}
			return count, err
		}
	}}
}
