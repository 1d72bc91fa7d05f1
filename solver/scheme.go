package solver

import (
	"math"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/join"
	"github.com/nqueens/nqueens/solver/internal/propagate"
	"github.com/nqueens/nqueens/solver/internal/turn"
)

// A scheme names one way to cut a count into tasks. Checkpoints store the name, so the result of
// each task under it must never change. A new way to cut gets a new name, beside the old ones.
type scheme string

const (
	// byConflict is for given queens that attack each other.
	byConflict scheme = "conflict-1"
	byJoin     scheme = "join-2"
	// byJoinOfRest differs from byJoin only in the tasks that count the solutions which a half turn leaves unchanged.
	byJoinOfRest scheme = "join-2-rest"
	// byJoinWithoutArms is never chosen, but its checkpoints can be finished.
	byJoinWithoutArms scheme = "join-1"
	byPropagation     scheme = "propagate-1"
	byBacktrack       scheme = "backtrack-1"
	byBruteForce      scheme = "brute-force-1"
)

const (
	// A join of so few rows is over before a walk could be estimated.
	alwaysJoinRows = 12
	// So few joins take about as long as a walk takes to estimate.
	fewJoins = 2000
	// A walk visits about this many nodes in the time of the smallest join.
	nodesPerJoin = 4
	// So many idle tasks of a half turn take a tenth of the time of a join.
	turnsPerJoin = 4
	// A walk of more nodes than this would outlast the count of the empty 27×27 board.
	hopelessNodes = 1e15
	// Likewise for the strategies that count the empty board only up to 18×18.
	hopelessPlainNodes = 1e10
	nodesPerTask       = 1e4
	// maxParts is more than a walk that is not hopeless needs.
	maxParts = 1 << 40
)

// chooseScheme returns the quickest scheme for the strategy and, for byPropagation, its number of parts.
// Stored checkpoints do not depend on this choice.
func chooseScheme(g *grid.Grid, strategy Strategy) (s scheme, parts uint64, err error) {
	switch {
	case !strategy.isAuto() && g.Whole().N > strategy.Limits().Count && propagate.Estimate(g) > hopelessPlainNodes:
		return "", 0, tooOpen(g)
	case strategy == BruteForce:
		return byBruteForce, 0, nil
	case strategy == Backtrack:
		return byBacktrack, 0, nil
	}

	joins := math.Inf(1)
	if strategy.isAuto() && joinable(g) {
		if g.Empty() || g.FreeRows() <= alwaysJoinRows {
			return byJoin, 0, nil
		}
		if joins = join.NewPlan(g.Open()).Joins(); joins < fewJoins {
			return byJoin, 0, nil
		}
	}
	nodes := propagate.Estimate(g)
	switch {
	case joins < nodes/nodesPerJoin:
		return byJoin, 0, nil
	case nodes > hopelessNodes:
		return "", 0, tooOpen(g)
	}
	_, exponent := math.Frexp(nodes / nodesPerTask)
	return byPropagation, 1 << max(exponent, 0), nil
}

// wastesTurns reports whether byJoin would spend most of a distinct count on half turns in rows that have no choice.
func wastesTurns(g *grid.Grid) bool {
	return !g.Empty() && slices.Contains(symmetriesOf(g), Rotate180) &&
		float64(turn.Half(g.Open()).Tasks()) > turnsPerJoin*join.NewPlan(g.Open()).Joins()
}

func joinable(g *grid.Grid) bool {
	return g.Whole().N <= join.MaxSize && g.FreeRows() <= join.MaxFreeRows || g.Empty() && g.N <= join.MaxEmptySize
}

func tooOpen(g *grid.Grid) error {
	return NewError(ErrTooLarge, "too-open", "this {n}×{n} board leaves too many choices to count; it must have more squares given or blocked", "n", g.Whole().N)
}

// terms returns terms whose sum counts each solution once for each of the symmetries that leaves
// it unchanged. It returns nil if the scheme is unknown or cannot count the board.
func (s scheme) terms(g *grid.Grid, symmetries []Symmetry, parts uint64) []term {
	switch {
	case s == byJoin && joinable(g):
		return joining(join.NewPlan(g.Open()), turn.Half, g, symmetries)
	case s == byJoinOfRest && joinable(g):
		return joining(join.NewPlan(g.Open()), turn.HalfOfRest, g, symmetries)
	case s == byJoinWithoutArms && joinable(g):
		return joining(join.NewPlanWithoutArms(g.Open()), turn.Half, g, symmetries)
	case s == byPropagation && parts >= 1 && parts <= maxParts:
		return []term{propagating(g, symmetries, parts)}
	case s == byBacktrack && g.N <= Backtrack.Limits().Constrained:
		return []term{byFirstRows(g, symmetries, Backtrack)}
	case s == byBruteForce && g.N <= BruteForce.Limits().Constrained:
		return []term{byFirstRows(g, symmetries, BruteForce)}
	default:
		return nil
	}
}
