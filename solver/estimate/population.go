package estimate

import (
	"context"
	"math"
)

const (
	// A generation has about breadth/√squares positions: the large ones cost most, and vary least.
	breadth = 1500.0
	// A generation fills one row in rowsPerStride, and no more than one for each squaresPerStride open squares.
	rowsPerStride    = 6
	squaresPerStride = 40
	// The last generation has at most lastSquares squares a position, and lastSquaresPerRow a row.
	// About lastCounted of its positions are counted.
	lastSquares       = 56
	lastSquaresPerRow = 5
	lastCounted       = 200.0
)

// A sampler grows populations, and keeps its memory from one to the next. It serves one goroutine.
type sampler struct {
	scaler
	counter       counter
	random        random
	living, spare []*position
	born          int // how many of spare belong to the next generation
	masses        []float64
	rows          [MaxFreeRows]int
}

func newSampler() *sampler {
	s := &sampler{}
	s.counter.scaler = &s.scaler
	return s
}

// sample takes one population from the root to the last rows.
func (s *sampler) sample(ctx context.Context, root *position, seed, number uint64) (Sample, error) {
	s.begin(ctx)
	s.random = newRandom(seed, number)
	population := []*position{root}
	for len(population) > 0 {
		rows, squares := len(population[0].ends), meanSquares(population)
		if squares <= min(lastSquares, lastSquaresPerRow*rows) {
			return Sample{s.finish(population), s.work}, s.err
		}
		s.advance(population, breadth/math.Sqrt(float64(squares)), max(1, min(rows/rowsPerStride, squares/squaresPerStride)))
		s.living, s.spare = s.spare, s.living
		population = s.living[:s.born]
	}
	return Sample{math.Inf(-1), s.work}, s.err
}

func meanSquares(population []*position) (squares int) {
	for _, p := range population {
		squares += len(p.squares)
	}
	return squares / len(population)
}

// advance breeds the next generation: about width positions, each with stride more queens than its parent.
// The parents and their first queens are drawn systematically, in proportion to the solutions that they promise.
func (s *sampler) advance(parents []*position, width float64, stride int) {
	total := s.measure(parents)
	s.born = 0
	due := s.random.fraction()
	var shares [MaxFreeRows]float64
	for i, parent := range parents {
		rows := parent.shortestRows(s.rows[:stride])
		s.load(parent)
		weights, sum := s.weigh(parent.row(rows[0]))
		copy(shares[:], weights)
		scale := s.masses[i] / total * width / sum
		for k, q := range parent.row(rows[0]) {
			expected := float64(shares[k] * scale)
			if stride == 1 {
				expected = min(expected, 1) // a second child would be the same
			}
			for due += expected; due >= 1 && !s.stopped(); due-- {
				s.breed(parent, rows, q, expected)
			}
		}
	}
}

// measure sets masses to the parents' shares of the solutions, as far as they can be guessed, and returns their sum.
func (s *sampler) measure(parents []*position) (total float64) {
	most := math.Inf(-1)
	for _, p := range parents {
		most = max(most, p.logWeight+p.logGuess)
	}
	s.masses = s.masses[:0]
	for _, p := range parents {
		mass := exp(p.logWeight + p.logGuess - most)
		s.masses, total = append(s.masses, mass), total+mass
	}
	return total
}

// breed puts a queen on first, in the first of the rows, and draws one for each of the others.
// Expected is the mean number of calls for this parent and square.
func (s *sampler) breed(parent *position, rows []int, first square, expected float64) {
	s.place(rows[0], first)
	for _, r := range rows[1:] {
		weights, sum := s.weigh(parent.row(r))
		if sum == 0 {
			s.load(parent)
			return
		}
		// The partial sums repeat those of weigh, so they pass the target at a square whose weight is not 0.
		k, target := 0, float64(s.random.fraction()*sum)
		for passed := weights[0]; passed <= target; passed += weights[k] {
			k++
		}
		expected *= weights[k] / sum
		s.place(r, parent.row(r)[k])
	}
	if s.born == len(s.spare) {
		s.spare = append(s.spare, &position{})
	}
	if child := s.spare[s.born]; s.derive(parent, child) {
		child.logWeight = parent.logWeight - ln(expected)
		s.born++
	}
}

// finish counts the solutions of positions drawn from the last generation, and returns the logarithm of the estimate.
func (s *sampler) finish(population []*position) float64 {
	total, sum, due := s.measure(population), 0.0, s.random.fraction()
	unit := population[0].logWeight
	for i, p := range population {
		expected := min(float64(s.masses[i]/total*lastCounted), 1)
		if due += expected; due >= 1 && !s.stopped() {
			due--
			sum += float64(exp(p.logWeight-unit) / expected * float64(s.counter.count(p, math.MaxUint64)))
		}
	}
	return unit + ln(sum)
}
