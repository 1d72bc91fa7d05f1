package check

import (
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

// A collection gathers the evidence about all boards of one size.
type collection struct {
	problem solver.Problem // with the first board's blocked squares
	first   []solver.Square

	boards, likeFirst int
	invalid           int
	incomplete        int                 // boards with too few or too many queens
	clashing          map[solver.Line]int // conflicts by kind of line
	neighboursClash   bool                // whether queens of adjacent rows ever do

	// The rest is about the valid boards, and is kept only when all are expected.
	numbers               map[string]int // each solution's first place in the text
	duplicates            uint64
	firstRepeat           [2]int // the numbers of a board and of the earlier one that it repeats
	byRows, byColumns     sequence
	firstRow, firstColumn span // where the queens of the first row and of the first column stand
}

// A sequence watches whether boards come in lexicographic order.
type sequence struct {
	last     solver.Board
	brokenAt int // the number of the first board out of order
}

func (s *sequence) add(b solver.Board, number int) {
	if s.brokenAt == 0 && slices.Compare(b, s.last) < 0 {
		s.brokenAt = number
	}
	s.last = b
}

// A span records which sides of the middle have been seen.
type span struct{ low, high bool }

func (s *span) add(index, n int) {
	s.low, s.high = s.low || 2*index < n-1, s.high || 2*index > n-1
}

func newCollection(first notation.Position, all bool) *collection {
	c := &collection{problem: solver.Problem{N: first.N, Blocked: first.Blocked}, first: first.Queens, clashing: map[solver.Line]int{}}
	if all {
		c.numbers = map[string]int{}
	}
	return c
}

func (c *collection) add(b Board) {
	c.boards++
	if slices.Equal(b.Queens, c.first) {
		c.likeFirst++
	}
	if b.Valid() {
		c.addSolution(b)
		return
	}
	c.invalid++
	if len(b.Queens) != b.N {
		c.incomplete++
	}
	for _, conflict := range b.Conflicts {
		c.clashing[conflict.Line]++
		c.neighboursClash = c.neighboursClash || conflict.B.Row-conflict.A.Row == 1
	}
}

func (c *collection) addSolution(b Board) {
	board, _ := b.Board()
	if c.numbers == nil || slices.ContainsFunc(c.problem.Blocked, func(s solver.Square) bool { return board[s.Row] == s.Column }) {
		return
	}
	key := encode(board)
	if earlier := c.numbers[key]; earlier > 0 {
		if c.duplicates++; c.duplicates == 1 {
			c.firstRepeat = [2]int{b.Number, earlier}
		}
		return
	}
	c.numbers[key] = b.Number
	transposed := board.Transform(solver.Transpose)
	c.byRows.add(board, b.Number)
	c.byColumns.add(transposed, b.Number)
	c.firstRow.add(board[0], b.N)
	c.firstColumn.add(transposed[0], b.N)
}

func (c *collection) allEqual() bool { return c.boards > 1 && c.likeFirst == c.boards }

func (c *collection) has(b solver.Board) bool { return c.numbers[encode(b)] > 0 }

// encode spells a solution in three bytes a column, which hold solver.MaxSize.
func encode(b solver.Board) string {
	key := make([]byte, 0, 3*len(b))
	for _, column := range b {
		key = append(key, byte(column), byte(column>>8), byte(column>>16))
	}
	return string(key)
}

func decode(key string) solver.Board {
	b := make(solver.Board, len(key)/3)
	for row := range b {
		b[row] = int(key[3*row]) | int(key[3*row+1])<<8 | int(key[3*row+2])<<16
	}
	return b
}
