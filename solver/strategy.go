package solver

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/join"
	"github.com/nqueens/nqueens/solver/internal/propagate"
)

// A Strategy names a way to search. The zero value means [Auto].
type Strategy string

const (
	// Auto picks the fastest engine for the question.
	Auto Strategy = "auto"
	// BruteForce builds each of the n^n boards whole, and only then checks it.
	BruteForce Strategy = "brute-force"
	// Backtrack goes row by row, and abandons a branch at its first conflict.
	Backtrack Strategy = "backtrack"
	// Propagate strikes out the squares that each queen rules out, and branches where
	// the fewest are left. It proves impossibility on boards far too large for Backtrack.
	Propagate Strategy = "propagate"
	// MinConflicts puts down all the queens, and moves them until none is attacked.
	// It finds one solution or gives up: it can neither list nor count.
	MinConflicts Strategy = "min-conflicts"
	// Construct writes down one solution from a formula, for every n but 2 and 3. It gives up unless that board,
	// or a turn or reflection of it, has the given queens and avoids the blocked squares.
	Construct Strategy = "construct"
)

// Strategies returns every strategy.
func Strategies() []Strategy {
	return []Strategy{Auto, BruteForce, Backtrack, Propagate, MinConflicts, Construct}
}

// ParseStrategy returns the strategy with this name.
func ParseStrategy(name string) (Strategy, error) {
	if slices.Contains(Strategies(), Strategy(name)) {
		return Strategy(name), nil
	}
	var names []string
	for _, s := range Strategies() {
		names = append(names, string(s))
	}
	return "", NewError(ErrInvalidInput, "unknown-strategy", "strategy is {value}; it must be one of {choices}",
		"value", strconv.Quote(name), "choices", strings.Join(names, ", "))
}

// Limits gives the largest n that a strategy accepts for each kind of question, or 0 if it cannot answer it.
//
// For [Auto] and [Propagate], Solve and Constrained limit the number of rows without a given queen instead, and n
// may be up to [MaxSize]. These two also answer a problem past their limits if [Explain] has a reason for it.
type Limits struct {
	Solve       int
	List, Count int // on the empty board
	// Constrained replaces List and Count for a problem with given queens or blocked squares. A count is still
	// refused if it is estimated to take longer than that of the strategy's largest empty board.
	Constrained int
}

// Limits returns the strategy's limits, which are all zero if the strategy is unknown.
func (s Strategy) Limits() Limits {
	switch s {
	case "", Auto:
		return Limits{Solve: MaxSize, List: 32, Count: join.MaxFreeRows, Constrained: propagate.MaxSize}
	case BruteForce:
		return Limits{Solve: 10, List: 10, Count: 10, Constrained: 10}
	case Backtrack:
		return Limits{Solve: 32, List: 32, Count: 18, Constrained: 32}
	case Propagate:
		return Limits{Solve: propagate.MaxSize, List: 32, Count: 18, Constrained: propagate.MaxSize}
	case MinConflicts, Construct:
		return Limits{Solve: MaxSize}
	default:
		return Limits{}
	}
}

// A question is what a caller wants of a problem. Its value is the verb that messages use.
type question string

const (
	solving  question = "solve"
	listing  question = "list"
	counting question = "count"
)

func (s Strategy) accepts(p Problem, q question) error {
	s, err := ParseStrategy(s.name())
	if err != nil {
		return err
	}
	limits := s.Limits()
	limit := limits.Count
	switch {
	case q == solving:
		limit = limits.Solve
	case len(p.Queens)+len(p.Blocked) > 0:
		limit = limits.Constrained
	case q == listing:
		limit = limits.List
	}
	if s.deduces() && len(p.Queens)+len(p.Blocked) > 0 {
		limit = MaxSize // squeeze limits the free rows
	}
	switch {
	case limit == 0:
		return NewError(ErrInvalidInput, "strategy-finds-one", `strategy is "{strategy}", which finds only one solution; to {question} it must be auto, brute-force, backtrack or propagate`,
			"strategy", string(s), "question", string(q))
	case p.N > limit:
		return sizeTooLarge(p.N, limit, s, q)
	default:
		return nil
	}
}

func sizeTooLarge(n, limit int, s Strategy, q question) error {
	return NewError(ErrTooLarge, "size-too-large", "n is {value}; it must be at most {limit} to {question} with {strategy}",
		"value", n, "limit", limit, "question", string(q), "strategy", s.name())
}

func (s Strategy) name() string { return string(cmp.Or(s, Auto)) }

func (s Strategy) isAuto() bool { return s == Auto || s == "" }

// deduces reports whether the strategy reasons before it searches. The others do just what their names say.
func (s Strategy) deduces() bool { return s.isAuto() || s == Propagate }
