package solver

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/join"
)

// shortWalk is the number of solutions that it is quicker to walk past than to count.
const shortWalk = 200

// worthSeeking is false on boards too large for the join, where a count is a walk too.
func worthSeeking(g *grid.Grid, k uint64) bool { return k > shortWalk && g.N <= join.MaxSize }

// A position is a place in the order of solutions: skip solutions after the first that begins with prefix.
type position struct {
	prefix []int
	skip   uint64
	past   bool // beyond the last solution
}

// onwards returns, in order, subproblems that hold every solution from the prefix on.
func (p position) onwards(g *grid.Grid) []*grid.Grid {
	if p.past {
		return nil
	}
	parts := []*grid.Grid{g.Under(p.prefix)}
	for row, column := range slices.Backward(p.prefix) {
		if later := g.Narrow(p.prefix[:row], column+1, g.N); later != nil {
			parts = append(parts, later)
		}
	}
	return parts
}

// seek finds rank k. It climbs from the first solution, passing ever larger
// subtrees, so that its cost follows k and not the number of all solutions.
func seek(ctx context.Context, g *grid.Grid, k uint64) (position, error) {
	start, err := first(ctx, g, 0)
	passed := uint64(1)
	for row, column := range slices.Backward(start) {
		// At the top, a far rank is cheaper to reach from the total, whose count can use the board's symmetry.
		if row == 0 && k/passed >= farRank {
			total, err := countGrid(ctx, g)
			if k >= total {
				return position{past: true}, err
			}
			return descend(ctx, g, nil, total, k)
		}
		for _, next := range g.Choices(start[:row]) {
			if next <= column {
				continue
			}
			prefix := slices.Concat(start[:row], []int{next})
			size, err := countGrid(ctx, g.Under(prefix))
			if err != nil {
				return position{}, err
			}
			if k < passed+size {
				return descend(ctx, g, prefix, size, k-passed)
			}
			passed += size
		}
	}
	return position{past: true}, err
}

// farRank is how many subtrees like the first a rank must lie beyond, to be sought from the total.
const farRank = 8

// descend finds rank k among the total solutions that begin with prefix. In each row it counts from the nearer end.
func descend(ctx context.Context, g *grid.Grid, prefix []int, total, k uint64) (position, error) {
	for k > shortWalk {
		choices := g.Choices(prefix)
		// A mirror gives each half of the first row half of the solutions, so the middle is an end too.
		if len(prefix) == 0 && g.N%2 == 0 && slices.Contains(symmetriesOf(g), Mirror) {
			if total /= 2; k < total {
				choices = choices[:len(choices)/2]
			} else {
				choices, k = choices[len(choices)/2:], k-total
			}
		}
		backwards := k >= total/2
		if backwards {
			slices.Reverse(choices)
			k = total - 1 - k
		}
		for _, column := range choices {
			size, err := countGrid(ctx, g.Under(append(prefix, column)))
			if err != nil {
				return position{}, err
			}
			if k < size {
				prefix, total = append(prefix, column), size
				break
			}
			k -= size
		}
		if backwards {
			k = total - 1 - k
		}
	}
	return position{prefix: prefix, skip: k}, nil
}
