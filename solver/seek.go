package solver

import (
	"context"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/propagate"
)

const (
	// shortWalk is the number of solutions that it is quicker to walk past than to count.
	shortWalk = 200
	// With up to quickRows free rows, solutions come so fast that a seek pays only past quickWalk of them.
	quickRows, quickWalk = 20, 10_000
	// seekRows is the most free rows of a board that is cut into subtrees by rows. Past it, too many of them are dead.
	seekRows = 32
	// To count a subtree of so many nodes takes about as long as to walk past one solution of a large board.
	nodesPerSolution = 250
	// shortestStride is the fewest subtrees that are quicker to count together than one by one.
	shortestStride = 4
)

func worthSeeking(g *grid.Grid, k uint64) bool {
	return g.FreeRows() <= seekRows && (k > quickWalk || k > shortWalk && g.FreeRows() > quickRows)
}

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

// seek finds rank k among the solutions that begin with prefix, or else says how far past them it lies.
// It counts only subtrees that are small beside k, and opens the others, so that its cost follows k
// and not the number of all solutions.
func seek(ctx context.Context, g *grid.Grid, prefix []int, k uint64) (position, error) {
	if k <= shortWalk {
		return position{prefix: prefix, skip: k}, nil
	}
	under, affordable := g.Under(prefix), float64(k)*nodesPerSolution
	if len(prefix) == 0 {
		affordable *= float64(len(symmetriesOf(g))) // the count of the whole board can use them
	}
	if propagate.Estimate(under) <= affordable {
		total, err := countGrid(ctx, under)
		if k < total {
			return descend(ctx, g, prefix, total, k)
		}
		return position{skip: k - total, past: true}, err
	}
	for _, column := range g.Choices(prefix) {
		at, err := seek(ctx, g, append(prefix, column), k)
		if !at.past || err != nil {
			return at, err
		}
		k = at.skip
	}
	return position{skip: k, past: true}, nil
}

// descend finds rank k among the total solutions that begin with prefix.
func descend(ctx context.Context, g *grid.Grid, prefix []int, total, k uint64) (position, error) {
	for k > shortWalk {
		choices := g.Choices(prefix)
		for len(choices) > 1 {
			cut, before, err := cutNear(ctx, g, prefix, choices, total, k)
			switch {
			case err != nil:
				return position{}, err
			case k < before:
				choices, total = choices[:cut], before
			default:
				choices, total, k = choices[cut:], total-before, k-before
			}
		}
		prefix = append(prefix, choices[0])
	}
	return position{prefix: prefix, skip: k}, nil
}

// cutNear cuts a row's choices in two close to rank k, and returns the solutions before the cut. It counts from the nearer end.
func cutNear(ctx context.Context, g *grid.Grid, prefix, choices []int, total, k uint64) (cut int, before uint64, err error) {
	last := len(choices) - 1
	if len(prefix) == 0 && len(choices)%2 == 0 && choices[0]+choices[last] == g.N-1 && slices.Contains(symmetriesOf(g), Mirror) {
		return len(choices) / 2, total / 2, nil
	}
	stride := int(float64(min(k, total-k)) / float64(total) * float64(len(choices)))
	if stride < shortestStride {
		stride = 1
	}
	if k < total/2 {
		before, err = countRun(ctx, g, prefix, choices[:stride])
		return stride, before, err
	}
	cut = len(choices) - stride
	after, err := countRun(ctx, g, prefix, choices[cut:])
	return cut, total - after, err
}

// countRun counts the solutions that go on from prefix with one of some consecutive choices.
func countRun(ctx context.Context, g *grid.Grid, prefix, run []int) (uint64, error) {
	if len(run) == 1 {
		return countGrid(ctx, g.Under(append(prefix, run[0])))
	}
	return countGrid(ctx, g.Narrow(prefix, run[0], run[len(run)-1]+1))
}
