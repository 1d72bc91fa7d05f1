//go:build !wasm

package join

import (
	"cmp"
	"flag"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// backtrack fills the rows in the given order, one queen at a time, and adds up the weights of the solutions.
func backtrack(p *Plan, open grid.Masks, board, rows []int, columns, rising, falling uint64) (count uint64) {
	if len(rows) == 0 {
		return weight(p, board)
	}
	row, up := rows[0], len(open)-1-rows[0]
	for safe := open[row] &^ (columns | rising>>row | falling>>up); safe != 0; safe &= safe - 1 {
		queen := safe & -safe
		board[row] = bits.TrailingZeros64(queen)
		count += backtrack(p, open, board, rows[1:], columns|queen, rising|queen<<row, falling|queen<<up)
	}
	return count
}

// weight reads the arms from a whole board.
func weight(p *Plan, board []int) uint64 {
	if !p.byArms {
		return 1
	}
	n, lines := len(board), len(p.top)
	leastKey := func(across []int) int {
		var keys [2]int
		for end := range keys {
			for i := lines - 1; i > 0; i-- {
				if i == (lines+1)/2 {
					continue // from one quarter to the other
				}
				if keys[end] *= 2; across[i] < n/2 == (across[i-1] < n/2) {
					keys[end]++
				}
			}
			slices.Reverse(across)
		}
		return min(keys[0], keys[1])
	}
	transposed := make([]int, n)
	for row, column := range board {
		transposed[column] = row
	}
	return uint64(1 + cmp.Compare(leastKey(board), leastKey(transposed)))
}

// byBacktracking counts the board that a join stands for, with none of its lists or signatures.
func byBacktracking(p *Plan, board grid.Masks, set columnSet) uint64 {
	open, rows := slices.Clone(board), slices.Clone(p.central)
	for i := range slices.Backward(p.top) {
		open[p.top[i]] &= set.top
		open[p.bottom[i]] &= set.bottom
		rows = append(rows, p.top[i], p.bottom[i])
	}
	return backtrack(p, open, make([]int, len(open)), rows, 0, 0, 0)
}

var wholeTasks = flag.Bool("whole-tasks", false, "backtrack through all of each sampled task, which takes minutes, and not just one join")

func TestEveryJoinOfSmallBoardsAgreesWithBacktracking(t *testing.T) {
	for _, s := range shapes {
		for n := 8; n <= min(2*s.halfRows+4, 12); n += 2 {
			p := newPlan(grid.Full(n), s)
			worker := p.NewWorker()
			for task := range p.Tasks() {
				_, _ = worker.Count(t.Context(), task)
				for index, set := range worker.joins(task) {
					require.Equal(t, byBacktracking(p, worker.cases[index], set), worker.join(index, set), "n=%d, %+v, %+v", n, s, set)
				}
			}
		}
	}
}

func TestSampledTasksOfTheLargestBoardsAgreeWithBacktracking(t *testing.T) {
	for n := 20; n <= MaxEmptySize; n++ {
		t.Run(strconv.Itoa(n), func(t *testing.T) {
			t.Parallel()
			p, random := NewPlan(grid.Full(n)), rand.New(rand.NewPCG(uint64(n), 0))
			worker := p.NewWorker()
			var task, count, walked uint64
			for count == 0 { // most tasks of a large board are empty
				task = random.Uint64N(p.Tasks())
				count, _ = worker.Count(t.Context(), task)
			}
			for index, set := range worker.joins(task) {
				want := byBacktracking(p, worker.cases[index], set)
				require.Equal(t, want, worker.join(index, set), "task %d, %+v", task, set)
				if walked += set.weight * want; walked > 0 && !*wholeTasks {
					return
				}
			}
			assert.Equal(t, walked, count, "task %d", task)
		})
	}
}
