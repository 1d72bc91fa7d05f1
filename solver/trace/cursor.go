package trace

import (
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A cursor is a place in a trace. Advancing is cheap; only step builds a full account.
type cursor struct {
	Options
	Counters
	strategy solver.Strategy
	grid     *grid.Grid
	tracer   grid.Tracer

	taken      int // steps so far
	event      grid.Event
	openBefore grid.Masks
	// The kinds of the last two events that were no reject, which say why a queen is removed.
	latest, earlier grid.EventKind
}

func (c *cursor) clone() *cursor {
	twin := *c
	twin.tracer = c.tracer.Clone()
	return &twin
}

func (c *cursor) advance() bool {
	c.openBefore = c.event.Open
	if c.Solutions > 0 && !c.All || !c.tracer.Next(&c.event) {
		return false
	}
	c.taken++
	switch c.event.Kind {
	case grid.Reject:
		c.Tries++
		return true
	case grid.Place:
		c.Tries++
		c.Placed++
	case grid.Remove:
		c.Removed++
	case grid.Discard:
		c.Tries++
	case grid.Solution:
		if c.Solutions++; c.strategy == solver.BruteForce {
			c.Tries++
		}
	case grid.Weigh:
		c.Tries += c.grid.N - len(c.grid.Queens) - 1
	case grid.Move:
		c.Placed, c.Removed = c.Placed+2, c.Removed+2
	}
	c.latest, c.earlier = c.event.Kind, c.latest
	return true
}

// skipTo advances until so many steps are taken, and reports whether there are as many.
func (c *cursor) skipTo(taken int) bool {
	for c.taken < taken {
		if !c.advance() {
			return false
		}
	}
	return true
}
