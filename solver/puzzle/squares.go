package puzzle

import (
	"iter"
	"math/bits"

	"github.com/nqueens/nqueens/solver"
)

// A set holds squares of a board up to MaxSize, each as the number MaxSize×row+column.
type set [MaxSize * MaxSize / 64]uint64

func number(s solver.Square) int { return MaxSize*s.Row + s.Column }
func square(i int) solver.Square { return solver.Square{Row: i / MaxSize, Column: i % MaxSize} }

func (s *set) add(i int)    { s[i/64] |= 1 << (i % 64) }
func (s *set) remove(i int) { s[i/64] &^= 1 << (i % 64) }
func (s *set) keep(other *set) {
	s[0], s[1], s[2], s[3] = s[0]&other[0], s[1]&other[1], s[2]&other[2], s[3]&other[3]
}
func (s *set) drop(other *set) {
	s[0], s[1], s[2], s[3] = s[0]&^other[0], s[1]&^other[1], s[2]&^other[2], s[3]&^other[3]
}

// shares returns the size of the intersection.
func (s *set) shares(other *set) int {
	return bits.OnesCount64(s[0]&other[0]) + bits.OnesCount64(s[1]&other[1]) + bits.OnesCount64(s[2]&other[2]) + bits.OnesCount64(s[3]&other[3])
}

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*w + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func (s set) squares() (squares []solver.Square) {
	for i := range s.all() {
		squares = append(squares, square(i))
	}
	return squares
}

// A geometry holds the lines and attacks of one size of board. Lines 0 to n-1 are rows, and the next n are columns.
type geometry struct {
	n       int
	board   set
	lines   []set
	attacks [MaxSize * MaxSize]set
}

func newGeometry(n int) *geometry {
	g := &geometry{n: n, lines: make([]set, 2*n)}
	for row := range n {
		for column := range n {
			i := number(solver.Square{Row: row, Column: column})
			g.board.add(i)
			g.lines[row].add(i)
			g.lines[n+column].add(i)
		}
	}
	for i := range g.board.all() {
		for j := range g.board.all() {
			if _, attack := solver.Attack(square(i), square(j)); attack {
				g.attacks[i].add(j)
			}
		}
	}
	return g
}
