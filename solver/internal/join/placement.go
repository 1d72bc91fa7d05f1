package join

import "github.com/nqueens/nqueens/solver/internal/kernel"

// A placement is a way to fill some rows of a quarter.
type placement struct {
	through   uint64 // its diagonals that run on into the half's other quarter
	others    uint64 // the rest of them
	signature uint32
	sides     uint32 // a bit for each row whose queen is on the right
}

func (p *placement) outline() kernel.Outline {
	return kernel.Outline{Diagonals: p.through, Signature: p.signature}
}

// addDiagonal takes the direction, 0 or 1, and the index of a diagonal. Of those 2n-1, the n-1 from first on run through.
func (p *placement) addDiagonal(n, direction, index, first int) {
	if place := (index - first + 2*n - 1) % (2*n - 1); place < n-1 {
		p.through |= 2 << (direction*(n-1) + place) // the kernel reserves the lowest bit
	} else {
		p.others |= 1 << (direction*n + place - (n - 1))
	}
}

// extend writes the starts that the queen does not attack, with that queen.
func extend(out, starts []placement, queen placement) (size int) {
	for i := range starts {
		p := starts[i]
		out[size] = placement{p.through | queen.through, p.others | queen.others, p.signature | queen.signature, p.sides | queen.sides}
		clashes := p.through&queen.through | p.others&queen.others
		size += int((clashes|-clashes)>>63 ^ 1)
	}
	return size
}
