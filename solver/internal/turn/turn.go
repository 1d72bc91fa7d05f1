// Package turn counts the solutions that a half or a quarter turn leaves unchanged.
// They are few, since each queen brings its images with it. By Burnside's lemma they
// are all that it takes to get from the number of solutions to the number of classes.
package turn

import (
	"context"
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A Plan cuts the count into tasks, each of which fixes the first few choices.
// Checkpoints store the tasks' numbers, as part of the schemes join-1, join-2 and join-2-rest.
type Plan struct {
	open     grid.Masks
	quarters int    // the angle of the turn
	depth    int    // the choices that a task fixes
	settled  uint64 // a bit for each row that does not count as a choice
}

// Half plans the count for a half turn. The board, of at most 32 rows, must itself be unchanged by it.
func Half(open grid.Masks) *Plan { return &Plan{open, 2, depthFor(len(open)), 0} }

// HalfOfRest is like Half, but spends no tasks on the rows that have no choice.
func HalfOfRest(open grid.Masks) *Plan {
	p := &Plan{open: slices.Clone(open), quarters: 2, settled: ^uint64(0)}
	free, _ := p.open.Settle()
	for _, row := range free {
		p.settled &^= 1 << row
	}
	p.depth = depthFor(len(free))
	return p
}

func depthFor(rows int) int { return max(rows-10, 0) / 4 }

// Quarter is like Half, for a quarter turn.
func Quarter(open grid.Masks) *Plan { return &Plan{open, 1, 0, 0} }

// Tasks returns the number of tasks.
func (p *Plan) Tasks() uint64 {
	tasks := uint64(1)
	for range p.depth {
		tasks *= uint64(len(p.open))
	}
	return tasks
}

// taken holds a bit for each line with a queen.
type taken struct{ rows, columns, rising, falling uint64 }

type search struct {
	*Plan
	ctx   context.Context
	nodes int
	err   error
}

// Count runs one task. The tasks' results add up to the number of unchanged solutions.
func (p *Plan) Count(ctx context.Context, task uint64) (uint64, error) {
	var t taken
	// The middle row is its own image, so its queen can only be in the centre.
	if middle := len(p.open) / 2; len(p.open)%2 == 1 && (p.open[middle]>>middle&1 == 0 || !p.place(&t, middle, middle)) {
		return 0, nil
	}
	s := search{Plan: p, ctx: ctx}
	return s.count(t, p.depth, task), s.err
}

// count fills the upper rows from the middle outwards, where a queen rules out the most.
func (s *search) count(t taken, fixed int, task uint64) (total uint64) {
	if s.nodes++; s.nodes%(grid.Slice/16) == 0 {
		s.err = s.ctx.Err()
	}
	n := len(s.open)
	row := bits.Len64(^t.rows&(1<<(n/2)-1)) - 1
	if row < 0 {
		return 1
	}
	safe := s.open[row] &^ (t.columns | t.rising>>row | t.falling>>(n-1-row))
	if fixed > 0 && s.settled>>row&1 == 0 {
		safe &= 1 << (task % uint64(n))
		fixed, task = fixed-1, task/uint64(n)
	}
	for ; safe != 0 && s.err == nil; safe &= safe - 1 {
		if next := t; s.place(&next, row, bits.TrailingZeros64(safe)) {
			total += s.count(next, fixed, task)
		}
	}
	return total
}

// place puts down a queen and its images, and reports whether they are all safe.
func (p *Plan) place(t *taken, row, column int) bool {
	last := len(p.open) - 1
	for r, c := row, column; ; {
		rising, falling := uint64(1)<<(r+c), uint64(1)<<(c-r+last)
		if t.rows>>r&1|t.columns>>c&1|t.rising&rising|t.falling&falling != 0 {
			return false
		}
		*t = taken{t.rows | 1<<r, t.columns | 1<<c, t.rising | rising, t.falling | falling}
		for range p.quarters {
			r, c = c, last-r
		}
		if r == row && c == column {
			return true
		}
	}
}
