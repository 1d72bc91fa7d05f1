package local

import (
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A tracer runs the search with the smallest budget, and reports each new queen, each look along a row and each trade.
type tracer struct {
	search *Search
	seed   uint64
	board  []int
	events int
}

// NewTracer traces the search that New would run. It ends without a solution if that gives up.
func NewTracer(g *grid.Grid, seed uint64) grid.Tracer {
	return &tracer{search: New(g, seed).(*Search), seed: seed, board: g.Start()}
}

func (t *tracer) Board() []int { return t.board }

// Clone runs the search again, which is short on any board small enough to watch.
func (t *tracer) Clone() grid.Tracer {
	twin := NewTracer(t.search.grid, t.seed)
	for range t.events {
		twin.Next(new(grid.Event))
	}
	return twin
}

func (t *tracer) Next(e *grid.Event) bool {
	t.events++
	for s := t.search; ; {
		before, weighing := s.work, s.move.left > 0
		status := s.Run(1)
		switch {
		case status == grid.Found:
			*e = grid.Event{Kind: grid.Solution}
		case status != grid.Paused:
			return false
		case s.work.Removed > before.Removed:
			row := s.move.row
			*e = grid.Event{Kind: grid.Move, Square: grid.Square{Row: row, Column: s.columns[row]}, Partner: slices.Index(t.board, s.columns[row])}
		case s.work.Placed > before.Placed:
			row := len(s.columns) - 1
			*e = grid.Event{Kind: grid.Place, Square: grid.Square{Row: row, Column: s.columns[row]}}
		case s.move.left > 0 && !weighing:
			*e = grid.Event{Kind: grid.Weigh, Square: grid.Square{Row: s.move.row, Column: s.columns[s.move.row]}, Scores: t.scores()}
		default:
			continue
		}
		copy(t.board, s.columns)
		e.Conflicts = t.conflicts()
		return true
	}
}

func (t *tracer) scores() []int {
	s, now := t.search, t.conflicts()
	scores := slices.Repeat([]int{-1}, s.grid.N)
	for i := range s.movableRows() {
		if other := s.movableRow(i); other != s.move.row {
			change, _ := s.weigh(other)
			scores[s.columns[other]] = now + change
		}
	}
	return scores
}

// conflicts counts the attacking pairs, and the queens on blocked squares.
func (t *tracer) conflicts() int {
	ends := 0
	for row, column := range t.board {
		if column >= 0 {
			ends += t.search.diagonals.through(row, column) - 2
			if t.search.grid.IsBlocked(row, column) {
				ends += 2
			}
		}
	}
	return ends / 2
}
