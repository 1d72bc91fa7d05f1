package propagate

import (
	"math/bits"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// fewRows is the number of free rows that are quicker to walk in order than to scout.
const fewRows = 8

// handedOver is what Run returns at a fork that it leaves to its caller.
const handedOver grid.Status = -1

// A lister decides row by row and from left to right. Before it goes on beneath a decision,
// it scouts there in free order, which refutes a dead prefix far sooner than the rows' order would.
type lister struct {
	finder
	leftRows int // a fork with no more free rows than this is left to the caller
	scouting bool
	witness  []int // the solution last scouted; decisions that agree with it need no scout
}

// NewLister returns a search for every solution, in lexicographic order.
func NewLister(g *grid.Grid) grid.Search { return &lister{finder: *newWaryFinder(g)} }

func (l *lister) Run(budget int) grid.Status {
	for l.steps = 0; l.steps < budget; {
		switch outcome := l.step(); {
		case outcome == moving:
		case l.scouting:
			l.scout(outcome)
		case outcome == forked && l.free() <= l.leftRows:
			return handedOver
		case outcome == forked:
			l.descend()
		case outcome == solved:
			return l.report()
		default:
			return grid.Exhausted
		}
	}
	return grid.Paused
}

// descend tries the first open square of the board.
func (l *lister) descend() {
	word := 0
	for l.needy[word] == 0 {
		word++
	}
	l.choices = l.appendOpen(l.choices[:0], word<<6+bits.TrailingZeros64(l.needy[word]))
	queen := l.choices[0]
	l.decide(queen)
	if l.free() > max(fewRows, l.leftRows) && (l.witness == nil || l.witness[queen.row] != int(queen.column)) {
		l.scouting, l.floor, l.failures, l.patience = true, len(l.path), 0, firstPatience
	}
}

// scout steers the search beneath the floor. The squares that it refutes at the floor stay closed.
func (l *lister) scout(outcome outcome) {
	if outcome == forked {
		l.branch()
		return
	}
	if outcome == solved {
		l.witness = l.columns(l.witness)
		if len(l.path) > l.floor {
			l.retreat(l.floor)
		}
	}
	l.scouting, l.floor = false, 0
}
