package solvertest

import "github.com/nqueens/nqueens/solver"

// Doomed returns a board with no solution and no short reason. Its middle row has two open squares. Each attacks the only
// square by which some k rows, at the top or the bottom, could escape from k−1 columns. The size must be at least 4k.
func Doomed(n, k int) solver.Problem {
	p, middle := solver.Problem{N: n}, n/2
	for row := range n {
		for column := range n {
			open := true
			switch {
			case row < k:
				open = column >= n-1-k && column < n-2 || row == k-1 && column == 1+middle-row
			case row >= n-k:
				open = column >= 2 && column <= k || row == n-k && column == n-2+middle-row
			case row == middle:
				open = column == 1 || column == n-2
			}
			if !open {
				p.Blocked = append(p.Blocked, solver.Square{Row: row, Column: column})
			}
		}
	}
	return p
}
