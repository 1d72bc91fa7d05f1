package check

import (
	"context"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

// A Board is one board of the text, and what is wrong with it.
type Board struct {
	Number int // from 1
	notation.Position
	Conflicts []solver.Conflict
	Faults    []solver.Message // the first few of each kind in words, and how many more there are
}

// Valid reports whether the board is a solution.
func (b Board) Valid() bool { return len(b.Faults) == 0 }

// faultsSpelled is how many faults of a kind get a sentence each.
const faultsSpelled = 10

func examine(ctx context.Context, position notation.Position, number, wantedSize int) (Board, error) {
	conflicts, err := solver.Conflicts(ctx, position.N, position.Queens)
	if err != nil {
		return Board{}, err
	}
	b := Board{Number: number, Position: position, Conflicts: conflicts}
	if wantedSize != 0 && b.N != wantedSize {
		b.fault("check-wrong-size", "the board is {size}×{size}; it must be {n}×{n}", "size", b.N, "n", wantedSize)
	}
	for _, c := range conflicts[:min(len(conflicts), faultsSpelled)] {
		b.Faults = append(b.Faults, c.Message())
	}
	if len(conflicts) > faultsSpelled {
		b.fault("check-more-conflicts", "{pairs} pairs of queens attack in all", "pairs", len(conflicts))
	}
	b.findEmptyRows()
	return b, nil
}

func (b *Board) findEmptyRows() {
	if len(b.Queens) == 0 {
		b.fault("check-no-queens", "the board has no queens")
		return
	}
	filled := make([]bool, b.N)
	for _, q := range b.Queens {
		filled[q.Row] = true
	}
	empty := 0
	for row := range filled {
		if filled[row] {
			continue
		}
		if empty++; empty <= faultsSpelled {
			b.fault("check-empty-row", "row {row} is empty", "row", row)
		}
	}
	if empty > faultsSpelled {
		b.fault("check-more-empty-rows", "{rows} rows are empty in all", "rows", empty)
	}
}

func (b *Board) fault(code, template string, namesAndValues ...any) {
	b.Faults = append(b.Faults, solver.NewMessage(code, template, namesAndValues...))
}
