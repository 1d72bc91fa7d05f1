package puzzle

import (
	"slices"

	"github.com/nqueens/nqueens/solver"
)

// Attacked returns the squares that the problem's queens attack, row by row, for a board up to [MaxSize].
// It leaves out the squares that hold a queen or are blocked. The queens may attack each other.
func Attacked(p solver.Problem) ([]solver.Square, error) {
	if err := checkSize(p.N, 1); err != nil {
		return nil, err
	}
	if err := p.Validate(); err != nil {
		return nil, err
	}
	g := newGeometry(p.N)
	var attacked set
	for _, queen := range p.Queens {
		for i := range g.attacks[number(queen)].all() {
			attacked.add(i)
		}
	}
	for _, taken := range slices.Concat(p.Queens, p.Blocked) {
		attacked.remove(number(taken))
	}
	return attacked.squares(), nil
}
