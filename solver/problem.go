package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// MaxSize is the largest n that any call accepts.
const MaxSize = 10_000_000

// A Problem asks for N queens on an N×N board, no two in one row, column or diagonal.
type Problem struct {
	N int
	// Queens are part of every solution. If two of them attack each other, there is none.
	Queens []Square
	// Blocked squares may not hold a queen. Attacks pass through them.
	Blocked []Square
}

// Validate returns an error if N is out of range, a square is off the board, or a queen stands on a blocked square.
func (p Problem) Validate() error {
	_, err := p.grid(context.Background())
	return err
}

func (p Problem) grid(ctx context.Context) (*grid.Grid, error) {
	if err := cmp.Or(checkSquares("queen", p.Queens, p.N), checkSquares("blocked square", p.Blocked, p.N)); err != nil {
		return nil, err
	}
	g := &grid.Grid{N: p.N, Queens: sortedSet(ctx, p.Queens), Blocked: sortedSet(ctx, p.Blocked)}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, q := range g.Queens {
		if g.IsBlocked(q.Row, q.Column) {
			return nil, queenOnBlocked(q)
		}
	}
	return g, nil
}

func queenOnBlocked(s grid.Square) error {
	return NewError(ErrInvalidInput, "queen-on-blocked", "the queen at ({row}, {column}) is on a blocked square; it must be on a free one",
		"row", s.Row, "column", s.Column)
}

// sortedSet gives up, with a useless result, when the context ends: millions of squares take seconds to sort.
func sortedSet(ctx context.Context, squares []Square) []grid.Square {
	set := make([]grid.Square, len(squares))
	for i, s := range squares {
		set[i] = grid.Square(s)
	}
	compared, stopped := 0, false
	slices.SortFunc(set, func(a, b grid.Square) int {
		if compared++; stopped || compared%grid.Slice == 0 && ctx.Err() != nil {
			stopped = true
			return 0
		}
		return grid.Compare(a, b)
	})
	return slices.Compact(set)
}

func checkSize(n int) error {
	switch {
	case n < 1:
		return NewError(ErrInvalidInput, "size-too-small", "n is {value}; it must be a whole number of at least 1", "value", n)
	case n > MaxSize:
		return NewError(ErrTooLarge, "size-past-all", "n is {value}; it must be at most {limit}", "value", n, "limit", MaxSize)
	default:
		return nil
	}
}

func checkSquares(what string, squares []Square, n int) error {
	err := checkSize(n)
	for i := 0; i < len(squares) && err == nil; i++ {
		err = checkSquare(what, squares[i], n)
	}
	return err
}

func checkSquare(what string, s Square, n int) error {
	if min(s.Row, s.Column) >= 0 && max(s.Row, s.Column) < n {
		return nil
	}
	return NewError(ErrInvalidInput, "off-the-board", "the {what} at ({row}, {column}) is off the board; row and column must be from 0 to {last}",
		"what", what, "row", s.Row, "column", s.Column, "last", n-1)
}

// admit is the one gate for all input: what passes it cannot fail later. If two
// given queens attack each other it returns them, and no engine may see the grid.
func admit(ctx context.Context, p Problem, strategy Strategy, q question) (*grid.Grid, *Conflict, error) {
	if err := strategy.accepts(p, q); err != nil {
		return nil, nil, err
	}
	g, err := p.grid(ctx)
	if err != nil {
		return nil, nil, err
	}
	conflicts, err := Conflicts(ctx, p.N, p.Queens)
	if len(conflicts) == 0 {
		return g, nil, err
	}
	return g, &conflicts[0], nil
}
