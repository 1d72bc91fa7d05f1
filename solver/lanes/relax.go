package lanes

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/nqueens/nqueens/solver"
)

// MaxRelaxed is the most jobs for which [Batch.Relax] searches.
const MaxRelaxed = 16

// A Relaxation is some pins and closures to give up, and an assignment that is then possible.
type Relaxation struct {
	Pins       []Pin
	Closures   []Closure
	Assignment Assignment
}

// Relax returns a smallest set of pins and closures to give up so that the batch has an assignment. The set is
// empty if it already has one. Relax returns nil for 2 or 3 jobs, which have none whatever is given up.
func (b Batch) Relax(ctx context.Context) (*Relaxation, error) {
	p, err := b.Problem()
	if err != nil {
		return nil, err
	}
	if p.N > MaxRelaxed {
		return nil, solver.NewError(solver.ErrTooLarge, "lanes-relax-too-large",
			"the number of jobs is {value}; to find what to give up it must be at most {limit}", "value", p.N, "limit", MaxRelaxed)
	}
	s := &cheapest{ctx: ctx, price: prices(p), board: make(solver.Board, p.N), bound: math.MaxInt}
	if s.extend(0, 0, 0, 0, 0); s.err != nil || s.best == nil {
		return nil, s.err
	}
	r := &Relaxation{Assignment: b.assignment(s.best)}
	laneOf := r.Assignment.LaneOf()
	r.Pins = slices.DeleteFunc(slices.Clone(b.Pins), func(pin Pin) bool { return laneOf[pin.Job] == pin.Lane })
	r.Closures = slices.DeleteFunc(slices.Clone(b.Closures), func(c Closure) bool { return laneOf[b.Jobs[c.Slot-1]] != c.Lane })
	return r, nil
}

// prices returns, for each square, how many pins and closures a queen there would break beyond the least that her row must.
func prices(p solver.Problem) (price [MaxRelaxed][MaxRelaxed]int) {
	for _, s := range p.Blocked {
		price[s.Row][s.Column]++
	}
	for _, s := range p.Queens {
		price[s.Row][s.Column]--
	}
	for row := range p.N {
		least := slices.Min(price[row][:p.N])
		for column := range p.N {
			price[row][column] -= least
		}
	}
	return price
}

// cheapest finds the solution of least price, by branch and bound.
type cheapest struct {
	ctx         context.Context
	price       [MaxRelaxed][MaxRelaxed]int
	board, best solver.Board
	bound       int // the price of best
	nodes       int
	err         error
}

func (s *cheapest) extend(row, paid int, columns, left, right uint32) {
	if s.nodes++; s.nodes%(1<<14) == 1 {
		s.err = s.ctx.Err()
	}
	if row == len(s.board) {
		s.best, s.bound = slices.Clone(s.board), paid
		return
	}
	for safe := (1<<len(s.board) - 1) &^ (columns | left | right); safe != 0 && s.err == nil; safe &= safe - 1 {
		queen := safe & -safe
		s.board[row] = bits.TrailingZeros32(queen)
		if total := paid + s.price[row][s.board[row]]; total < s.bound {
			s.extend(row+1, total, columns|queen, (left|queen)>>1, (right|queen)<<1)
		}
	}
}
