package estimate

import "slices"

// The squares are weighed by belief propagation. Each square tells each of its four lines the odds that it holds a
// queen, judging by the other three. A line answers with the inverse of its other squares' odds and its own odds of
// staying empty. The same numbers give the Bethe approximation of the number of solutions.

// A belief is the odds that a square tells each of its lines.
type belief struct{ row, column, rising, falling float64 }

const (
	// A diagonal stays empty at odds of 1. A row or a column cannot, but these odds keep every number finite.
	emptyOdds = 1e-6
	// inertia is the share of a belief that survives a round. Without it the rounds swing on crowded boards.
	inertia = 0.4
	// rootRounds are run on the whole board. Every later position gets one, starting from its parent's beliefs.
	rootRounds = 30
)

// A weigher is a placer that also keeps the beliefs.
type weigher struct {
	placer
	sums [maxLines]float64 // of the odds on each line
}

// settle runs rounds on the whole board. Every free row and column must have a square.
func (w *weigher) settle(p *position) *position {
	even := float64(len(p.ends)) / float64(len(p.squares))
	p.beliefs = slices.Repeat([]belief{{even, even, even, even}}, len(p.squares))
	next := &position{}
	for round := 0; round < rootRounds && !w.stopped(); round++ {
		w.derive(p, next)
		p, next = next, p
	}
	return p
}

// derive is leave, followed by one round. It reports whether every free row and column still has a square.
func (w *weigher) derive(parent, child *position) bool {
	if !w.leave(parent, child) {
		return false
	}
	w.work += uint64(len(parent.lines) + 2*len(child.squares))
	for _, line := range parent.lines {
		w.sums[line%maxLines] = 0
	}
	from, old := w.from[:len(child.squares)], parent.beliefs
	for i, q := range child.squares {
		b := &old[from[i]]
		w.sums[q.column()] += b.column
		w.sums[q.rising()] += b.rising
		w.sums[q.falling()] += b.falling
	}
	guess, alive := w.closeLines(parent, child)
	if !alive {
		return false
	}
	child.beliefs = resized(child.beliefs, len(child.squares))
	start := 0
	for _, end := range child.ends {
		guess = guess.times(w.updateRow(child.squares[start:end], child.beliefs[start:end], from[start:end], old))
		start = end
	}
	child.logGuess = guess.ln()
	return true
}

// closeLines keeps the lines that still have squares, and adds their odds of staying empty to their sums.
// It returns the product of the sums, and whether there is a column for every row.
func (w *weigher) closeLines(parent, child *position) (sums product, alive bool) {
	lines, kept, columns := resized(child.lines, len(parent.lines)), 0, 0
	sums = product{1, 0}
	for i, line := range parent.lines {
		sum := w.sums[line%maxLines]
		if sum == 0 {
			continue
		}
		if i < len(parent.ends) {
			sum += emptyOdds
			columns++
		} else {
			sum++
		}
		w.sums[line%maxLines], lines[kept], sums = sum, line, sums.times(sum)
		kept++
	}
	child.lines = lines[:kept]
	return sums, columns == len(child.ends)
}

// updateRow writes the new beliefs of one row, and returns its factor in the guess.
func (w *weigher) updateRow(row []square, beliefs []belief, from []int32, old []belief) float64 {
	beliefs, from = beliefs[:len(row)], from[:len(row)]
	sum, factor := emptyOdds, 1.0
	for i, q := range row {
		b := &old[from[i]]
		column, rising, falling := w.sums[q.column()], w.sums[q.rising()], w.sums[q.falling()]
		others := belief{0, column - b.column, rising - b.rising, falling - b.falling}
		against := others.column * others.rising * others.falling
		others.row = 1 / against
		beliefs[i] = others
		sum += others.row
		factor *= against / (column * rising * falling)
	}
	for i := range beliefs {
		b, was := &beliefs[i], &old[from[i]]
		odds := (1 - inertia) * b.row / (sum - b.row)
		b.column = float64(odds*b.column) + float64(inertia*was.column)
		b.rising = float64(odds*b.rising) + float64(inertia*was.rising)
		b.falling = float64(odds*b.falling) + float64(inertia*was.falling)
	}
	return max(sum*factor, 1e-100)
}
