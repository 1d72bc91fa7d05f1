package sparse

import (
	"slices"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

const (
	// minRows is the fewest free rows that repay a layout. Puzzles have fewer, so their hints stay with propagate.
	minRows = 20
	// maxPerRow is the most open squares for each free row. Any search soon solves a board with more.
	maxPerRow = 10
	// maxCrowding is the most crowding, in percent. An empty board has 50, and one with more than 100 has no solution.
	maxCrowding = 65
)

// Suits reports whether New takes a board with so many free rows and these open squares, and is the search to use.
func Suits(free int, open []grid.Square) bool {
	return free >= minRows && free <= MaxRows && len(open) <= min(MaxSquares, maxPerRow*free) && !crowded(free, open)
}

// crowded reports whether the queens have too few lines, or hardly enough diagonals near their centre.
//
// Measured from the centre, a queen at r, c is on the diagonals r+c and r−c, whose squares add up to 2r² + 2c².
// The free rows and columns fix that sum for all queens. The crowding is the share of it that the nearest diagonals need.
func crowded(free int, open []grid.Square) bool {
	var centre grid.Square
	var spread [4]int64
	var numbers [MaxSquares]uint16
	for axis := range spread {
		lines := linesThrough(open, axis, &numbers)
		if len(lines) < free {
			return true
		}
		switch axis {
		case 0:
			centre.Row = mean(lines)
		case 1:
			centre.Column = mean(lines)
		}
		for i, line := range lines {
			distance := line - coordinate(centre, axis)
			lines[i] = max(distance, -distance)
		}
		slices.Sort(lines)
		for _, distance := range lines[:free] {
			spread[axis] += int64(distance) * int64(distance)
		}
	}
	return 100*((spread[2]+spread[3])/2)/maxCrowding > spread[0]+spread[1]
}

func mean(values []int) (sum int) {
	for _, value := range values {
		sum += value
	}
	return sum / len(values)
}
