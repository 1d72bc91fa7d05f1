package solver

import (
	"context"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// An Outcome is how a search ended.
type Outcome int

const (
	// Undetermined means that the search stopped without an answer. It always comes with an error.
	Undetermined Outcome = iota
	// Solved means that a solution was found.
	Solved
	// Impossible means that there is proved to be no solution.
	Impossible
)

// String returns the outcome's name in lower case.
func (o Outcome) String() string { return [...]string{"undetermined", "solved", "impossible"}[o] }

// A Result is the answer of [Solve].
type Result struct {
	Outcome  Outcome
	Board    Board     // nil unless the outcome is Solved
	Conflict *Conflict // two given queens that attack each other, if that is why it is Impossible
	Work     Work
	Reason   *Reason // why it is Impossible, if there is a short reason; see [Explain]
}

// Work counts the effort of a search. Each strategy fills the counters that apply to it.
type Work struct {
	Boards  uint64 // whole boards built and checked
	Tries   uint64 // squares considered for a queen
	Placed  uint64 // queens put down
	Removed uint64 // queens taken back
}

func (w *Work) add(more grid.Work) {
	*w = Work{w.Boards + more.Boards, w.Tries + more.Tries, w.Placed + more.Placed, w.Removed + more.Removed}
}

// SolveOptions adjust [Solve]. A nil pointer means the defaults.
type SolveOptions struct {
	Strategy Strategy
	// Seed, if set, varies the board of [Auto], [Propagate] and [MinConflicts]. The same
	// problem, strategy and seed give the same board on every platform.
	// With no seed, Auto gives the lexicographically first solution up to n=20.
	Seed *uint64
}

// Solve finds one solution, or proves that there is none, which is an answer and no error.
// A strategy that gives up returns an error of kind [ErrUndetermined].
func Solve(ctx context.Context, p Problem, options *SolveOptions) (Result, error) {
	o := orDefault(options)
	g, conflict, err := admit(ctx, p, o.Strategy, solving)
	if err != nil {
		return Result{}, err
	}
	if conflict != nil || o.Strategy.deduces() {
		switch reason, err := explain(ctx, g, conflict); {
		case err != nil:
			return Result{}, err
		case reason != nil:
			return Result{Outcome: Impossible, Conflict: conflict, Reason: reason}, nil
		}
	}

	var result Result
	for _, newSearch := range finders(ctx, g, o.Strategy, o.Seed) {
		search, err := newSearch()
		if err != nil {
			return result, err
		}
		status, err := advance(ctx, search)
		result.Work.add(search.Work())
		switch status {
		case grid.GaveUp:
			continue
		case grid.Found:
			result.Outcome, result.Board = Solved, search.Board()
		case grid.Exhausted:
			result.Outcome = Impossible
			if !o.Strategy.deduces() {
				result.Reason, _ = explain(ctx, g, nil) // the answer stands, even if the context ends here
			}
		}
		return result, err
	}
	return result, NewError(ErrUndetermined, "gave-up", "the search gave up, so there may still be a solution; propagate can settle that where up to {limit} rows have no given queen",
		"limit", Propagate.Limits().Solve)
}
