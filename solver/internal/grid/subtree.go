package grid

import "slices"

// A prefix is the columns of the first rows. It must suit the grid: no queen of it is attacked or on a blocked square.

// Under returns the problem whose solutions are those that begin with the prefix.
func (g *Grid) Under(prefix []int) *Grid {
	var queens []Square
	for row, column := range prefix {
		queens = append(queens, Square{row, column})
	}
	for _, q := range g.Queens {
		if q.Row >= len(prefix) {
			queens = append(queens, q)
		}
	}
	return &Grid{g.N, queens, g.Blocked, g.Frame}
}

// Narrow is like Under, and also restricts the next row's queen to the columns in [from, to). It returns nil if
// that range is empty, or if the row has a given queen outside it.
func (g *Grid) Narrow(prefix []int, from, to int) *Grid {
	row := len(prefix)
	if from >= to || slices.ContainsFunc(g.Queens, func(q Square) bool { return q.Row == row && (q.Column < from || q.Column >= to) }) {
		return nil
	}
	narrowed := g.Under(prefix)
	narrowed.Blocked = slices.Clone(g.Blocked)
	for column := range g.N {
		if column < from || column >= to {
			narrowed.Blocked = append(narrowed.Blocked, Square{row, column})
		}
	}
	slices.SortFunc(narrowed.Blocked, Compare)
	narrowed.Blocked = slices.Compact(narrowed.Blocked)
	return narrowed
}

// Choices returns the open columns of the row after the prefix.
func (g *Grid) Choices(prefix []int) (columns []int) {
	under := g.Under(prefix)
	for column := range g.N {
		if under.IsOpen(Square{len(prefix), column}) {
			columns = append(columns, column)
		}
	}
	return columns
}

// IsOpen reports whether the square is neither blocked nor attacked. It looks at every given queen.
func (g *Grid) IsOpen(s Square) bool {
	here := g.Locate(s)
	return !g.IsBlocked(s.Row, s.Column) && !slices.ContainsFunc(g.Queens, func(q Square) bool {
		there := g.Locate(q)
		rows, columns := here.Row-there.Row, here.Column-there.Column
		return q != s && (rows == 0 || columns == 0 || rows == columns || rows == -columns)
	})
}
