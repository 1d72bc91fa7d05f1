package puzzle

import (
	"math/bits"

	"github.com/nqueens/nqueens/solver"
)

// A state is what a player knows: the safe squares, and the lines that still need a queen.
type state struct {
	*geometry
	safe  set
	needy uint32
}

func (g *geometry) start(queens, blocked []solver.Square) state {
	s := state{g, g.board, 1<<(2*g.n) - 1}
	for _, b := range blocked {
		s.safe.remove(number(b))
	}
	for _, q := range queens {
		s.place(number(q))
	}
	return s
}

func (s *state) place(i int) {
	s.safe.drop(&s.attacks[i])
	s.safe.remove(i)
	s.needy &^= 1<<square(i).Row | 1<<(s.n+square(i).Column)
}

func (s *state) safeOn(line int) set {
	squares := s.safe
	squares.keep(&s.lines[line])
	return squares
}

// tightest returns the needy line with the fewest safe squares, and their number. There must be a needy line.
func (s *state) tightest() (line, squares int) {
	squares = MaxSize + 1
	for rest := s.needy; rest != 0 && squares > 0; rest &= rest - 1 {
		if l := bits.TrailingZeros32(rest); s.safe.shares(&s.lines[l]) < squares {
			line, squares = l, s.safe.shares(&s.lines[l])
		}
	}
	return line, squares
}

// A deduction is one step of reasoning, of the weakest grade that gets anywhere. Easy ones place a
// queen on their one square, and the others rule their squares out.
type deduction struct {
	grade   Grade
	line    int // that has one safe square, or would be left with none
	squares set
}

func (s *state) deduce(strongest Grade) (d deduction, found bool) {
	if s.needy == 0 {
		return d, false
	}
	if line, squares := s.tightest(); squares <= 1 {
		return deduction{Easy, line, s.safeOn(line)}, squares == 1
	}
	if strongest != Easy {
		d, found = s.attacksWholeLine()
	}
	if strongest == Hard && !found {
		d, found = s.leadsNowhere()
	}
	return d, found
}

// attacksWholeLine finds squares whose queen would attack every safe square of a line. It prefers short lines, which a person sees first.
func (s *state) attacksWholeLine() (d deduction, found bool) {
	fewest := MaxSize + 1
	for rest := s.needy; rest != 0; rest &= rest - 1 {
		line := bits.TrailingZeros32(rest)
		if size := s.safe.shares(&s.lines[line]); size < fewest {
			attackers := s.safe
			for i := range s.safeOn(line).all() {
				attackers.keep(&s.attacks[i])
			}
			if attackers != (set{}) {
				d, found, fewest = deduction{Medium, line, attackers}, true, size
			}
		}
	}
	return d, found
}

// leadsNowhere finds a square whose queen would force others, until a line has no safe square.
func (s *state) leadsNowhere() (d deduction, found bool) {
	for i := range s.safe.all() {
		trial := *s
		trial.place(i)
		if line := trial.starved(); line >= 0 {
			d = deduction{grade: Hard, line: line}
			d.squares.add(i)
			return d, true
		}
	}
	return d, false
}

// starved makes every forced move, and returns a line that is left with no safe square, or -1.
func (s *state) starved() int {
	for s.needy != 0 {
		line, squares := s.tightest()
		if squares == 0 {
			return line
		}
		if squares > 1 {
			break
		}
		s.apply(deduction{Easy, line, s.safeOn(line)})
	}
	return -1
}

func (s *state) apply(d deduction) {
	if d.grade != Easy {
		s.safe.drop(&d.squares)
		return
	}
	for i := range d.squares.all() {
		s.place(i)
	}
}

// solve reasons as far as the grade allows, and reports whether that fills the board.
// Every deduction holds for every solution, so a filled board is the only one.
func (s *state) solve(strongest Grade) bool {
	for d, found := s.deduce(strongest); found; d, found = s.deduce(strongest) {
		s.apply(d)
	}
	return s.needy == 0
}
