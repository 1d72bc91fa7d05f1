package figure

import (
	"cmp"
	"context"
	"slices"

	"github.com/nqueens/nqueens/solver"
)

// A board is all that one frame shows.
type board struct {
	n int
	// Given queens are those that a filmstrip's search starts with.
	queens, given      []solver.Square
	blocked, highlight []solver.Square
	// With shading, attacked and free divide the squares that hold nothing.
	shading        bool
	attacked, free []solver.Square
	conflicts      []solver.Conflict
	arrows         []Arrow
	labels         []Label

	title solver.Message
	// at is where the step happened, if anywhere.
	at    *solver.Square
	ghost ghost
	// starved is a line in which no queen can stand, and open and closed are propagation's candidates.
	starved, open, closed []solver.Square
}

// A ghost is a queen who does not stand on the square of the step.
type ghost int

const (
	noGhost ghost = iota
	rejected
	lifted
)

// newBoard holds what the description puts on every frame.
func newBoard(f *Figure) *board {
	return &board{n: f.N, blocked: sortedSet(f.Blocked), highlight: sortedSet(f.Highlight), arrows: f.Arrows, labels: slices.Clone(f.Labels)}
}

func (b *board) standing() []solver.Square { return sortedSet(slices.Concat(b.given, b.queens)) }

// occupied is the set of squares with a queen, a ghost or a block.
func (b *board) occupied() map[solver.Square]bool {
	set := map[solver.Square]bool{}
	for _, s := range slices.Concat(b.given, b.queens, b.blocked) {
		set[s] = true
	}
	if b.ghost != noGhost {
		set[*b.at] = true
	}
	return set
}

// markAttacks works out what the standing queens attack.
func (b *board) markAttacks(ctx context.Context, shade, join bool) error {
	queens := b.standing()
	if b.shading = shade; shade {
		b.divideSquares(queens)
	}
	if !join {
		return nil
	}
	conflicts, err := solver.Conflicts(ctx, b.n, queens)
	b.conflicts = append(b.conflicts, conflicts...)
	return err
}

func (b *board) divideSquares(queens []solver.Square) {
	taken := sortedSet(slices.Concat(queens, b.blocked))
	for _, s := range allSquares(b.n) {
		attacks := func(queen solver.Square) bool {
			_, attack := solver.Attack(queen, s)
			return attack
		}
		switch {
		case len(taken) > 0 && taken[0] == s:
			taken = taken[1:]
		case slices.ContainsFunc(queens, attacks):
			b.attacked = append(b.attacked, s)
		default:
			b.free = append(b.free, s)
		}
	}
}

func allSquares(n int) []solver.Square {
	squares := make([]solver.Square, n*n)
	for i := range squares {
		squares[i] = solver.Square{Row: i / n, Column: i % n}
	}
	return squares
}

// sortedSet returns a copy in reading order, with each square once.
func sortedSet(squares []solver.Square) []solver.Square {
	set := slices.Clone(squares)
	slices.SortFunc(set, func(a, b solver.Square) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	return slices.Compact(set)
}
