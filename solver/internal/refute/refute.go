// Package refute proves, without a search and at any size, that a board cannot be completed.
//
// It looks for a row or a column with no open square, and then for k of them whose open squares lie on k−1
// lines of another kind (package matching). Failing that, it places each queen that has one square left in her
// row or column, and looks again. A proof keeps only the forced queens that it needs (blame.go).
//
// A huge board has too many open squares to list, so only the lines with few are read to their end (board.go).
// That loses little: if k rows have k−1 columns, then the other columns have too few rows, and one of
// the two sets is small. All lines are read where up to 512 rows are free.
//
// Time and memory are linear in n and in the blocked squares, beyond some millions of steps.
package refute

import (
	"context"
	"math/bits"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/matching"
)

// A Kind is a kind of line, in the order of [grid.Square.Lines].
type Kind int

// The four kinds of line.
const (
	Row Kind = iota
	Column
	Rising
	Falling
)

// A Proof is some rows or columns without a queen, whose open squares lie on fewer lines of another kind.
type Proof struct {
	Of, Within Kind
	// Lines and Places are in order, and Places has one less. A diagonal is row+column or row−column.
	Lines, Places []int
	// Forced are queens to place first, in order. Each has the only open square of her row or column.
	Forced []grid.Square
}

// Find returns a proof, or nil if it finds none.
func Find(ctx context.Context, g *grid.Grid) (*Proof, error) {
	// A queen closes at most two squares of a line, besides the one in her own row or column.
	if mostClosed := 2*len(g.Queens) + len(g.Blocked); 2*mostClosed < g.FreeRows() || g.FreeRows() == 0 {
		return nil, nil
	}
	b := newBoard(ctx, g)
	proof := b.refute()
	if proof != nil {
		proof.Forced = b.blame(proof)
	}
	if b.meter.Err != nil {
		return nil, b.meter.Err
	}
	return proof, nil
}

func (b *board) refute() *Proof {
	for {
		lines := b.narrowLines()
		if proof := b.smallestCrowd(lines); proof != nil {
			return proof
		}
		if forced := len(b.forced); b.force(lines) == forced {
			return nil
		}
	}
}

// smallestCrowd tries rows and columns against each other kind of line.
func (b *board) smallestCrowd(lines [2][]line) (best *Proof) {
	var matcher matching.Matcher
	var places []int32
	for _, kinds := range [...][2]Kind{{Row, Column}, {Column, Row}, {Row, Rising}, {Row, Falling}, {Column, Rising}, {Column, Falling}} {
		of, within := lines[kinds[0]], kinds[1]
		// The lines of a smaller crowd have fewer squares.
		for best != nil && len(of) > 0 && len(of[len(of)-1].open) >= len(best.Places) {
			of = of[:len(of)-1]
		}
		if len(of) == 0 {
			continue
		}
		first := [...]int{0, b.N, 2 * b.N, 4 * b.N}[within]
		origin := grid.Square{}.Lines(b.N)[within] - first
		crowd, shared := matcher.Crowd(len(of), 2*b.N, func(i int32) []int32 {
			places = places[:0]
			for _, across := range of[i].open {
				places = append(places, int32(of[i].square(across).Lines(b.N)[within]-first))
			}
			return places
		}, b.spend)
		if crowd == nil || best != nil && len(crowd) >= len(best.Lines) {
			continue
		}
		for i, member := range crowd {
			crowd[i] = int32(of[member].index)
		}
		best = &Proof{Of: kinds[0], Within: within, Lines: ascending(crowd, b.N, 0), Places: ascending(shared, 2*b.N, origin)}
	}
	return best
}

// ascending sorts distinct numbers below size, and counts them from an origin.
// A general sort would add 3 KB to the WebAssembly download.
func ascending(numbers []int32, size, origin int) (sorted []int) {
	set := grid.NewBits(size)
	for _, number := range numbers {
		set.Add(int(number))
	}
	for i, word := range set {
		for ; word != 0; word &= word - 1 {
			sorted = append(sorted, i<<6+bits.TrailingZeros64(word)-origin)
		}
	}
	return sorted
}

// force places the queens that have one square left, until there is none or a line is empty.
// It returns the number of forced queens so far.
func (b *board) force(lines [2][]line) int {
	for again := true; again; {
		again = false
		for _, family := range lines {
			for i := range family {
				l := &family[i]
				if b.hasQueen(l.kind, l.index) {
					continue
				}
				if !b.spend(1+b.trim(l)) || len(l.open) == 0 {
					return len(b.forced)
				}
				if len(l.open) == 1 {
					b.Take(l.queen())
					b.forced, again = append(b.forced, *l), true
				}
			}
		}
	}
	return len(b.forced)
}

// trim drops closed squares until the first two of the line are open, and returns how many it dropped.
func (b *board) trim(l *line) (dropped int) {
	for i := 0; i < min(2, len(l.open)); {
		if b.Safe(l.square(l.open[i])) {
			i++
		} else {
			l.open[i] = l.open[0]
			l.open, dropped = l.open[1:], dropped+1
		}
	}
	return dropped
}
