package sparse

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/oracle"
)

// A watcher works out the open squares from the events alone, and holds each event to them.
type watcher struct {
	*testing.T
	squares []grid.Square
	open    grid.Masks
	undo    []grid.Masks // before each queen
	placed  uint64
}

func watch(t *testing.T, g *grid.Grid, seed uint64) (grid.Tracer, *watcher) {
	w := &watcher{T: t, squares: OpenSquares(t.Context(), g), open: g.Open()}
	for _, given := range g.Queens {
		w.open[given.Row] = 0
	}
	return NewTracer(g.Start(), w.squares, seed), w
}

// fewest returns the number of open squares in the row or the column of s, whichever has fewer.
func (w *watcher) fewest(s grid.Square) int {
	inColumn := 0
	for _, open := range w.open {
		inColumn += int(open >> s.Column & 1)
	}
	return min(len(w.open.Columns(s.Row)), inColumn)
}

func (w *watcher) see(e grid.Event, board []int) {
	switch e.Kind {
	case grid.Place:
		require.Contains(w, w.open.Columns(e.Row), e.Column)
		require.Equal(w, e.Chosen, w.fewest(e.Square) > 1)
		w.undo, w.placed = append(w.undo, slices.Clone(w.open)), w.placed+1
		for _, s := range w.squares {
			if s == e.Square || oracle.Attack(s, e.Square) {
				w.open[s.Row] &^= 1 << s.Column
			}
		}
	case grid.Remove:
		w.open, w.undo = w.undo[len(w.undo)-1], w.undo[:len(w.undo)-1]
		require.Equal(w, -1, board[e.Row])
	case grid.Eliminate:
		w.open[e.Row] ^= 1 << e.Column
	case grid.DeadEnd:
		var reached uint64
		for _, open := range w.open {
			reached |= open
		}
		starved := false
		for i := range board {
			starved = starved || board[i] < 0 && w.open[i] == 0 || reached>>i&1 == 0 && !slices.Contains(board, i)
		}
		require.True(w, starved)
	}
	require.True(w, slices.Equal(w.open, e.Open))
}

// solutions follows a tracer until it has found so many, or ends.
func (w *watcher) solutions(tracer grid.Tracer, most int) (found [][]int) {
	var e grid.Event
	for len(found) < most && tracer.Next(&e) {
		if w.see(e, tracer.Board()); e.Kind == grid.Solution {
			found = append(found, slices.Clone(tracer.Board()))
		}
	}
	return found
}

func TestATraceIsTheSearchItself(t *testing.T) {
	for seed := range uint64(120) {
		g := oracle.Random(seed, 7)
		tracer, w := watch(t, g, seed)
		f := search(t, g, seed)
		require.Equal(t, oracle.Drain(f), w.solutions(tracer, 100), "%v", g)
		require.Equal(t, f.Work().Placed, w.placed)
	}
}

func TestATraceFollowsARestart(t *testing.T) {
	g := scattered(54, MaxSquares, 0)
	traced, w := watch(t, g, 0)
	finder := &traced.(*tracer).finder
	finder.failures = firstPatience + 1
	var e grid.Event
	for finder.patience == firstPatience && traced.Next(&e) {
		w.see(e, traced.Board())
	}
	require.Equal(t, firstPatience+firstPatience/4, finder.patience)
	assert.True(t, oracle.IsSolution(g, w.solutions(traced, 1)[0]))
}

func TestACrowdShowsAsADeadEnd(t *testing.T) {
	traced, _ := watch(t, confined(), 0)
	traced.(*tracer).crowds.credit = decisionsPerLook
	var e grid.Event
	require.True(t, traced.Next(&e))
	assert.Equal(t, grid.DeadEnd, e.Kind)
	assert.False(t, traced.Next(&e))
}

func TestACloneGoesOnByItself(t *testing.T) {
	rest := func(tracer grid.Tracer) (events []grid.Event, boards [][]int) {
		for e := (grid.Event{}); tracer.Next(&e); {
			events, boards = append(events, e), append(boards, slices.Clone(tracer.Board()))
		}
		return events, boards
	}
	g := &grid.Grid{N: 6}
	whole, _ := watch(t, g, 0)
	events, boards := rest(whole)
	tracer, _ := watch(t, g, 0)
	for i := range events {
		gotEvents, gotBoards := rest(tracer.Clone())
		require.Equal(t, events[i:], gotEvents)
		require.Equal(t, boards[i:], gotBoards)
		tracer.Next(new(grid.Event))
	}
}
