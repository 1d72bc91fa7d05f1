package figure

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// validate leaves the strategy and the given queens of a filmstrip for [filmstrip] to judge.
func (f *Figure) validate() error {
	switch {
	case f.N < 1:
		return badNumber("n", strconv.Itoa(f.N), 1)
	case f.N > MaxSize:
		return tooLarge("figure-size", "n is {value}; in a figure it must be at most {limit}", "value", f.N, "limit", MaxSize)
	case !slices.Contains([]Coordinates{"", FromZero, FromOne, Chess}, f.Coordinates):
		return badChoice("coordinates", string(f.Coordinates), []Coordinates{FromZero, FromOne, Chess})
	}
	return cmp.Or(
		f.onBoard("queens", f.Queens...), f.onBoard("blocked", f.Blocked...), f.onBoard("highlight", f.Highlight...),
		f.validateArrows(), f.validateLabels(), f.validateFilmstrip(),
		validateText("caption", f.Caption, MaxText), validateText("alt", f.Alt, MaxText))
}

func badNumber(name, text string, least uint64) error {
	return invalid("figure-number", `{name} is "{value}"; it must be a whole number of at least {least}`,
		"name", name, "value", excerpt(text), "least", least)
}

func badChoice[T ~string](name, value string, choices []T) error {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	return invalid("figure-choice", `{name} has "{value}"; it must be one of {choices}`,
		"name", name, "value", excerpt(value), "choices", strings.Join(names, ", "))
}

func written(s solver.Square) string { return strconv.Itoa(s.Row) + "," + strconv.Itoa(s.Column) }

// bothNames suits an author who wrote the square either way.
func (f *Figure) bothNames(s solver.Square) string {
	return written(s) + " (" + names{Chess, f.N}.square(s) + ")"
}

func (f *Figure) onBoard(name string, squares ...solver.Square) error {
	for _, s := range squares {
		if min(s.Row, s.Column) < 0 || max(s.Row, s.Column) >= f.N {
			return invalid("figure-off-the-board", "{name} has {value}, which is off the board; rows and columns count from 0 to {limit}",
				"name", name, "value", written(s), "limit", f.N-1)
		}
	}
	return nil
}

func (f *Figure) validateArrows() error {
	if len(f.Arrows) > MaxArrows {
		return tooLarge("figure-arrows", "there are {value} arrows; a figure holds at most {limit}", "value", len(f.Arrows), "limit", MaxArrows)
	}
	for _, arrow := range f.Arrows {
		if err := f.onBoard("arrows", arrow.From, arrow.To); err != nil {
			return err
		}
		if arrow.From == arrow.To {
			return invalid("figure-arrow-length", "an arrow starts and ends on {value}; it must join two squares", "value", f.bothNames(arrow.From))
		}
	}
	return nil
}

func (f *Figure) validateLabels() error {
	labelled := map[solver.Square]bool{}
	for _, label := range f.Labels {
		if err := cmp.Or(f.onBoard("labels", label.Square), validateText("labels", label.Text, MaxLabel)); err != nil {
			return err
		}
		if labelled[label.Square] {
			return invalid("figure-label-twice", "labels has {value} twice; a square holds one label", "value", f.bothNames(label.Square))
		}
		labelled[label.Square] = true
	}
	return nil
}

func validateText(name, text string, limit int) error {
	// XML has no way to write these.
	unwritable := func(r rune) bool { return unicode.IsControl(r) && !isPlainSpace(r) || r == 0xfffe || r == 0xffff }
	if !utf8.ValidString(text) || strings.ContainsFunc(text, unwritable) {
		return invalid("figure-not-text", "{name} has a control character, or bytes that are not UTF-8; it must be plain text", "name", name)
	}
	if utf8.RuneCountInString(oneLine(text)) > limit {
		return tooLarge("figure-text-length", `{name} has "{value}", which is too long; it must have at most {limit} characters`,
			"name", name, "value", excerpt(text), "limit", limit)
	}
	return nil
}

func isPlainSpace(r rune) bool { return strings.ContainsRune(" \t\r\n", r) }

// oneLine collapses white space, as HTML does.
func oneLine(text string) string { return strings.Join(strings.FieldsFunc(text, isPlainSpace), " ") }

func (f *Figure) validateFilmstrip() error {
	kinds := []trace.Kind{
		trace.Place, trace.Reject, trace.Remove, trace.DeadEnd, trace.Solution, trace.Discard, trace.Eliminate, trace.Weigh, trace.Move,
	}
	for _, kind := range f.Only {
		if !slices.Contains(kinds, kind) {
			return badChoice("only", string(kind), kinds)
		}
	}
	switch {
	case f.Across < 0:
		return badNumber("across", strconv.Itoa(f.Across), 1)
	case f.Steps != nil && (f.Steps.From < 0 || f.Steps.From > f.Steps.To || f.Steps.To > MaxStep):
		return invalid("figure-steps", "steps runs from {from} to {to}; it must run upwards, between 0 and {limit}",
			"from", f.Steps.From, "to", f.Steps.To, "limit", MaxStep)
	case f.isFilmstrip():
		return nil
	case len(f.Only) > 0:
		return needsFilmstrip("only")
	case f.Seed != 0:
		return needsFilmstrip("seed")
	case f.Across != 0:
		return needsFilmstrip("across")
	}
	return nil
}

func needsFilmstrip(name string) error {
	return invalid("figure-needs-filmstrip", "{name} is for a filmstrip; give strategy or steps with it", "name", name)
}
