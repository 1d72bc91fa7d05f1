package notation

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver"
)

const (
	maxNotes  = 4 // of each kind
	maxTotals = 10_000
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
	Format     Format           // of the first board, by what it holds: JSON and CSV are containers
	Messages   []solver.Message // a few, however long the text is
	Totals     []Total          // the first 10,000
	EmptyLists int              // as in "[[], [], []]"
}

// String returns the messages joined by "; ".
func (s Summary) String() string {
	texts := make([]string, len(s.Messages))
	for i, m := range s.Messages {
		texts[i] = m.Text
	}
	return strings.Join(texts, "; ")
}

// A reading is the way in which a board was understood.
type reading struct {
	format   Format
	base     int
	byColumn bool
	queen    string
}

type tally struct {
	reading
	boards int
}

type report struct {
	boards            int
	lastSize          int
	smallest, largest int
	tallies           []tally
	notes             []solver.Message
	noted             map[string]int
	totals            []Total
	emptyLists        int
	skipped           int // lines of prose
	firstSkipped      int
}

func (r *report) record(p Position, how reading) {
	if r.boards++; r.boards == 1 {
		r.smallest = p.N
	}
	r.lastSize, r.smallest, r.largest = p.N, min(r.smallest, p.N), max(r.largest, p.N)
	if i := slices.IndexFunc(r.tallies, func(t tally) bool { return t.reading == how }); i >= 0 {
		r.tallies[i].boards++
	} else if len(r.tallies) < 2*maxNotes {
		r.tallies = append(r.tallies, tally{how, 1})
	}
}

// note adds a message, unless it has been said or there are enough of its kind.
func (r *report) note(code, template string, namesAndValues ...any) {
	if r.noted == nil {
		r.noted = map[string]int{}
	}
	if r.noted[code]++; r.noted[code] > maxNotes {
		return
	}
	m := solver.NewMessage(code, template, namesAndValues...)
	if !slices.ContainsFunc(r.notes, func(old solver.Message) bool { return old.Text == m.Text }) {
		r.notes = append(r.notes, m)
	}
}

func (r *report) total(t Total) {
	if len(r.totals) < maxTotals {
		r.totals = append(r.totals, t)
	}
	r.note("read-total", "line {line} skipped as a total", "line", t.Line)
}

func (r *report) skip(line int) {
	if r.skipped++; r.skipped == 1 {
		r.firstSkipped = line
	}
}

// Summary says how the text was read, as far as [Reader.All] came.
func (r *Reader) Summary() Summary {
	s := Summary{Boards: r.boards, Totals: slices.Clone(r.totals), EmptyLists: r.emptyLists}
	say := func(code, template string, namesAndValues ...any) {
		s.Messages = append(s.Messages, solver.NewMessage(code, template, namesAndValues...))
	}
	for i, t := range r.tallies {
		if i == 0 {
			s.Format = t.format
		}
		s.Messages = append(s.Messages, t.message())
	}
	if r.smallest != r.largest {
		say("read-sizes", "sizes from {smallest} to {largest}", "smallest", r.smallest, "largest", r.largest)
	}
	s.Messages = append(s.Messages, r.notes...)
	if r.emptyLists == 1 {
		say("read-empty-list", "1 empty list")
	} else if r.emptyLists > 1 {
		say("read-empty-lists", "{count} empty lists", "count", r.emptyLists)
	}
	if r.skipped == 1 {
		say("read-text-line", "line {line} skipped as text", "line", r.firstSkipped)
	} else if r.skipped > 1 {
		say("read-text-lines", "{count} lines skipped as text, the first being line {line}", "count", r.skipped, "line", r.firstSkipped)
	}
	return s
}

func (t tally) message() solver.Message {
	kind := string(family(t.format))
	values := []any{"count", t.boards}
	switch {
	case t.format == List || t.format == Pairs:
		values = append(values, "base", t.base)
		if t.byColumn {
			kind += "-by-column"
		}
	case t.queen != "":
		kind += "-with-queen"
		values = append(values, "queen", t.queen)
	}
	templates := map[string][2]string{
		"list":            {"1 board, a {base}-based list", "{count} boards, {base}-based lists"},
		"list-by-column":  {"1 board, a {base}-based list of each column's row", "{count} boards, {base}-based lists of each column's row"},
		"pairs":           {"1 board, {base}-based (row, column) pairs", "{count} boards, {base}-based (row, column) pairs"},
		"pairs-by-column": {"1 board, {base}-based (column, row) pairs", "{count} boards, {base}-based (column, row) pairs"},
		"grid":            {"1 board, a grid without queens", "{count} boards, grids without queens"},
		"grid-with-queen": {"1 board, a grid with {queen} for a queen", "{count} boards, grids with {queen} for a queen"},
		"fen":             {"1 board, FEN with the top rank first", "{count} boards, FEN with the top rank first"},
		"algebraic":       {"1 board, algebraic squares with rank 1 at the bottom", "{count} boards, algebraic squares with rank 1 at the bottom"},
	}[kind]
	if t.boards == 1 {
		return solver.NewMessage("read-one-"+kind, templates[0], values...)
	}
	return solver.NewMessage("read-many-"+kind, templates[1], values...)
}
