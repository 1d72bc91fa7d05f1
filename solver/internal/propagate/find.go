package propagate

import (
	"math"
	"math/rand/v2"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

const (
	// randomDepth is the number of first decisions that are left to chance, so that seeds and restarts differ.
	randomDepth = 3
	// hopelessDepth is the number of pending decisions above which a tree will not be explored to its end.
	// Only such a search restarts, since a restart throws away the work towards a proof.
	hopelessDepth = 20
	// firstPatience is the number of dead ends before the first restart.
	firstPatience = 100
)

// A finder looks for any one solution beneath the floor.
type finder struct {
	tree
	ahead    lookahead
	random   rand.PCG
	patience int // dead ends allowed before a restart; it grows without bound, so the search is complete
}

// New returns a search that finds one solution or proves that there is none. The seed picks the solution,
// and links rely on which, so the steps of this search must never change.
func New(g *grid.Grid, seed uint64) grid.Search { return newFinder(g, seed) }

// NewWary is like New, but now and then also checks for k rows or columns whose open squares lie on k−1 lines
// (crowds.go). That cuts such dead ends short, and may lead it to another solution than New finds.
func NewWary(g *grid.Grid) grid.Search { return newWaryFinder(g) }

func newFinder(g *grid.Grid, seed uint64) *finder {
	return &finder{tree: newTree(g), random: *rand.NewPCG(seed, 0), patience: firstPatience}
}

func newWaryFinder(g *grid.Grid) *finder {
	f := newFinder(g, 0)
	f.wary = !g.Empty()
	return f
}

func (f *finder) Run(budget int) grid.Status {
	for f.steps = 0; f.steps < budget; {
		switch f.step() {
		case forked:
			f.branch()
		case solved:
			f.floor = len(f.path)
			return f.report()
		case exhausted:
			return grid.Exhausted
		}
	}
	return grid.Paused
}

// branch makes the most promising decision, or restarts.
func (f *finder) branch() {
	depth := len(f.path) - f.floor
	if f.failures > f.patience && depth > hopelessDepth {
		f.failures, f.patience = 0, f.patience+f.patience/4
		f.retreat(f.floor)
		return
	}
	var best square
	least := uint64(math.MaxUint64)
	for _, s := range f.candidates() {
		harm := f.random.Uint64() >> 32
		if depth >= randomDepth {
			row, column, rising, falling := f.lines(s)
			harm |= uint64(f.count[row]+f.count[column]+f.count[rising]+f.count[falling]) << 32
		}
		if harm < least {
			best, least = s, harm
		}
	}
	f.decide(best)
}

// candidates returns the squares of the line to branch on. Looking ahead pays while there is
// a proof to finish; a search too deep for that does better to learn from its dead ends.
func (f *finder) candidates() []square {
	if f.squares > lookaheadSquares || len(f.wanted) > 0 || len(f.path)-f.floor > hopelessDepth {
		return f.tightest()
	}
	f.choices = f.appendOpen(f.choices[:0], f.ahead.smallest(&f.board))
	return f.choices
}
