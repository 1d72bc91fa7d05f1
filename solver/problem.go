package solver

import (
	"cmp"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A Problem asks for N queens on an N×N board, no two in one row, column or diagonal.
type Problem struct {
	N int
}

// A Board holds the column of the queen in each row. Both count from 0, and row 0 is on top.
type Board []int

// A question is what a caller wants of a problem. Its value is the verb that messages use.
type question string

const (
	solving  question = "solve"
	listing  question = "list"
	counting question = "count"
)

// admit is the one gate for all input: what passes it cannot fail later.
func admit(p Problem, strategy Strategy, q question) (*grid.Grid, error) {
	strategy, err := ParseStrategy(string(cmp.Or(strategy, Auto)))
	if err != nil {
		return nil, err
	}
	if p.N < 1 {
		return nil, NewError(ErrInvalidInput, "size-too-small", "n is {value}; it must be a whole number of at least 1", "value", p.N)
	}
	limits := strategy.Limits()
	if limit := map[question]int{solving: limits.Solve, listing: limits.List, counting: limits.Count}[q]; p.N > limit {
		return nil, NewError(ErrTooLarge, "size-too-large", "n is {value}; it must be at most {limit} to {question} with {strategy}",
			"value", p.N, "limit", limit, "question", string(q), "strategy", string(strategy))
	}
	return &grid.Grid{N: p.N}, nil
}
