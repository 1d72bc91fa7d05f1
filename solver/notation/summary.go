package notation

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation/internal/gather"
	"github.com/nqueens/nqueens/solver/notation/internal/report"
)

// A Total is a number of solutions that the text claims.
type Total struct {
	N     int // 0 if the text does not say
	Count uint64
	Line  int
}

// A Summary says how a text was read.
type Summary struct {
	Boards     int
	Format     Format           // of the first board itself, not of its container: a list in JSON or CSV is a List
	Messages   []solver.Message // a few, however long the text is
	Totals     []Total          // the claims that are plainly numbers of all solutions
	Claims     []Claim
	EmptyLists int // as in "[[], [], []]"
}

// String returns the messages joined by "; ".
func (s Summary) String() string {
	texts := make([]string, len(s.Messages))
	for i, m := range s.Messages {
		texts[i] = m.Text
	}
	return strings.Join(texts, "; ")
}

// A tally takes the boards and claims from the last stage, and keeps what a summary needs.
type tally struct {
	report.Report
	yield             func(gather.Board)
	boards            int
	smallest, largest int
	readings          []reading
	claims            []gather.Claim
}

// A reading counts the boards that were understood in one way.
type reading struct {
	gather.Reading
	boards int
}

// Board implements [gather.Sink].
func (t *tally) Board(b gather.Board) {
	if errors.Is(t.Err, errStopped) {
		return
	}
	if t.boards++; t.boards == 1 {
		t.smallest = b.N
	}
	t.smallest, t.largest = min(t.smallest, b.N), max(t.largest, b.N)
	if i := slices.IndexFunc(t.readings, func(r reading) bool { return r.Reading == b.Reading }); i >= 0 {
		t.readings[i].boards++
	} else if len(t.readings) < 2*report.MaxNotes {
		t.readings = append(t.readings, reading{b.Reading, 1})
	}
	t.yield(b)
}

// Claim implements [gather.Sink]. Of a count that is printed again with each board, it keeps the last.
func (t *tally) Claim(c gather.Claim) {
	if last := len(t.claims) - 1; last >= 0 && c.Beside > 0 {
		before := t.claims[last]
		isAlike := before.Size == c.Size && before.Beside == c.Beside && before.Distinct == c.Distinct && before.Classes == c.Classes
		if isAlike && (c.Count == before.Count+1 && c.Count > 1 && !c.Doubtful || c.Claim == before.Claim) {
			t.claims = t.claims[:last]
		}
	}
	if len(t.claims) == MaxClaims {
		t.Fail(gather.TooManyClaims(c.Line))
		return
	}
	t.claims = append(t.claims, c)
}

// Summary says how the text was read. If the reading stopped early, it covers only what was read.
func (r *Reader) Summary() Summary { return r.tally.summary() }

func (t *tally) summary() Summary {
	s := Summary{Boards: t.boards, EmptyLists: t.EmptyLists}
	hasPlain := map[int]bool{} // by size
	for _, c := range t.claims {
		if !c.IsVague && !c.Doubtful && !c.Modest && !c.Distinct && !c.Classes {
			hasPlain[cmp.Or(c.Size, c.Beside)] = true
		}
	}
	for _, c := range t.claims {
		if c.IsVague && hasPlain[cmp.Or(c.Size, c.Beside)] {
			continue
		}
		s.Claims = append(s.Claims, Claim{c.Size, c.Beside, c.Count, c.Line, c.Distinct, c.Classes, c.Modest, c.Doubtful})
		if !c.Distinct && !c.Classes && !c.Doubtful && !c.IsEmptyList && (!c.Modest || c.Count > 0) {
			s.Totals = append(s.Totals, Total{c.Size, c.Count, c.Line})
		}
	}
	say := func(code, template string, namesAndValues ...any) {
		s.Messages = append(s.Messages, solver.NewMessage(code, template, namesAndValues...))
	}
	for i, how := range t.readings {
		if i == 0 {
			s.Format = Format(how.Format)
		}
		s.Messages = append(s.Messages, how.message())
	}
	if t.smallest != t.largest {
		say("read-sizes", "sizes from {smallest} to {largest}", "smallest", t.smallest, "largest", t.largest)
	}
	s.Messages = append(s.Messages, t.Notes...)
	if t.EmptyLists == 1 {
		say("read-empty-list", "1 empty list")
	} else if t.EmptyLists > 1 {
		say("read-empty-lists", "{count} empty lists", "count", t.EmptyLists)
	}
	if t.Skipped == 1 {
		say("read-text-line", "line {line} skipped as text", "line", t.FirstSkipped)
	} else if t.Skipped > 1 {
		say("read-text-lines", "{count} lines skipped as text, the first being line {line}", "count", t.Skipped, "line", t.FirstSkipped)
	}
	return s
}

func (r reading) message() solver.Message {
	kind := strings.Replace(r.Format, string(Matrix), string(Grid), 1)
	values := []any{"count", r.boards}
	switch {
	case r.IsModel:
		kind = "model"
	case kind == string(List) || kind == string(Pairs):
		values = append(values, "base", r.Base)
		if r.ByColumn {
			kind += "-by-column"
		}
	case r.Queen != "":
		kind += "-with-queen"
		values = append(values, "queen", r.Queen)
	}
	templates := map[string][2]string{
		"list":            {"1 board, a {base}-based list", "{count} boards, {base}-based lists"},
		"list-by-column":  {"1 board, a {base}-based list of each column's row", "{count} boards, {base}-based lists of each column's row"},
		"pairs":           {"1 board, {base}-based (row, column) pairs", "{count} boards, {base}-based (row, column) pairs"},
		"pairs-by-column": {"1 board, {base}-based (column, row) pairs", "{count} boards, {base}-based (column, row) pairs"},
		"grid":            {"1 board, a grid without queens", "{count} boards, grids without queens"},
		"grid-with-queen": {"1 board, a grid with {queen} for a queen", "{count} boards, grids with {queen} for a queen"},
		"model":           {"1 board, a solver's variable for each square", "{count} boards, a solver's variable for each square"},
		"fen":             {"1 board, FEN with the top rank first", "{count} boards, FEN with the top rank first"},
		"algebraic":       {"1 board, algebraic squares with rank 1 at the bottom", "{count} boards, algebraic squares with rank 1 at the bottom"},
	}[kind]
	if r.boards == 1 {
		return solver.NewMessage("read-one-"+kind, templates[0], values...)
	}
	return solver.NewMessage("read-many-"+kind, templates[1], values...)
}
