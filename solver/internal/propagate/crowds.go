package propagate

import "github.com/nqueens/nqueens/solver/internal/matching"

const (
	// A look for crowds is made once in so many forks, which costs about a hundredth of the time.
	forksPerLook = 512
	// A look that finds one earns so many more at once, so that a crowd is traced to the decision that made it.
	looksPerFind = 64
	// A look at more open squares than this would overrun any budget.
	crowdSquares = 1 << 18
)

// crowds finds k rows or columns whose open squares lie on k−1 lines. A search alone would try about k! ways to fill them.
type crowds struct {
	matcher matching.Matcher
	credit  int // in forks
	narrow  []int
	squares []square
	places  []int32
}

// crowded reports whether it finds the board, which is at a fork, to have no solution.
func (c *crowds) crowded(b *board) bool {
	if c.credit++; c.credit < forksPerLook || b.squares > crowdSquares {
		return false
	}
	c.credit = min(c.credit, looksPerFind*forksPerLook) - forksPerLook
	for axis := range 2 {
		c.narrow = c.narrow[:0]
		for line := axis * b.n; line < (axis+1)*b.n; line++ {
			if b.needs(line) && int(b.count[line]) < b.free() {
				c.narrow = append(c.narrow, line)
			}
		}
		// The rows have a column each just if the columns have a row each.
		for kind := 1 + axis; kind < 4; kind++ {
			if c.confined(b, kind) {
				c.credit = looksPerFind * forksPerLook
				return true
			}
		}
	}
	return false
}

// confined matches the narrow lines with one of the four kinds of line.
func (c *crowds) confined(b *board, kind int) bool {
	limit := b.steps + 16*crowdSquares
	crowd, _ := c.matcher.Crowd(len(c.narrow), len(b.count), func(i int32) []int32 {
		c.squares, c.places = b.appendOpen(c.squares[:0], c.narrow[i]), c.places[:0]
		for _, s := range c.squares {
			row, column, rising, falling := b.lines(s)
			c.places = append(c.places, int32([...]int{row, column, rising, falling}[kind]))
		}
		return c.places
	}, func(steps int) bool { b.steps += steps; return b.steps < limit })
	return crowd != nil
}
