package estimate

import (
	"cmp"
	"context"
	"slices"

	"github.com/nqueens/nqueens/solver"
)

// remainder checks the problem, and returns what the given queens leave of the board.
// It returns nil if there is a short proof that there is no solution, such as a row or a column with no open square.
func remainder(ctx context.Context, p solver.Problem) (*position, error) {
	if err := (solver.Problem{N: p.N}).Validate(); err != nil {
		return nil, err
	}
	if reason, err := solver.Explain(ctx, p); err != nil || reason != nil {
		return nil, err
	}
	rows, columns, err := freeLines(p)
	if err != nil {
		return nil, err
	}
	// A plan is refused if the board is too open to count, which is no obstacle here.
	if plan, err := solver.NewPlan(ctx, p, nil); err == nil && plan.Impossible() {
		return nil, nil
	}
	return openSquares(p, rows, columns), nil
}

// openSquares returns the squares of the free rows and columns that are neither blocked nor attacked.
func openSquares(p solver.Problem, rows, columns []int) *position {
	rising, falling := make([]bool, 2*p.N), make([]bool, 2*p.N)
	for _, q := range p.Queens {
		rising[q.Row+q.Column], falling[p.N+q.Row-q.Column] = true, true
	}
	blocked := make([]bool, len(rows)*len(columns))
	for _, s := range p.Blocked {
		r, freeRow := slices.BinarySearch(rows, s.Row)
		if c, freeColumn := slices.BinarySearch(columns, s.Column); freeRow && freeColumn {
			blocked[r*len(columns)+c] = true
		}
	}

	numbers := map[int]square{}
	diagonal := func(key int) square {
		if _, known := numbers[key]; !known {
			numbers[key] = square(len(columns) + len(numbers))
		}
		return numbers[key]
	}
	left := &position{}
	for _, r := range centreFirst(rows, p.N) {
		for c, column := range columns {
			up, down := rows[r]+column, p.N+rows[r]-column
			if !rising[up] && !falling[down] && !blocked[r*len(columns)+c] {
				left.squares = append(left.squares, square(c)|diagonal(up)<<lineBits|diagonal(-down)<<(2*lineBits))
			}
		}
		left.ends = append(left.ends, len(left.squares))
	}
	for number := range square(len(columns) + len(numbers)) {
		left.lines = append(left.lines, number)
	}
	return left
}

// centreFirst returns the indexes of the rows, from the middle of the board outwards.
func centreFirst(rows []int, n int) []int {
	order := make([]int, len(rows))
	for i := range order {
		order[i] = i
	}
	distance := func(i int) int { return max(2*rows[i]-n+1, n-1-2*rows[i]) }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	return order
}

// freeLines returns the rows and the columns without a queen, or an error if there are too many.
func freeLines(p solver.Problem) (rows, columns []int, err error) {
	inRow, inColumn, free := make([]bool, p.N), make([]bool, p.N), p.N
	for _, q := range p.Queens {
		if !inRow[q.Row] {
			free--
		}
		inRow[q.Row], inColumn[q.Column] = true, true
	}
	if free > MaxFreeRows {
		return nil, nil, solver.NewError(solver.ErrTooLarge, "estimate-free-rows",
			"{value} rows have no queen; for an estimate it must be at most {limit}", "value", free, "limit", MaxFreeRows)
	}
	for i := range p.N {
		if !inRow[i] {
			rows = append(rows, i)
		}
		if !inColumn[i] {
			columns = append(columns, i)
		}
	}
	return rows, columns, nil
}
