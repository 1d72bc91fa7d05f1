package sparse

import "github.com/nqueens/nqueens/solver/internal/matching"

const (
	// A look for crowds is made once in so many decisions, so that it costs a small share of the time.
	decisionsPerLook = 512
	// A look that finds one earns so many more at once, so that a crowd is traced to the decision that made it.
	looksPerFind = 64
)

// crowds finds k rows or columns whose open squares lie on k−1 lines. A search alone would try about k! ways to fill them.
type crowds struct {
	matcher matching.Matcher
	credit  int // in decisions
}

// found reports whether it finds a settled position to have no solution.
func (c *crowds) found(l *layout, p *position) bool {
	if c.credit++; c.credit < decisionsPerLook {
		return false
	}
	c.credit -= decisionsPerLook
	var lines [MaxRows]uint
	var places [MaxRows]int32
	for axis, needy := range [...]uint64{p.rows, p.columns} {
		count := 0
		for ; needy != 0; needy &= needy - 1 {
			lines[count] = uint(axis)*MaxRows + lowest(needy)
			count++
		}
		// The rows have a column each just if the columns have a row each.
		for kind := axis + 1; kind < 4; kind++ {
			crowd, _ := c.matcher.Crowd(count, l.lines, func(i int32) []int32 {
				held := places[:0]
				for rest := p.lines[lines[i]]; rest != 0; rest &= rest - 1 {
					s := l.squares[l.at[lines[i]][lowest(rest)]]
					held = append(held, int32([...]uint16{s.row, s.column, s.rising, s.falling}[kind]))
				}
				return held
			}, func(int) bool { return true })
			if crowd != nil {
				c.credit = looksPerFind * decisionsPerLook
				return true
			}
		}
	}
	return false
}
