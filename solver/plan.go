package solver

import (
	"context"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A Plan cuts a count into small, numbered, repeatable tasks, which may run in
// any order and on any machine, though consecutive tasks run fastest on one
// [Counter]. A Plan never changes, and is safe for concurrent use.
//
// Low-level: it is for programs that save or share out a count. [Count] needs none.
type Plan struct {
	grid     *grid.Grid
	distinct bool
	scheme   scheme
	terms    []term
	divisor  uint64
	share    share
}

// NewPlan returns the plan that [Count] would follow.
//
// Low-level: see [Plan].
func NewPlan(ctx context.Context, p Problem, options *CountOptions) (*Plan, error) {
	o := orDefault(options)
	g, conflict, err := admit(ctx, p, o.Strategy, counting)
	switch {
	case err != nil:
		return nil, err
	case conflict != nil:
		return zeroPlan(g, o.Distinct, byConflict, 1), nil
	}
	switch left, err := whatIsLeft(ctx, g, o.Strategy, counting); {
	case err != nil:
		return nil, err
	case left == nil:
		return zeroPlan(g, o.Distinct, byPropagation, 1), nil
	default:
		return choosePlan(left, o)
	}
}

// zeroPlan is for a board that is known to have no solution, so that no task has anything to do.
func zeroPlan(g *grid.Grid, distinct bool, s scheme, tasks uint64) *Plan {
	return &Plan{g, distinct, s, nil, 1, newShare(tasks, Shard{1, 1})}
}

func choosePlan(g *grid.Grid, o CountOptions) (*Plan, error) {
	s, parts, err := chooseScheme(g, o.Strategy)
	if err != nil {
		return nil, err
	}
	if s == byJoin && o.Distinct && wastesTurns(g) {
		s = byJoinOfRest
	}
	return newPlan(g, o.Distinct, s, parts), nil
}

// newPlan follows Burnside's lemma: the number of classes is the mean, over the symmetries, of the
// solutions that each leaves unchanged. It returns nil if the scheme cannot count the board.
func newPlan(g *grid.Grid, distinct bool, s scheme, parts uint64) *Plan {
	symmetries := []Symmetry{Identity}
	if distinct && g.Whole().N > 1 {
		symmetries = symmetriesOf(g)
	}
	terms := s.terms(g, symmetries, parts)
	if terms == nil {
		return nil
	}
	var tasks uint64
	for _, t := range terms {
		tasks += t.tasks
	}
	return &Plan{g.Whole(), distinct, s, terms, uint64(len(symmetries)), newShare(max(tasks, 1), Shard{1, 1})}
}

// Problem returns what is counted, with its squares sorted and free of repeats.
func (p *Plan) Problem() Problem {
	return Problem{p.grid.N, squaresOf(p.grid.Queens), squaresOf(p.grid.Blocked)}
}

func squaresOf(list []grid.Square) (copied []Square) {
	for _, s := range list {
		copied = append(copied, Square(s))
	}
	return copied
}

// Distinct reports whether the plan counts solutions that are turns or reflections of each other as one.
func (p *Plan) Distinct() bool { return p.distinct }

// Impossible reports whether the planning has already proved that there is no solution.
func (p *Plan) Impossible() bool { return p.terms == nil }

// Tasks returns the number of tasks, which is below 2^53. Only a shard can have none.
func (p *Plan) Tasks() uint64 { return p.share.tasks }

// Divisor returns the number by which the sum of all the tasks' results must be divided to give the count. It is
// 1, except in a distinct count, where it is usually the number of the problem's symmetries.
//
// Low-level: it is for schedulers that add up tasks themselves.
func (p *Plan) Divisor() uint64 { return p.divisor }
