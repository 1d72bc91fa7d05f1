package propagate

import (
	"math/rand/v2"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/shuffle"
)

// piecesPerPart scatters each part over the tree, since single subtrees differ greatly in size.
const piecesPerPart = 16

// A walker explores some numbered pieces of the tree. The root holds all the pieces. A fork
// that holds several deals them to its two branches, and the walker follows only its own.
type walker struct {
	tree
	order       shuffle.Order
	next, end   uint64 // positions in order of the pieces still to walk
	piece, held uint64 // the present piece, among those that the present node holds
	root        mark   // the first fork
	rooted      bool   // whether that has been reached
}

// NewWalker returns a search for one share of the solutions, in no particular order.
// The parts from 0 to parts−1 find every solution once.
//
// Checkpoints store which parts are done, under the scheme name propagate-1. The forks decide what a
// part holds, so a change to the deductions or to tightest must keep the present ones for that name.
func NewWalker(g *grid.Grid, part, parts uint64) grid.Search {
	pieces := min(parts, piecesPerPart)
	w := &walker{tree: newTree(g), order: shuffle.New(parts * pieces), next: part * pieces, end: (part + 1) * pieces}
	w.takePiece()
	return w
}

func (w *walker) takePiece() {
	w.piece, w.held = w.order.At(w.next), w.order.Len()
	w.next++
	w.wary = false
	for line := range w.weight {
		w.weight[line] = 1 // all walkers must agree on the forks that deal pieces
	}
}

func (w *walker) Run(budget int) grid.Status {
	for w.steps = 0; w.steps < budget; {
		switch w.step() {
		case forked:
			w.branch()
		case solved:
			if w.piece == 0 {
				return w.report()
			}
			w.dead = true // a solution that holds several pieces belongs to the first
		case exhausted:
			if w.next == w.end || !w.rooted {
				return grid.Exhausted
			}
			w.takePiece()
			w.undo(w.root)
			w.dead = false
		}
	}
	return grid.Paused
}

func (w *walker) branch() {
	if !w.rooted {
		w.root, w.rooted = w.mark(), true
	}
	choices := w.tightest()
	if w.held == 1 {
		w.wary = true // beneath here, the shape of the tree is the walker's own affair
		w.decide(choices[0])
		return
	}
	if share := max(1, w.held/uint64(len(choices))); w.piece < share {
		w.held = share
		w.place(choices[0])
	} else {
		w.piece, w.held = w.piece-share, w.held-share
		w.close(choices[0])
	}
}

const (
	hopeless       = 1e30    // the estimate for a board that will never be counted
	hopelessOpen   = 1 << 14 // more open squares than this make a board hopeless
	estimateSteps  = 1 << 19
	estimateProbes = 256
)

// Estimate guesses the number of nodes that a walker visits on the whole board. It is Knuth's estimate: it follows
// random branches, and counts each node as the inverse of the chance of reaching it.
func Estimate(g *grid.Grid) float64 {
	t := newTree(g)
	result := moving
	for ; result == moving; result = t.step() {
		if t.squares > hopelessOpen {
			return hopeless
		}
	}
	if result != forked {
		return 1
	}
	root, random := t.mark(), rand.NewPCG(0, 0)
	var nodes, probes float64
	for t.steps = 0; probes < estimateProbes && t.steps < estimateSteps; probes++ {
		nodes += t.probe(random)
		t.undo(root)
		t.dead = false
	}
	return min(nodes/probes, hopeless)
}

// probe follows one random branch to its end, and returns the size of the tree that it suggests.
func (t *tree) probe(random *rand.PCG) float64 {
	nodes, odds := 1.0, 1.0
	for result := t.step(); result == moving || result == forked; result = t.step() {
		if result == moving {
			continue
		}
		choices := t.tightest()
		nodes += odds + odds
		if k := float64(len(choices)); random.Uint64()%uint64(len(choices)) == 0 {
			odds = float64(odds * k) // the conversion forbids fusing, which would round differently by platform
			t.place(choices[0])
		} else {
			odds = odds * k / (k - 1)
			t.close(choices[0])
		}
	}
	return nodes
}
