// Package gather makes boards of items. It is a chain of gatherers, each with a state of its own. A gatherer holds
// back the items of its kind until it knows what they mean. When any other item arrives, it passes on what it has
// made of them, and then that item.
package gather

import (
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation/internal/classify"
	"github.com/nqueens/nqueens/solver/notation/internal/report"
	"github.com/nqueens/nqueens/solver/notation/internal/scan"
	"github.com/nqueens/nqueens/solver/notation/internal/token"
)

// A Purpose is what a text is read for.
type Purpose int

// The purposes.
const (
	AnyBoards Purpose = iota
	Problems          // boards to complete
	Answers           // a program's output, to be judged: a wrong board is passed on, and not refused
)

// Options are those of the reader.
type Options struct {
	Purpose Purpose
	Size    int // stated outside the text, or 0
	Format  string
	Base    *int
	Order   string
	Queen   string
	Poll    func() bool // called often during a huge board
}

// A Reading is the way in which a board was understood.
type Reading struct {
	Format   string // as the reader's option names it
	Base     int
	ByColumn bool
	Queen    string
	IsModel  bool // of a SAT solver
}

// A Board is a position, with what the text says of it.
type Board struct {
	N               int
	Queens, Blocked []solver.Square // in reading order
	OffBoard        []solver.Square
	Line            int
	Rows            int // that the text gave, if fewer than N
	Size, SizeLine  int // that a title gave
	Stage           classify.Stage
	Reading
}

// A Claim is a number of solutions that the text states.
type Claim struct {
	classify.Claim
	Line        int
	Beside      int // the size of the boards beside it, or 0
	IsEmptyList bool
}

// A Sink takes what has been gathered.
type Sink interface {
	Board(Board)
	Claim(Claim)
}

// An item is what passes from gatherer to gatherer. Only one of kind Placed may have a board.
type item struct {
	*classify.Item
	title *title
	board *Board
}

// A gatherer has this much in common with the others.
type gatherer struct {
	*Options
	*report.Report
	next func(item)
}

// New returns the first gatherer of the chain, and a function that passes on the last whole board after an error.
func New(o Options, r *report.Report, sink Sink) (take func(*classify.Item), release func()) {
	then := func(next func(item)) gatherer { return gatherer{&o, r, next} }
	out := &output{gatherer: then(nil), sink: sink}
	next := (&claims{gatherer: then(out.take), sink: sink}).take
	next = (&lists{gatherer: then(next)}).take
	next = (&placements{gatherer: then(next)}).take
	next = (&numberedLists{gatherer: then(next)}).take
	next = (&columns{gatherer: then(next)}).take
	next = (&squares{gatherer: then(next)}).take
	next = (&grids{gatherer: then(next)}).take
	next = (&titles{gatherer: then(next), current: &title{size: o.Size, isFirm: o.Size > 0}}).take
	next = (&audit{gatherer: then(next)}).take
	return func(it *classify.Item) {
		if r.Err == nil {
			next(item{Item: it})
		}
	}, out.release
}

// with returns an item of another kind, in the same place and under the same title.
func (it item) with(other classify.Item) item {
	other.Place, other.IsLine = it.Place, it.IsLine
	return item{Item: &other, title: it.title}
}

// placed turns the item into a board.
func (it item) placed(b *Board) item {
	it.Kind, it.Values, it.board, b.Line = classify.Placed, nil, b, it.Line
	return it
}

// isLabel reports whether the item is words beside data, which do not end a board.
func (it item) isLabel() bool {
	isMinorTitle := it.Kind == classify.Title && it.Facts.Size == 0 && it.Facts.Ordinal == ""
	return !it.IsLine && (it.Kind == classify.Prose || isMinorTitle)
}

// isJudged reports whether a wrong board under the title is passed on, since its size is known or does not matter.
func (g gatherer) isJudged(t *title) bool {
	return g.Purpose == Answers && (t.size > 0 || t.isInSearch())
}

// limit refuses a board that no call of the solver would take.
func (g gatherer) limit(n int, at scan.Place) {
	if n > solver.MaxSize {
		g.Fail(report.TooLarge(at, "board-too-large",
			"line {line}, column {column}: the board is too large; n must be at most {limit}", "limit", solver.MaxSize))
	}
}

// poll follows a pass over so many values.
func (g gatherer) poll(values int) {
	if values >= token.LongList {
		g.Poll()
	}
}

func (g gatherer) wantsGrid() bool { return g.Format == "grid" || g.Format == "matrix" }
