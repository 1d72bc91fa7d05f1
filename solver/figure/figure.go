// Package figure draws diagrams of boards for documents, as SVG and as TikZ.
//
// A [Figure] is drawn exactly as it is described: its queens may attack each other, and nothing completes it.
// Given a strategy, it is a filmstrip of that search. [Parse] reads a description that is written as the
// attributes of the <n-queens> element are, [Format] writes a document, and [Draw] gives the boards one by one.
package figure

import (
	"context"
	"strings"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// The limits of a figure.
const (
	MaxSize    = 64        // a filmstrip's is [trace.MaxSize]
	MaxFrames  = 100       // boards in a filmstrip
	MaxSquares = 10_000    // on all those boards
	MaxStep    = 1_000_000 // the last step that a filmstrip can reach
	MaxTikZ    = 60_000    // lines and curves in a TikZ picture, which pdfLaTeX holds in a memory of fixed size
	MaxArrows  = 200
	MaxLabel   = 4    // characters
	MaxText    = 1000 // characters in a caption or a text alternative
)

// A Figure describes a diagram. Squares count from 0, with row 0 on top, whatever the coordinates.
type Figure struct {
	N                          int
	Queens, Blocked, Highlight []solver.Square
	// Attacked shades the empty squares that a queen attacks, and Conflicts joins the queens that attack each other.
	Attacked, Conflicts bool
	Arrows              []Arrow
	Labels              []Label
	Coordinates         Coordinates
	Caption             string
	// Alt replaces the text alternative, which is otherwise made from the position.
	Alt string
	// Monochrome draws in black, white and grey, with patterns in place of colours.
	Monochrome bool

	// Strategy or Steps makes the figure a filmstrip, in which Queens are given to the search. The default is backtracking.
	Strategy solver.Strategy
	// Steps are those to draw. Nil means every step up to the first solution.
	Steps *Range
	// Only keeps the steps of these kinds. Taking back a queen who left the next row no square is a [trace.DeadEnd].
	Only []trace.Kind
	// Seed is for the strategies that guess.
	Seed uint64
	// Across is the number of boards in a row. The default is 4, or 6 for more than 16 boards.
	Across int
}

// An Arrow runs between the middles of two squares.
type Arrow struct{ From, To solver.Square }

// A Label is a number or a few letters in a square.
type Label struct {
	Square solver.Square
	Text   string
}

// A Range includes both its ends. Step 1 is a search's first, and step 0 the board before it. The search goes on
// past its solutions, and the range stops where the search does.
type Range struct{ From, To int }

// Coordinates name the rows and columns beside the board.
type Coordinates string

// The kinds of coordinates. The zero value draws none.
const (
	FromZero Coordinates = "0"
	FromOne  Coordinates = "1"
	Chess    Coordinates = "a1"
)

// A Frame is one board of a figure, for a caller that lays them out itself.
type Frame struct {
	// SVG is a square picture with no ground, caption or text alternative.
	SVG string
	// Gutter is the share of its width that lies left of the board, and of its height under it.
	Gutter float64
	// Title names the step of a filmstrip, and is otherwise zero.
	Title solver.Message
	// Alt describes the board, a sentence at a time.
	Alt    []solver.Message
	Queens []solver.Square
}

// Draw returns the boards of a figure, and how many go in a row.
func Draw(ctx context.Context, f Figure) (frames []Frame, across int, err error) {
	s, err := newSheet(ctx, f)
	if err != nil {
		return nil, 0, err
	}
	for _, b := range s.boards {
		frames = append(frames, Frame{frameSVG(s, b), s.gutter / s.frame, b.title, b.describe(s.names), b.standing()})
	}
	return frames, s.across, nil
}

// Format returns a figure as a document. The format is "svg", "tikz" for a tikzpicture that needs only the
// tikz package, or "latex" for a whole document around that.
func Format(ctx context.Context, f Figure, format string) (string, error) {
	write := map[string]func(*sheet) (string, error){"svg": documentSVG, "tikz": tikzPicture, "latex": latexDocument}[strings.ToLower(format)]
	if write == nil {
		return "", invalid("figure-format", `the format is "{value}"; for a figure it must be one of {choices}`,
			"value", excerpt(format), "choices", "svg, tikz, latex")
	}
	s, err := newSheet(ctx, f)
	if err != nil {
		return "", err
	}
	return write(s)
}

func (f *Figure) isFilmstrip() bool { return f.Strategy != "" || f.Steps != nil }

func invalid(code, template string, namesAndValues ...any) error {
	return solver.NewError(solver.ErrInvalidInput, code, template, namesAndValues...)
}

func tooLarge(code, template string, namesAndValues ...any) error {
	return solver.NewError(solver.ErrTooLarge, code, template, namesAndValues...)
}

func excerpt(text string) string {
	const longest = 40
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest]) + "…"
	}
	return text
}
