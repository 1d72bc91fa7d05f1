// Package notation turns text into boards, and boards into text. It reads what programs really
// print, wrong boards included, says how it read them, and refuses to choose between two readings.
//
// A text passes one way through four stages, each of which streams:
//
//	internal/scan      decodes it, and cuts it into phrases at line ends and brackets
//	internal/layout    joins wrapped lists, and rewrites the rows of tables and of sparse grids
//	internal/classify  tells what each phrase is: a list, a row, squares, a title, a claim, prose, or unread
//	internal/gather    makes boards and claims of those items, holding back only what is still in doubt
package notation

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"iter"
	"strings"

	"github.com/nqueens/nqueens/solver/notation/internal/classify"
	"github.com/nqueens/nqueens/solver/notation/internal/gather"
	"github.com/nqueens/nqueens/solver/notation/internal/layout"
	"github.com/nqueens/nqueens/solver/notation/internal/report"
	"github.com/nqueens/nqueens/solver/notation/internal/scan"
	"github.com/nqueens/nqueens/solver/notation/internal/token"
)

// The limits of a text.
const (
	MaxBytes       = 1 << 30             // in all
	MaxPhraseBytes = 128 << 20           // from one line end or bracket to the next
	MaxIdleLines   = gather.MaxIdleLines // lines of prose, or blank, since the last board
	MaxClaims      = gather.MaxClaims    // totals
)

// Options settle what a text leaves open. All are optional.
type Options struct {
	Format Format // the only kind of board to expect
	Base   *int   // the number of the first row and column: 0 or 1
	Order  string // "rows", or "columns" if a list gives each column's row and a pair has the column first
	Queen  string // the cell that is a queen
}

func (o *Options) normalize() error {
	o.Queen = token.Symbol(strings.Map(scan.Plain, o.Queen))
	switch {
	case o.Base != nil && *o.Base != 0 && *o.Base != 1:
		return invalid("unknown-base", "the base is {value}; it must be 0 or 1", "value", *o.Base)
	case o.Order != "" && o.Order != "rows" && o.Order != "columns":
		return invalid("unknown-order", `the order is "{value}"; it must be rows or columns`, "value", report.Excerpt(o.Order))
	case len(o.Queen) > 16 || strings.ContainsAny(o.Queen, " \t,;|[](){}"):
		return invalid("unknown-queen", `the queen is "{value}"; it must be what one cell holds, such as Q`, "value", report.Excerpt(o.Queen))
	case o.Format == "":
		return nil
	}
	var err error
	if o.Format, err = ParseFormat(string(o.Format)); err == nil && !isReadable(o.Format) {
		return invalid("format-not-readable", "the {format} format is only written; to read, it must be one of {names}", "format", string(o.Format), "names", names(readable()))
	}
	return err
}

// A Reader reads the boards of one text, once.
type Reader struct {
	source  io.Reader
	options Options
	started bool
	tally   tally
}

// NewReader returns a reader of r. The options may be nil.
func NewReader(r io.Reader, o *Options) *Reader {
	reader := &Reader{source: r}
	if o != nil {
		reader.options = *o
	}
	return reader
}

// All yields the boards in the order of the text. An error ends it, and a text without boards is one.
// Errors are of the type *[solver.Error], apart from those of the source.
func (r *Reader) All() iter.Seq2[Position, error] { return r.AllContext(context.Background()) }

// AllContext is like [Reader.All], but also ends with the context's error if that ends during a huge board, which
// can take seconds to process. Between boards it may not look at the context: to stop it there, make the source
// fail or end.
func (r *Reader) AllContext(ctx context.Context) iter.Seq2[Position, error] {
	return read(ctx, r, gather.AnyBoards, 0, positionOf)
}

// Problems is [Reader.AllContext] for boards that are to be completed. In a grid of only dots and stars, the stars
// are blocked squares however many there are. Squares whose text gives no size are on a board of size n, if that is not 0.
func (r *Reader) Problems(ctx context.Context, n int) iter.Seq2[Position, error] {
	return read(ctx, r, gather.Problems, n, positionOf)
}

// Answers is like [Reader.AllContext], for a program's output that is to be judged. If the size is known, from the
// text or from n, it yields a board that is a row short or has a queen past its edge, instead of refusing it. It
// reads a lone 0 or 1 as a total, not as a board. Source code, a crash and output that was cut short are errors.
func (r *Reader) Answers(ctx context.Context, n int) iter.Seq2[Answer, error] {
	return read(ctx, r, gather.Answers, n, answerOf)
}

// errStopped ends the stages when the caller wants no more boards.
var errStopped = errors.New("stopped")

func read[T any](ctx context.Context, r *Reader, purpose gather.Purpose, n int, convert func(gather.Board) T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		if r.started {
			return
		}
		r.started = true
		stopped := false
		r.tally.yield = func(b gather.Board) {
			if stopped = !yield(convert(b), nil); stopped {
				r.tally.Fail(errStopped)
			}
		}
		if err := r.run(ctx, purpose, n); err != nil && !stopped {
			var none T
			yield(none, err)
		}
	}
}

func (r *Reader) run(ctx context.Context, purpose gather.Purpose, n int) error {
	o, t, start := &r.options, &r.tally, scan.Place{Line: 1, Column: 1}
	if err := o.normalize(); err != nil {
		return err
	}
	if knownSize(r.source) > MaxBytes {
		return explain(scan.ErrTooLong, start)
	}
	poll := func() bool {
		t.Fail(ctx.Err())
		return t.Err == nil
	}
	format := string(o.Format)
	items, release := gather.New(gather.Options{Purpose: purpose, Size: n, Format: format, Base: o.Base, Order: o.Order, Queen: o.Queen, Poll: poll}, &t.Report, t)
	phrases := layout.New(format, &t.Report, classify.New(classify.Options{Format: format, Queen: o.Queen, Poll: poll}, items))
	at, err := scan.Phrases(r.source, MaxBytes, MaxPhraseBytes, func(p *scan.Phrase) bool {
		phrases(p)
		return t.Err == nil
	})
	t.Fail(explain(err, at))
	if release(); t.boards == 0 {
		t.Fail(report.Invalid(start, "no-board", "no board found; one looks like this: 1, 3, 0, 2"))
	}
	return t.Err
}

// knownSize lets a file or a string past the limit be refused unread.
func knownSize(source io.Reader) int64 {
	switch s := source.(type) {
	case interface{ Len() int }:
		return int64(s.Len())
	case interface{ Stat() (fs.FileInfo, error) }:
		if info, err := s.Stat(); err == nil {
			return info.Size()
		}
	}
	return 0
}

func explain(err error, at scan.Place) error {
	switch {
	case errors.Is(err, scan.ErrTooLong):
		return report.TooLarge(at, "text-too-long", "the text is too long; it must be at most {limit} MiB", "limit", MaxBytes>>20)
	case errors.Is(err, scan.ErrPhraseTooLong):
		return report.TooLarge(at, "line-too-long", "line {line}, column {column}: the line or list is too long; it must be at most {limit} MiB", "limit", MaxPhraseBytes>>20)
	case errors.Is(err, scan.ErrTooDeep):
		return report.TooLarge(at, "brackets-too-deep", "line {line}, column {column}: too many brackets are open; there must be at most {limit}", "limit", scan.MaxDepth)
	case errors.Is(err, scan.ErrNotText):
		return report.Invalid(at, "not-text", "line {line}, column {column}: this is not text; save the boards as plain text or CSV")
	}
	return err
}
