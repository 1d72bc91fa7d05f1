package propagate

import (
	"math"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A tracer runs the finder one step at a time, and reads what it did off the board's
// history. A step may do many things, so the tracer keeps a board of its own, on
// which it shows them one by one.
type tracer struct {
	finder
	grid    *grid.Grid
	pending []grid.Event
	shown   []int // the board after the last event given out

	// The rest is as of the last event queued.
	open   grid.Masks
	placed []square
	marks  []int // the length of trail before each of placed
	trail  []square
}

// NewTracer traces the search that New would run, and goes on through every solution. N must be at most grid.MaxMasked.
func NewTracer(g *grid.Grid, seed uint64) grid.Tracer {
	return &tracer{finder: *newFinder(g, seed), grid: g, shown: g.Start(), open: g.Open()}
}

func (t *tracer) Board() []int { return t.shown }

func (t *tracer) Clone() grid.Tracer {
	twin := *t
	twin.pending, twin.shown, twin.open = slices.Clone(t.pending), slices.Clone(t.shown), slices.Clone(t.open)
	twin.placed, twin.marks, twin.trail = slices.Clone(t.placed), slices.Clone(t.marks), slices.Clone(t.trail)
	twin.path, twin.weight, twin.moments, twin.choices, twin.solution = slices.Clone(t.path), slices.Clone(t.weight), newMoments(t.grid), nil, nil
	twin.ahead = lookahead{}
	b := &twin.board
	b.open, b.count, b.needy = slices.Clone(b.open), slices.Clone(b.count), slices.Clone(b.needy)
	b.closed, b.queens, b.scarce = slices.Clone(b.closed), slices.Clone(b.queens), slices.Clone(b.scarce)
	return &twin
}

func (t *tracer) Next(e *grid.Event) bool {
	for len(t.pending) == 0 {
		if !t.advance() {
			return false
		}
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

func (t *tracer) advance() bool {
	backtracks := t.dead
	status := t.Run(1)
	if status == grid.Exhausted {
		return false
	}
	kept := 0
	for kept < min(len(t.placed), len(t.queens)) && t.placed[kept] == t.queens[kept] {
		kept++
	}
	t.takeBack(kept)
	if backtracks {
		t.ruleOut(len(t.trail)+1, true)
	}
	for _, queen := range t.queens[kept:] {
		t.put(queen)
	}
	t.ruleOut(len(t.closed), false)

	if status == grid.Found {
		// A restart would find this solution again.
		t.floor, t.patience = 0, math.MaxInt
		t.queue(grid.Event{Kind: grid.Solution})
	} else if t.dead {
		t.queue(grid.Event{Kind: grid.DeadEnd})
	}
	return true
}

func (t *tracer) takeBack(kept int) {
	for last := len(t.placed) - 1; last >= kept; last-- {
		for _, s := range t.trail[t.marks[last]:] {
			t.open[s.row] |= 1 << s.column
		}
		queen := t.placed[last]
		t.placed, t.marks, t.trail = t.placed[:last], t.marks[:last], t.trail[:t.marks[last]]
		t.queue(grid.Event{Kind: grid.Remove, Square: queen.wide()})
	}
}

// ruleOut follows the board's history up to end, through squares that no queen closed.
func (t *tracer) ruleOut(end int, explored bool) {
	if start := len(t.trail); end > start {
		t.follow(end)
		t.queue(grid.Event{Kind: grid.Eliminate, Square: t.closed[start].wide(), Chosen: explored})
	}
}

// put shows a queen with the run of closed squares around her own that lie on her lines.
func (t *tracer) put(queen square) {
	spared := slices.Clone(t.open)
	spared.Place(int(queen.row), int(queen.column))
	spared[queen.row] = 0
	hers := func(i int) bool { return spared[t.closed[i].row]>>t.closed[i].column&1 == 0 }
	start := slices.Index(t.closed, queen)
	end := start
	for start > len(t.trail) && hers(start-1) {
		start--
	}
	for end < len(t.closed) && hers(end) {
		end++
	}
	t.ruleOut(start, false)
	t.placed, t.marks = append(t.placed, queen), append(t.marks, start)
	t.follow(end)
	chosen := len(t.path) > 0 && t.path[len(t.path)-1].queen == queen
	if !slices.Contains(t.grid.Queens, queen.wide()) {
		t.queue(grid.Event{Kind: grid.Place, Square: queen.wide(), Chosen: chosen})
	}
}

func (t *tracer) follow(end int) {
	for _, s := range t.closed[len(t.trail):end] {
		t.open[s.row] &^= 1 << s.column
		t.trail = append(t.trail, s)
	}
}

func (t *tracer) queue(e grid.Event) {
	e.Open = slices.Clone(t.open)
	for _, given := range t.grid.Queens {
		e.Open[given.Row] = 0
	}
	t.pending = append(t.pending, e)
}

func (s square) wide() grid.Square { return grid.Square{Row: int(s.row), Column: int(s.column)} }
