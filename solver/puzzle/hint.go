package puzzle

import (
	"context"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver"
)

// A Hint is a move, and the reasons for it, which a player may see first.
type Hint struct {
	Reasons []Reason // in order: each builds on those before
	Square  solver.Square
	Remove  bool // whether the move takes a queen off the square, instead of putting one on it
}

// A Reason is one step of a hint.
type Reason struct {
	solver.Message
	Focus    []solver.Square // where to look; it does not give the move away
	RuledOut []solver.Square
}

// NextHint returns a hint for a player who has added the queens of placed, in that order, to the
// problem's own. It returns nil if the board is solved, or the problem itself has no solution.
func NextHint(ctx context.Context, p solver.Problem, placed []solver.Square) (*Hint, error) {
	if err := checkSize(p.N, 1); err != nil {
		return nil, err
	}
	// The longest start of the player's moves that can be finished shows which move was the first mistake.
	for sound := len(placed); sound >= 0; sound-- {
		position := solver.Problem{N: p.N, Queens: slices.Concat(p.Queens, placed[:sound]), Blocked: p.Blocked}
		result, err := solver.Solve(ctx, position, &solver.SolveOptions{Strategy: solver.Propagate})
		switch {
		case err != nil:
			return nil, err
		case result.Outcome == solver.Impossible:
		case sound < len(placed):
			return takeBack(position.Queens, placed[sound]), nil
		default:
			return advise(position, result.Board), nil
		}
	}
	return nil, nil
}

func takeBack(sound []solver.Square, mistake solver.Square) *Hint {
	reason := Reason{Message: solver.NewMessage("hint-dead-end", "this position cannot be finished, so a queen must go")}
	for _, other := range sound {
		if line, attack := solver.Attack(other, mistake); attack {
			reason = Reason{Message: solver.Conflict{A: other, B: mistake, Line: line}.Message(), Focus: []solver.Square{other, mistake}}
		}
	}
	return &Hint{Reasons: []Reason{reason}, Square: mistake, Remove: true}
}

func advise(position solver.Problem, solution solver.Board) *Hint {
	s := newGeometry(position.N).start(position.Queens, position.Blocked)
	if s.needy == 0 {
		return nil
	}
	start := s
	var chain []deduction
	for d, found := s.deduce(Hard); found; d, found = s.deduce(Hard) {
		if chain = append(chain, d); d.grade == Easy {
			hint := &Hint{Square: d.squares.squares()[0]}
			for _, step := range start.needed(chain) {
				hint.Reasons = append(hint.Reasons, s.explain(step))
			}
			return hint
		}
		s.apply(d)
	}

	line, squares := start.tightest()
	reason := s.about(line, "hint-choice", "no move is forced; {line} has the fewest safe squares, {squares}", "squares", squares)
	safe := start.safeOn(line).squares()
	move := safe[slices.IndexFunc(safe, func(q solver.Square) bool { return solution[q.Row] == q.Column })]
	return &Hint{Reasons: []Reason{reason}, Square: move}
}

// needed drops from a chain each deduction without which the later ones still hold.
func (s state) needed(chain []deduction) []deduction {
	for i := len(chain) - 2; i >= 0; i-- {
		if shorter := slices.Delete(slices.Clone(chain), i, i+1); s.holds(shorter) {
			chain = shorter
		}
	}
	return chain
}

func (s state) holds(chain []deduction) bool {
	last := chain[len(chain)-1]
	for _, d := range chain[:len(chain)-1] {
		for i := range d.squares.all() {
			trial := s
			if trial.place(i); d.grade == Medium && trial.safeOn(d.line) != (set{}) || d.grade == Hard && trial.starved() != d.line {
				return false
			}
		}
		s.apply(d)
	}
	return s.safeOn(last.line) == last.squares
}

func (g *geometry) explain(d deduction) Reason {
	if d.grade == Easy {
		return g.about(d.line, "hint-single", "{line} has one safe square left")
	}
	reason := g.about(d.line, "hint-attacks-line", "a queen on a crossed square would attack every safe square of {line}")
	if d.grade == Hard {
		s := d.squares.squares()[0]
		reason = g.about(d.line, "hint-leads-nowhere", "a queen at ({row}, {column}) would force moves that leave {line} no safe square", "row", s.Row, "column", s.Column)
	}
	reason.RuledOut = d.squares.squares()
	return reason
}

// about makes a reason whose {line} is a row or a column, with a code for each.
func (g *geometry) about(line int, code, template string, namesAndValues ...any) Reason {
	kind, index := solver.Row, line
	if line >= g.n {
		kind, index = solver.Column, line-g.n
	}
	template = strings.ReplaceAll(template, "{line}", string(kind)+" {index}")
	return Reason{Message: solver.NewMessage(code+"-"+string(kind), template, append(namesAndValues, "index", index)...), Focus: g.lines[line].squares()}
}
