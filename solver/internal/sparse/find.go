package sparse

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

const (
	// hopelessDepth is the number of pending decisions above which a tree will not be explored to its end.
	// Only such a search restarts, since a restart throws away the work towards a proof.
	hopelessDepth = 20
	// firstPatience is the number of dead ends before the first restart.
	firstPatience = 100
	// moveSteps is what a decision, or taking one back, costs of a budget.
	moveSteps = 200
)

// A node is a position on the path from the root, with the decision that leads on from it.
type node struct {
	position
	queen    uint16
	standing uint // the queens placed before her
}

// A finder is the depth-first search.
type finder struct {
	*layout
	lookahead
	crowds crowds
	path   []node
	depth  int  // pending decisions, so path[depth] is the present position
	dead   bool // it has no further solution

	queens   [MaxRows]uint16 // in order of placing
	standing uint            // how many of them are on the board
	placed   uint64          // in all

	random   rand.PCG
	blame    [2 * MaxRows]uint64 // how often each row and column has run out of squares
	failures int                 // dead ends since the last restart
	patience int                 // those allowed before the next; it grows without bound, so the search is complete

	open  []grid.Square
	board []int
}

// New returns a search that finds the solutions one after another.
//
// The board has the given queen's column for each row, or -1, and the search writes its solutions there. The open squares
// are all that are neither blocked nor attacked. There may be at most MaxRows free rows and MaxSquares open squares.
func New(board []int, open []grid.Square) grid.Search { return newFinder(board, open, 0) }

func newFinder(board []int, open []grid.Square, seed uint64) *finder {
	var free uint64
	for _, column := range board {
		free += bit(column < 0)
	}
	f := &finder{
		layout: newLayout(open), path: make([]node, 1, 12),
		random: *rand.NewPCG(seed, 0), patience: firstPatience, open: open, board: board,
	}
	root := &f.path[0].position
	root.rows, root.columns = 1<<free-1, 1<<free-1
	for i, s := range f.squares[:len(open)] {
		root.open[i/64] |= 1 << (i % 64)
		root.lines[s.row] |= 1 << (s.column - MaxRows)
		root.lines[s.column] |= 1 << s.row
	}
	var singleRows, singleColumns uint64
	for i := range free {
		row, column := bits.OnesCount64(root.lines[i]), bits.OnesCount64(root.lines[MaxRows+i])
		singleRows |= bit(row == 1) << i
		singleColumns |= bit(column == 1) << i
		f.dead = f.dead || row == 0 || column == 0
	}
	f.dead = f.dead || !f.settle(root, &set{}, singleRows, singleColumns)
	return f
}

func (f *finder) Board() []int { return f.board }

func (f *finder) Work() grid.Work {
	return grid.Work{Tries: f.placed, Placed: f.placed, Removed: f.placed - uint64(f.standing)}
}

func (f *finder) Run(budget int) grid.Status {
	for ; budget > 0; budget -= moveSteps {
		switch {
		case f.dead && f.depth == 0:
			return grid.Exhausted
		case f.dead:
			f.backtrack()
		case f.path[f.depth].rows == 0:
			return f.report()
		case f.failures > f.patience && f.depth > hopelessDepth:
			f.failures, f.patience = 0, f.patience+f.patience/4
			f.depth, f.standing = 0, f.path[0].standing
		case f.crowds.found(f.layout, &f.path[f.depth].position):
			f.dead = true
		default:
			f.decide()
		}
	}
	return grid.Paused
}

// decide tries a queen on a copy of the position. Looking ahead pays while there is a proof
// to finish; a search too deep for that does better to learn from its dead ends.
func (f *finder) decide() {
	if f.depth+1 == len(f.path) {
		f.path = append(f.path, node{})
	}
	parent, child := &f.path[f.depth], &f.path[f.depth+1].position
	var line uint8
	if f.depth > hopelessDepth {
		line = f.tightest(&parent.position)
	} else {
		line = f.smallest(f.layout, &parent.position)
	}
	parent.queen, parent.standing = f.gentlest(&parent.position, line), f.standing
	*child = parent.position
	f.depth++
	f.dead = !f.settle(child, f.place(child, parent.queen), 0, 0)
}

// backtrack takes back the last decision, and closes its square.
func (f *finder) backtrack() {
	f.depth--
	f.failures++
	parent := &f.path[f.depth]
	var tried set
	tried[parent.queen/64] = 1 << (parent.queen % 64)
	f.standing = parent.standing
	f.dead = !f.settle(&parent.position, &tried, 0, 0)
}

// report hands over a solved board, and turns the search towards the next. A restart would find this one again.
func (f *finder) report() grid.Status {
	for _, queen := range f.queens[:f.standing] {
		f.board[f.open[queen].Row] = f.open[queen].Column
	}
	f.dead, f.patience = true, math.MaxInt
	return grid.Found
}
