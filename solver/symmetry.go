package solver

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A Symmetry is one of the eight ways to turn or reflect a square board onto itself.
type Symmetry int

// Turns are clockwise.
const (
	Identity Symmetry = iota
	Rotate90
	Rotate180
	Rotate270
	Mirror        // swaps left and right
	Flip          // swaps top and bottom
	Transpose     // reflects in the falling diagonal, which swaps rows and columns
	AntiTranspose // reflects in the rising diagonal
)

// Symmetries returns all eight.
func Symmetries() []Symmetry {
	return []Symmetry{Identity, Rotate90, Rotate180, Rotate270, Mirror, Flip, Transpose, AntiTranspose}
}

// String returns a name such as "rotate-90".
func (s Symmetry) String() string {
	return [...]string{"identity", "rotate-90", "rotate-180", "rotate-270", "mirror", "flip", "transpose", "anti-transpose"}[s]
}

// Apply returns the place to which the symmetry takes a square of the n×n board.
func (s Symmetry) Apply(square Square, n int) Square {
	row, column := square.Row, square.Column
	if s == Rotate90 || s == Rotate270 || s == Transpose || s == AntiTranspose {
		row, column = column, row
	}
	if s == Rotate180 || s == Rotate270 || s == Flip || s == AntiTranspose {
		row = n - 1 - row
	}
	if s == Rotate90 || s == Rotate180 || s == Mirror || s == AntiTranspose {
		column = n - 1 - column
	}
	return Square{row, column}
}

func (s Symmetry) inverse() Symmetry {
	if s == Rotate90 || s == Rotate270 {
		return Rotate90 + Rotate270 - s
	}
	return s
}

// Transform returns the board turned or reflected. The board must pass [Board.Validate], as every solution does.
func (b Board) Transform(s Symmetry) Board { return b.transformInto(make(Board, len(b)), s) }

func (b Board) transformInto(image Board, s Symmetry) Board {
	for row, column := range b {
		to := s.Apply(Square{row, column}, len(b))
		image[to.Row] = to.Column
	}
	return image
}

// Class returns the different boards among the eight images of b, in lexicographic order.
// A solution's class has 8, 4 or 2 boards, or 1 for n=1.
func (b Board) Class() []Board {
	var class []Board
	for _, s := range Symmetries() {
		class = append(class, b.Transform(s))
	}
	slices.SortFunc(class, slices.Compare)
	return slices.CompactFunc(class, slices.Equal)
}

// Canonical returns the lexicographically first board of b's class.
func (b Board) Canonical() Board {
	least, image := slices.Clone(b), make(Board, len(b))
	for _, s := range Symmetries() {
		if slices.Compare(b.transformInto(image, s), least) < 0 {
			least, image = image, least
		}
	}
	return least
}

// Symmetries returns the symmetries that take given queens to given queens and
// blocked squares to blocked squares. Only these count for "distinct" solutions.
func (p Problem) Symmetries() ([]Symmetry, error) {
	g, err := p.grid(context.Background())
	if err != nil {
		return nil, err
	}
	return symmetriesOf(g), nil
}

func symmetriesOf(g *grid.Grid) []Symmetry {
	candidates := Symmetries()
	if g.Frame != nil {
		candidates = symmetriesOf(g.Whole()) // each moves the free rows and columns as it would a board of their own
	}
	return slices.DeleteFunc(candidates, func(s Symmetry) bool {
		for _, squares := range [][]grid.Square{g.Queens, g.Blocked} {
			for i := 0; i < len(squares) && s != Identity; i++ {
				image := grid.Square(s.Apply(Square(squares[i]), g.N))
				if _, found := slices.BinarySearchFunc(squares, image, grid.Compare); !found {
					return true
				}
			}
		}
		return false
	})
}

// A group sorts the solutions of one problem into classes. It serves one goroutine.
type group struct {
	symmetries []Symmetry // the identity first
	image      Board
}

func newGroup(symmetries []Symmetry, n int) *group { return &group{symmetries, make(Board, n)} }

// leads reports whether a solution is the first of its class.
func (g *group) leads(b Board) bool {
	for _, s := range g.symmetries[1:] {
		if slices.Compare(b.transformInto(g.image, s), b) < 0 {
			return false
		}
	}
	return true
}

// keeping returns how many of the symmetries leave a solution as it is.
func (g *group) keeping(b Board) uint64 {
	count := uint64(1)
	for _, s := range g.symmetries[1:] {
		if slices.Equal(b.transformInto(g.image, s), b) {
			count++
		}
	}
	return count
}
