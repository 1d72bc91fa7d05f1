// Package puzzle makes n-queens puzzles with exactly one solution, and gives hints.
// Both come from one small reasoner that works as a person does, so a puzzle's grade is
// the weakest reasoning that solves it, and a hint never needs more.
package puzzle

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/nqueens/nqueens/solver"
)

// A Grade is a kind of reasoning. Each includes those before it.
type Grade string

const (
	// Easy places the queen of a row or column that has one safe square left.
	Easy Grade = "easy"
	// Medium also rules out a square whose queen would attack every safe square of a row or column.
	Medium Grade = "medium"
	// Hard also rules out a square whose queen would force other moves that end in a dead end.
	Hard Grade = "hard"
)

// The sizes of puzzles. Smaller boards are too cramped for hard ones. Hints take any size up to MaxSize.
const (
	MinSize = 6
	MaxSize = 16
)

// New returns a puzzle of exactly this grade, which the seed picks.
func New(ctx context.Context, n int, grade Grade, seed uint64) (solver.Problem, error) {
	level := slices.Index([]Grade{Easy, Medium, Hard}, grade)
	if level < 0 {
		return solver.Problem{}, solver.NewError(solver.ErrInvalidInput, "puzzle-grade", "grade is {value}; it must be one of easy, medium, hard",
			"value", strconv.Quote(string(grade)))
	}
	if err := checkSize(n, MinSize); err != nil {
		return solver.Problem{}, err
	}
	g, random := newGeometry(n), rand.NewPCG(seed, 0)
	for {
		result, err := solver.Solve(ctx, solver.Problem{N: n}, &solver.SolveOptions{Seed: new(random.Uint64())})
		if err != nil {
			return solver.Problem{}, err
		}
		givens := []int{n / 3, n / 4, n/5 - 1}[level]
		p := g.hide(result.Board, givens, grade, random)
		if s := g.start(p.Queens, p.Blocked); level == 0 || !s.solve([]Grade{Easy, Medium}[level-1]) {
			return p, nil
		}
	}
}

func checkSize(n, least int) error {
	if n >= least && n <= MaxSize {
		return nil
	}
	kind := solver.ErrInvalidInput
	if n > MaxSize {
		kind = solver.ErrTooLarge
	}
	return solver.NewError(kind, "puzzle-size", "n is {value}; here it must be from {least} to {limit}", "value", n, "least", least, "limit", MaxSize)
}

// hide gives away a few queens, blocks squares until the grade's reasoning finds the rest, and then frees every block that it can.
func (g *geometry) hide(solution solver.Board, givens int, grade Grade, random *rand.PCG) solver.Problem {
	take := func(squares *[]solver.Square) solver.Square {
		i := int(random.Uint64() % uint64(len(*squares)))
		taken := (*squares)[i]
		*squares = slices.Delete(*squares, i, i+1)
		return taken
	}
	p, hidden := solver.Problem{N: g.n}, solution.Squares()
	for range givens {
		p.Queens = append(p.Queens, take(&hidden))
	}
	for s := g.start(p.Queens, nil); !s.solve(grade); {
		decoys := slices.DeleteFunc(s.safe.squares(), func(q solver.Square) bool { return solution[q.Row] == q.Column })
		block := take(&decoys)
		p.Blocked = append(p.Blocked, block)
		s.safe.remove(number(block))
	}
	for i := len(p.Blocked) - 1; i >= 0; i-- {
		fewer := slices.Delete(slices.Clone(p.Blocked), i, i+1)
		if s := g.start(p.Queens, fewer); s.solve(grade) {
			p.Blocked = fewer
		}
	}
	return p
}

// Daily returns the 8×8 puzzle of a calendar day, in the date's own location. They grow harder through the week.
func Daily(ctx context.Context, date time.Time) (solver.Problem, Grade, error) {
	year, month, day := date.Date()
	grade := [...]Grade{
		time.Monday: Easy, time.Tuesday: Easy, time.Wednesday: Medium, time.Thursday: Medium, time.Friday: Medium, time.Saturday: Hard, time.Sunday: Hard,
	}[date.Weekday()]
	p, err := New(ctx, 8, grade, uint64(10_000*year+100*int(month)+day))
	return p, grade, err
}

// Nauck returns the first completion puzzle, which Franz Nauck set in 1850. Unlike ours, it has two solutions.
func Nauck() solver.Problem {
	return solver.Problem{N: 8, Queens: []solver.Square{{Row: 3, Column: 3}, {Row: 4, Column: 1}}}
}
