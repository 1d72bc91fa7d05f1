package join

import (
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

const (
	// MaxSize is the largest board: the diagonals between two rows must fit 31 bits each way.
	MaxSize = 32
	// MaxFreeRows is the most rows with a choice of squares: beyond it, a count could pass 2^64.
	MaxFreeRows = 27
	// MaxEmptySize is the largest empty board that can be counted. It has about 2.6e18 solutions, a seventh of 2^64.
	MaxEmptySize = 28
	maxHalfRows  = 11
)

// A shape says how a board is cut. Only tests change its numbers.
type shape struct {
	halfRows      int // the most rows in a half, which gets one more on the largest boards; the rows between the halves are filled first
	innerColumns  int // the most columns whose assignments to the halves share a batch
	signatureBits int
	arms          bool // whether even boards use the transposition
}

var standard = shape{halfRows: maxHalfRows - 1, innerColumns: 16, signatureBits: 32, arms: true}

// More central queens than this leave the halves' lists too short for bulk matching to pay.
const fewCentralRows = 3

// A Plan cuts a count into batches, and those into tasks. A batch fixes the queen of
// each central row, and the half to which each outer column belongs. Of the batches
// that a symmetry of the board maps to each other, one does the work of all.
type Plan struct {
	shape
	open        grid.Masks
	central     []int
	top, bottom []int // the rows of each half, from the edge inwards
	outer       int   // the number of outer columns
	symmetries  []symmetry
	// How a board with all eight symmetries avoids counting both a solution and its transpose: see fillCentre and arms.go.
	byMiddle, byArms bool

	numbering
}

// A symmetry is a reflection or half turn, all of which keep rows as rows.
type symmetry struct{ mirror, flip bool }

// NewPlan plans the count of a board of at most MaxSize rows, of which at most MaxFreeRows have a choice,
// or of an empty board of at most MaxEmptySize rows.
func NewPlan(open grid.Masks) *Plan { return newPlan(open, standard) }

// NewPlanWithoutArms returns the plan of the scheme join-1. It numbers its tasks as NewPlan does, but on even
// boards it does not use the transposition (arms.go), so there they are slower and have other results.
func NewPlanWithoutArms(open grid.Masks) *Plan {
	s := standard
	s.arms = false
	return newPlan(open, s)
}

func newPlan(open grid.Masks, s shape) *Plan {
	p := &Plan{shape: s, open: slices.Clone(open)}
	free, ok := p.open.Settle()
	if !ok {
		return p
	}
	for _, s := range []symmetry{{mirror: true}, {flip: true}, {mirror: true, flip: true}} {
		if slices.Equal(p.open.Transform(s.mirror, s.flip, false), p.open) {
			p.symmetries = append(p.symmetries, s)
		}
	}
	if len(p.symmetries) == 3 && slices.Equal(p.open.Transform(false, false, true), p.open) {
		p.byMiddle, p.byArms = len(free)%2 == 1, len(open)%2 == 0 && s.arms
	}

	rows := s.halfRows
	if len(free) > 2*rows+fewCentralRows {
		rows++
	}
	above := min(len(free)/2, rows)
	below := min(len(free)-above, rows)
	if slices.ContainsFunc(p.symmetries, func(s symmetry) bool { return s.flip }) {
		below = above // only equal halves can trade places
	}
	p.top, p.central, p.bottom = free[:above], free[above:len(free)-below], free[len(free)-below:]
	slices.Reverse(p.bottom)
	p.outer = max(above+below-s.innerColumns+1, 0) &^ 1
	p.number()
	return p
}

// batch returns nil if the numbered batch has no work.
func (p *Plan) batch(number uint64) *batch {
	queens := p.centralQueens(number >> p.outer)
	keeping, least := p.symmetriesKeeping(queens)
	if !least {
		return nil
	}
	open, weight := p.fillCentre(queens)
	if weight == 0 {
		return nil
	}
	return p.newBatch(open, weight, number&(1<<p.outer-1), keeping)
}

// centralQueens reads a number as one digit for each central row, which picks among its open squares.
func (p *Plan) centralQueens(number uint64) []int {
	queens := make([]int, len(p.central))
	for i, row := range p.central {
		squares := p.open[row]
		choices := uint64(bits.OnesCount64(squares))
		for range number % choices {
			squares &= squares - 1
		}
		queens[i], number = bits.TrailingZeros64(squares), number/choices
	}
	return queens
}

// symmetriesKeeping returns the symmetries that leave the central queens in place,
// and whether no other turns them into an earlier arrangement.
func (p *Plan) symmetriesKeeping(queens []int) (keeping []symmetry, least bool) {
	for _, s := range p.symmetries {
		image := slices.Clone(queens)
		if s.flip {
			slices.Reverse(image)
		}
		if s.mirror {
			for i, column := range image {
				image[i] = len(p.open) - 1 - column
			}
		}
		switch slices.Compare(image, queens) {
		case -1:
			return nil, false
		case 0:
			keeping = append(keeping, s)
		}
	}
	return keeping, true
}

// fillCentre places the central queens. The weight is 0 if they clash.
func (p *Plan) fillCentre(queens []int) (open grid.Masks, weight uint64) {
	open, weight = slices.Clone(p.open), 1
	middle := len(open) / 2
	if p.byMiddle && queens[len(queens)/2] != middle {
		// The queens of the middle row and the middle column are never equally far from the
		// centre, and transposing swaps them. Count the boards where the row's is nearer, twice.
		offset := queens[len(queens)/2] - middle
		for row := middle - max(offset, -offset); row <= middle+max(offset, -offset); row++ {
			open[row] &^= 1 << middle
		}
		weight = 2
	}
	for i, row := range p.central {
		if open[row]>>queens[i]&1 == 0 {
			return nil, 0
		}
		open.Place(row, queens[i])
	}
	return open, weight
}
