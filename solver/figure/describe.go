package figure

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/artwork"
)

// names says what a reader calls the lines of a board.
type names struct {
	coordinates Coordinates
	n           int
}

// base is the number of the first row and column, outside chess.
func (c names) base() int {
	if c.coordinates == FromZero || c.coordinates == "" {
		return 0
	}
	return 1
}

func (c names) rowNumber(row int) int {
	if c.coordinates == Chess {
		return c.n - row
	}
	return row + c.base()
}

func (c names) column(column int) string {
	if c.coordinates == Chess {
		return artwork.FileName(column)
	}
	return strconv.Itoa(column + c.base())
}

func (c names) square(s solver.Square) string {
	row := strconv.Itoa(c.rowNumber(s.Row))
	if c.coordinates == Chess {
		return c.column(s.Column) + row
	}
	return "(" + row + ", " + c.column(s.Column) + ")"
}

// mostListed is where a list stops being of help to someone who has to listen to it.
const mostListed = 32

func listed[T any](items []T, name func(T) string) string {
	var words []string
	for _, item := range items[:min(len(items), mostListed)] {
		words = append(words, name(item))
	}
	if len(items) > mostListed {
		words = append(words, "… ("+strconv.Itoa(len(items))+")")
	}
	return strings.Join(words, ", ")
}

// describe is the text alternative of one board.
func (b *board) describe(c names) []solver.Message {
	var details []solver.Message
	say := func(code, template, list string) {
		if list != "" {
			details = append(details, solver.NewMessage(code, template, "list", list))
		}
	}
	say("figure-alt-queens", "Queens: {list}.", listed(b.standing(), c.square))
	if len(details) == 0 {
		details = append(details, solver.NewMessage("figure-alt-no-queens", "No queens."))
	}
	if b.at != nil {
		say("figure-alt-at", "The step is at {list}.", c.square(*b.at))
	}
	say("figure-alt-blocked", "Blocked: {list}.", listed(b.blocked, c.square))
	say("figure-alt-conflicts", "Attacks: {list}.", listed(b.conflicts, func(pair solver.Conflict) string {
		return c.square(pair.A) + " – " + c.square(pair.B)
	}))
	say("figure-alt-starved", "No queen can stand on {list}.", listed(b.starved, c.square))
	say("figure-alt-free", "Attacked squares are shaded, which leaves {list}.", listed(b.free, c.square))
	if b.shading && len(b.free) == 0 {
		details = append(details, solver.NewMessage("figure-alt-none-free", "Attacked squares are shaded, which leaves none."))
	}
	say("figure-alt-highlight", "Highlighted: {list}.", listed(b.highlight, c.square))
	say("figure-alt-arrows", "Arrows: {list}.", listed(b.arrows, func(a Arrow) string { return c.square(a.From) + " → " + c.square(a.To) }))
	say("figure-alt-labels", "Labels: {list}.", listed(b.labels, func(l Label) string { return c.square(l.Square) + " = " + oneLine(l.Text) }))

	opening := solver.NewMessage("figure-alt-chessboard", "{n} by {n} board.", "n", b.n)
	if c.coordinates != Chess {
		opening = solver.NewMessage("figure-alt-board", "{n} by {n} board, with squares as (row, column) from {base} at the top left.", "n", b.n, "base", c.base())
	}
	return slices.Insert(details, 0, opening)
}

// alt is the text alternative of a whole figure, in English.
func (s *sheet) alt() string {
	if alt := oneLine(s.figure.Alt); alt != "" {
		return alt
	}
	var sentences []string
	for i, b := range s.boards {
		messages := b.describe(s.names)
		if i == 0 {
			sentences = append(sentences, messages[0].Text)
		}
		if b.title.Text != "" {
			sentences = append(sentences, b.title.Text+".")
		}
		for _, m := range messages[1:] {
			sentences = append(sentences, m.Text)
		}
	}
	return strings.Join(sentences, " ")
}
