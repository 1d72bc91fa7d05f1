package propagate

import (
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A decision tries a queen on a square. Once that is explored, the square is closed instead.
type decision struct {
	before mark
	queen  square
}

// An outcome says where a step has left the search.
type outcome int

const (
	moving    outcome = iota // there is more to read, deduce or undo
	forked                   // nothing more follows without a decision
	solved                   // every row has its queen
	exhausted                // every branch beneath the floor is explored
)

// A tree is the depth-first search that the finder, the lister and the walker steer.
type tree struct {
	board
	moments
	crowds   crowds
	wary     bool // whether to look for crowds
	path     []decision
	floor    int     // decisions that step may not take back
	dead     bool    // the board has no further solution, so the next step backtracks
	failures int     // dead ends met
	weight   []int64 // for each row and column, one more than the dead ends blamed on it
	choices  []square
	solution []int
}

func newTree(g *grid.Grid) tree {
	b := newBoard(g)
	return tree{board: b, moments: newMoments(g), weight: slices.Repeat([]int64{1}, 2*g.N)}
}

func (t *tree) Board() []int    { return t.solution }
func (t *tree) Work() grid.Work { return t.work }

// step reads a row, or takes back a decision if it must and then makes one round of deductions.
func (t *tree) step() outcome {
	t.steps += t.span
	if t.read < t.n {
		t.readRow()
		return moving
	}
	if t.dead {
		if len(t.path) == t.floor {
			return exhausted
		}
		tried := t.path[len(t.path)-1].queen
		t.retreat(len(t.path) - 1)
		t.close(tried)
	}
	if starved, ok := t.settle(); !ok {
		t.weight[starved]++
		return t.fail()
	}
	if t.free() == 0 {
		return solved
	}
	squares := t.squares
	if !t.tighten(&t.board) {
		return t.fail()
	}
	if t.squares < squares {
		return moving
	}
	if t.wary && t.crowds.crowded(&t.board) {
		return t.fail()
	}
	return forked
}

func (t *tree) fail() outcome {
	t.dead = true
	t.failures++
	return moving
}

// report hands over a solved board, and turns the search towards the next.
func (t *tree) report() grid.Status {
	t.solution, t.dead = t.columns(t.solution), true
	return grid.Found
}

func (t *tree) decide(queen square) {
	t.path = append(t.path, decision{t.mark(), queen})
	t.place(queen)
}

// retreat returns to the moment before the decision at this depth.
func (t *tree) retreat(depth int) {
	t.undo(t.path[depth].before)
	t.path, t.dead = t.path[:depth], false
}

// tightest returns the open squares of the line that needs a queen and has the fewest of them for its weight.
func (t *tree) tightest() []square {
	best, count, weight := 0, int64(1), int64(0)
	for _, line := range t.wanted {
		if c := int64(t.count[line]); c*weight < count {
			best, count, weight = line, c, 1
		}
	}
	for i, word := range t.needy {
		for ; word != 0; word &= word - 1 {
			line := i<<6 + bits.TrailingZeros64(word)
			if c, w := int64(t.count[line]), t.weight[line]; c*weight < count*w {
				best, count, weight = line, c, w
			}
		}
	}
	t.choices = t.appendOpen(t.choices[:0], best)
	return t.choices
}
