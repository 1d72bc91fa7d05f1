package join

import "github.com/nqueens/nqueens/solver/internal/grid"

// A crossing is a diagonal with open squares in both halves. Its place in a list of crossings is its bit in a signature.
type crossing struct {
	falling     bool
	index       int    // row+column if rising, and column-row+n-1 if falling
	top, bottom uint64 // the columns of its open squares in each half
}

func (c crossing) row(column, n int) int {
	if c.falling {
		return column - c.index + n - 1
	}
	return c.index - column
}

func crossings(open grid.Masks, top, bottom []int) []crossing {
	n := len(open)
	var columns [2][2][2 * MaxSize]uint64 // by half, direction and index
	for side, rows := range [2][]int{top, bottom} {
		for _, row := range rows {
			for column := range members(open[row]) {
				columns[side][0][row+column] |= 1 << column
				columns[side][1][column-row+n-1] |= 1 << column
			}
		}
	}
	var shared []crossing
	for direction := range 2 {
		for index := range 2*n - 1 {
			if above, below := columns[0][direction][index], columns[1][direction][index]; above != 0 && below != 0 {
				shared = append(shared, crossing{direction == 1, index, above, below})
			}
		}
	}
	return shared
}
