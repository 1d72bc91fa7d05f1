package refute

import (
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// blame returns the forced queens that a proof needs: one for each square that they closed on its lines,
// and likewise for the lines that forced those. If that takes too long it returns them all.
func (b *board) blame(proof *Proof) (queens []grid.Square) {
	if len(b.forced) == 0 {
		return nil
	}
	owners := map[int]int{} // for each line of a forced queen, one more than her place in the order
	for i := 0; i < len(b.forced) && b.spend(64); i++ {
		for _, line := range b.forced[i].queen().Lines(b.N) {
			owners[line] = i + 1
		}
	}
	b.Taken = b.given
	needed := make([]bool, len(b.forced))
	// explain marks, among the first so many forced queens, one for each square of the line that they attack.
	explain := func(l line, before int) {
		b.read(&l, b.N)
		for i := 0; i < len(l.open) && b.spend(16); i++ {
			culprit, known := before, false
			for _, line := range l.square(l.open[i]).Lines(b.N) {
				if owner := owners[line] - 1; owner >= 0 && owner < before {
					culprit, known = min(culprit, owner), known || needed[owner]
				}
			}
			if culprit < before && !known {
				needed[culprit] = true
			}
		}
	}
	for _, index := range proof.Lines {
		explain(line{kind: proof.Of, index: index}, len(b.forced))
	}
	for i, l := range slices.Backward(b.forced) {
		if needed[i] {
			explain(line{kind: l.kind, index: l.index}, i)
		}
	}
	for i, l := range b.forced {
		if needed[i] || b.meter.Steps >= b.limit {
			queens = append(queens, l.queen())
		}
	}
	return queens
}

// queen returns the square of a line that has just one.
func (l *line) queen() grid.Square { return l.square(l.open[0]) }
