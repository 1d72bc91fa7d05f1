package sparse

import (
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A tracer runs the finder one move at a time, and reads what it did off its queens.
// A move may do many things, so the tracer keeps a board of its own, on which it shows them one by one.
type tracer struct {
	finder
	pending []grid.Event
	shown   []int // the board after the last event given out

	// The rest is as of the last event queued.
	masks    grid.Masks   // never changed in place
	removals []grid.Event // for each queen, the event that would take her back
}

// NewTracer traces the search that New would run. The board may have at most grid.MaxMasked rows.
func NewTracer(board []int, open []grid.Square, seed uint64) grid.Tracer {
	t := &tracer{finder: *newFinder(board, open, seed), shown: slices.Clone(board), masks: make(grid.Masks, len(board))}
	for _, s := range open {
		t.masks[s.Row] |= 1 << s.Column
	}
	t.showQueens(false)
	return t
}

func (t *tracer) Board() []int { return t.shown }

func (t *tracer) Clone() grid.Tracer {
	twin := *t
	twin.path, twin.board, twin.crowds = slices.Clone(t.path), slices.Clone(t.board), crowds{credit: t.crowds.credit}
	twin.pending, twin.shown, twin.removals = slices.Clone(t.pending), slices.Clone(t.shown), slices.Clone(t.removals)
	return &twin
}

func (t *tracer) Next(e *grid.Event) bool {
	if len(t.pending) == 0 && !t.advance() {
		return false
	}
	*e, t.pending = t.pending[0], t.pending[1:]
	switch e.Kind {
	case grid.Place:
		t.shown[e.Row] = e.Column
	case grid.Remove:
		t.shown[e.Row] = -1
	}
	return true
}

// advance queues the events of the next move, or returns false if there is none.
func (t *tracer) advance() bool {
	depth, backtracks := t.depth, t.dead
	switch status := t.Run(1); {
	case status == grid.Exhausted:
		return false
	case status == grid.Found:
		t.queue(grid.Event{Kind: grid.Solution})
	case t.depth > depth:
		t.showQueens(true)
	case t.dead && !backtracks:
		t.queue(grid.Event{Kind: grid.DeadEnd})
	default:
		at := &t.path[t.depth]
		for _, removal := range slices.Backward(t.removals[at.standing:]) {
			t.masks = removal.Open
			t.queue(removal)
		}
		t.removals = t.removals[:at.standing]
		if backtracks {
			tried := t.open[at.queen]
			t.masks = slices.Clone(t.masks)
			t.masks[tried.Row] &^= 1 << tried.Column
			t.queue(grid.Event{Kind: grid.Eliminate, Square: tried, Chosen: true})
		}
		t.showQueens(false)
	}
	return true
}

// showQueens queues the finder's new queens, of which the first may be chosen, and the dead end that they lead to.
func (t *tracer) showQueens(chosen bool) {
	for _, queen := range t.queens[len(t.removals):t.standing] {
		s := t.open[queen]
		t.removals = append(t.removals, grid.Event{Kind: grid.Remove, Square: s, Open: t.masks})
		t.masks = slices.Clone(t.masks)
		t.masks.Place(s.Row, s.Column)
		t.masks[s.Row] = 0
		t.queue(grid.Event{Kind: grid.Place, Square: s, Chosen: chosen})
		chosen = false
	}
	if t.dead {
		t.queue(grid.Event{Kind: grid.DeadEnd})
	}
}

func (t *tracer) queue(e grid.Event) {
	e.Open = t.masks
	t.pending = append(t.pending, e)
}
