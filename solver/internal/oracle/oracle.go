// Package oracle gives tests the slowest possible truth, and random problems to
// ask it about. It shares no logic with any engine.
package oracle

import (
	"math/rand/v2"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// Counts holds the number of solutions of the empty board, by n (OEIS A000170).
var Counts = []uint64{1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512}

// Attack reports whether queens on two different squares attack each other.
func Attack(a, b grid.Square) bool {
	rows, columns := a.Row-b.Row, a.Column-b.Column
	return a != b && (rows == 0 || columns == 0 || rows == columns || rows == -columns)
}

// fits reports whether a queen may join those in the rows above.
func fits(g *grid.Grid, above []int, queen grid.Square) bool {
	attacks := func(other grid.Square) bool { return Attack(queen, other) }
	for row, column := range above {
		if attacks(grid.Square{Row: row, Column: column}) {
			return false
		}
	}
	return queen.Column >= 0 && queen.Column < g.N && !slices.Contains(g.Blocked, queen) && !slices.ContainsFunc(g.Queens, attacks)
}

// IsSolution checks a board pair by pair.
func IsSolution(g *grid.Grid, board []int) bool {
	for row, column := range board {
		if !fits(g, board[:row], grid.Square{Row: row, Column: column}) {
			return false
		}
	}
	return len(board) == g.N
}

// Solutions returns every solution, in lexicographic order.
func Solutions(g *grid.Grid) (all [][]int) {
	var extend func(above []int)
	extend = func(above []int) {
		if len(above) == g.N {
			all = append(all, slices.Clone(above))
			return
		}
		for column := range g.N {
			if fits(g, above, grid.Square{Row: len(above), Column: column}) {
				extend(append(above, column))
			}
		}
	}
	extend(nil)
	return all
}

// Drain runs a search to its end in tiny slices, and returns what it found.
func Drain(search grid.Search) (all [][]int) {
	for status := search.Run(7); status == grid.Paused || status == grid.Found; status = search.Run(7) {
		if status == grid.Found {
			all = append(all, slices.Clone(search.Board()))
		}
	}
	return all
}

// Random returns the problem of this seed, of size 1 to largest. It has a few given
// queens that leave each other in peace and some blocked squares, often in a symmetric pattern.
func Random(seed uint64, largest int) *grid.Grid {
	random := rand.New(rand.NewPCG(seed, 0))
	n := 1 + max(random.IntN(largest), random.IntN(largest))
	g := &grid.Grid{N: n}
	symmetries := [][]int{{}, {}, {1}, {2}, {3}, {4}, {7}, {1, 2, 3}, {3, 4, 7}, {3, 5, 6}, {1, 2, 3, 4, 5, 6, 7}}[random.IntN(11)]
	pattern := func() []grid.Square {
		squares := []grid.Square{{Row: random.IntN(n), Column: random.IntN(n)}}
		for _, s := range symmetries {
			squares = append(squares, Image(squares[0], n, s))
		}
		return squares
	}
	for range random.IntN(3) * random.IntN(2) {
		more := append(pattern(), g.Queens...)
		if !slices.ContainsFunc(more, func(q grid.Square) bool { return !fits(&grid.Grid{N: n, Queens: more}, nil, q) }) {
			g.Queens = more
		}
	}
	for range random.IntN(1+n*n/2) * random.IntN(3) / (2 + 2*len(symmetries)) {
		g.Blocked = append(g.Blocked, pattern()...)
	}
	g.Blocked = slices.DeleteFunc(g.Blocked, func(s grid.Square) bool { return slices.Contains(g.Queens, s) })
	slices.SortFunc(g.Queens, grid.Compare)
	slices.SortFunc(g.Blocked, grid.Compare)
	g.Queens, g.Blocked = slices.Compact(g.Queens), slices.Compact(g.Blocked)
	return g
}

// Image maps a square by one of the eight symmetries, whose bits mean mirror (1), flip (2) and transpose (4).
func Image(s grid.Square, n, symmetry int) grid.Square {
	if symmetry&1 != 0 {
		s.Column = n - 1 - s.Column
	}
	if symmetry&2 != 0 {
		s.Row = n - 1 - s.Row
	}
	if symmetry&4 != 0 {
		s.Row, s.Column = s.Column, s.Row
	}
	return s
}
