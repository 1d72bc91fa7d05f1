package estimate

import (
	"math"
	"slices"
)

// On a board without solutions the factors grow apart without end. These bounds keep every weight positive and finite.
const (
	leastFactor = 1e-20
	mostFactor  = 1e20
)

// rootRounds is how often the whole board is scaled. Every later position is scaled once, from its parent's factors.
const rootRounds = 30

// A scaler puts queens on a position, and weighs the squares that they leave.
// A square's weight is the product of its lines' factors, and a line with a queen has the factor 0.
type scaler struct {
	lines   [maxLines]struct{ factor, sum float64 }
	filled  [MaxFreeRows]bool
	weights [256]float64 // of one row
	effort
}

// load makes p the position that queens are put on.
func (s *scaler) load(p *position) {
	for _, l := range p.lines {
		s.lines[l.number%maxLines].factor = l.factor
	}
	clear(s.filled[:len(p.ends)])
}

// weigh returns the weights of a row's squares, which last until the next call, and their sum.
func (s *scaler) weigh(row []square) (weights []float64, sum float64) {
	weights = s.weights[:len(row)]
	for i, q := range row {
		weights[i] = s.weight(q)
		sum += weights[i]
	}
	return weights, sum
}

func (s *scaler) weight(q square) float64 {
	return float64(s.lines[q.column()].factor * s.lines[q.rising()].factor * s.lines[q.falling()].factor)
}

func (s *scaler) place(row int, q square) {
	s.filled[row] = true
	s.lines[q.column()].factor, s.lines[q.rising()].factor, s.lines[q.falling()].factor = 0, 0, 0
}

// derive writes to child what the placed queens leave of the loaded parent, after one round of scaling, and takes
// the queens off again. It reports whether every free row and column still has a square.
func (s *scaler) derive(parent, child *position) bool {
	s.work += uint64(len(parent.squares) + len(parent.lines))
	guess, alive := s.scaleRows(parent, child)
	clear(s.filled[:len(parent.ends)])

	lines, kept := slices.Grow(child.lines[:0], len(parent.lines))[:len(parent.lines)], 0
	columns := 0
	for i, l := range parent.lines {
		entry := &s.lines[l.number%maxLines]
		sum := entry.sum
		entry.factor, entry.sum = l.factor, 0
		if sum == 0 {
			continue
		}
		if i < len(parent.ends) {
			columns++
		} else {
			sum += l.factor // the chance that the diagonal stays empty
		}
		factor := l.factor / sum
		if factor < leastFactor || factor > mostFactor {
			factor = min(max(factor, leastFactor), mostFactor)
		}
		lines[kept] = line{l.number, factor}
		kept++
		guess = guess.times(factor)
	}
	child.lines, child.logGuess = lines[:kept], -guess.ln()
	return alive && columns == len(child.ends)
}

// scaleRows copies the open squares, scales each row to the sum 1, and adds its weights to their lines' sums.
// It returns the product of the rows' factors, and stops at a row with no square.
func (s *scaler) scaleRows(parent, child *position) (factors product, alive bool) {
	squares, end := slices.Grow(child.squares[:0], len(parent.squares))[:len(parent.squares)], 0
	child.ends, factors = child.ends[:0], product{1, 0}
	for r := range parent.ends {
		if s.filled[r] {
			continue
		}
		row, kept, sum := squares[end:], 0, 0.0
		for _, q := range parent.row(r) {
			weight := s.weight(q)
			row[kept], s.weights[uint8(kept)] = q, weight
			sum += weight
			kept += int(-math.Float64bits(weight) >> 63) // one if the weight is not 0, without a branch
		}
		if kept == 0 {
			return factors, false
		}
		factor := 1 / sum
		for i, q := range row[:kept] {
			share := float64(s.weights[uint8(i)] * factor)
			s.lines[q.column()].sum += share
			s.lines[q.rising()].sum += share
			s.lines[q.falling()].sum += share
		}
		end += kept
		child.ends, factors = append(child.ends, end), factors.times(factor)
	}
	child.squares = squares[:end]
	return factors, true
}

// settle scales a position until its factors are near their limits. It returns nil if a column has no square.
func (s *scaler) settle(p *position) *position {
	next := &position{}
	for round := 0; round < rootRounds && !s.stopped(); round++ {
		if s.load(p); !s.derive(p, next) {
			return nil
		}
		p, next = next, p
	}
	return p
}
