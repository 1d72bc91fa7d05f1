// Package propagate is a complete search with constraint propagation.
package propagate

import "github.com/nqueens/nqueens/solver/internal/grid"

// MaxSize is the largest board that the searches take.
const MaxSize = 1024

// New returns a search for one solution, or for the proof that there is none.
func New(g *grid.Grid, seed uint64) grid.Search { return &search{board: newBoard(g), seed: seed} }

// NewLister returns a search for every solution, in lexicographic order.
func NewLister(g *grid.Grid) grid.Search { return &search{board: newBoard(g), ordered: true} }

// NewWalker returns a search for one of several shares of the solutions, in any order.
func NewWalker(g *grid.Grid, part, _ uint64) grid.Search {
	return &search{board: newBoard(g), failed: part > 0}
}

// Estimate guesses the number of nodes that the walker visits.
func Estimate(g *grid.Grid) float64 {
	b, nodes := newBoard(g), 1.0
	for _, count := range b.count[:b.n] {
		nodes = min(1e30, nodes*max(1, float64(count)/4))
	}
	return nodes
}

type decision struct {
	before mark
	queen  square
}

type search struct {
	board
	path            []decision
	seed            uint64
	ordered, failed bool
	solution        []int
	choices         []square
}

func (s *search) Board() []int    { return s.solution }
func (s *search) Work() grid.Work { return s.work }

func (s *search) Run(budget int) grid.Status {
	for s.steps = 0; s.steps < budget; s.steps += s.n {
		if s.failed {
			if len(s.path) == 0 {
				return grid.Exhausted
			}
			last := s.path[len(s.path)-1]
			s.path = s.path[:len(s.path)-1]
			s.undo(last.before)
			s.close(last.queen)
		}
		_, ok := s.settle()
		if s.failed = !ok; s.failed {
			continue
		}
		if s.free() == 0 {
			s.failed, s.solution = true, s.columns(s.solution)
			return grid.Found
		}
		best := -1
		for line := range 2 * s.n {
			if s.needs(line) && (best < 0 || !s.ordered && s.count[line] < s.count[best]) {
				best = line
			}
		}
		s.choices = s.appendOpen(s.choices[:0], best)
		queen := s.choices[0]
		if !s.ordered {
			s.seed = s.seed*6364136223846793005 + 1442695040888963407
			queen = s.choices[s.seed>>33%uint64(len(s.choices))]
		}
		s.path = append(s.path, decision{s.mark(), queen})
		s.place(queen)
	}
	return grid.Paused
}
