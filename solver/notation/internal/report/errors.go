package report

import (
	"strings"

	"github.com/nqueens/nqueens/solver/notation/internal/scan"
)

// These errors come from more than one stage.

// Unread is for text that looks like data and that no rule reads.
func Unread(at scan.Place, text string) error {
	return Invalid(at, "line-unread",
		`line {line}: "{value}" looks like data, but could not be read; mend the line or remove it`,
		"value", Excerpt(strings.TrimSpace(text)))
}

// MissingValue is for a blank among the values of a list.
func MissingValue(at scan.Place) error {
	return Invalid(at, "list-gap",
		"line {line}, column {column}: a value is missing; an empty row must be written as -1")
}

// NotNumber is for anything else among them.
func NotNumber(at scan.Place, value string) error {
	return Invalid(at, "list-not-number",
		`line {line}, column {column}: the list holds "{value}"; every value must be a whole number`,
		"value", Excerpt(value))
}

// UnknownCell is for a cell of a grid that is no queen, no empty square and no blocked one.
func UnknownCell(at scan.Place, cell string) error {
	return Invalid(at, "unknown-cell",
		`line {line}, column {column}: the row holds "{value}"; a cell must be a queen such as Q, `+
			`an empty square such as ., or * for a blocked one`, "value", Excerpt(cell))
}

// CutShort is for output of which its printer left a part out.
func CutShort(at scan.Place) error {
	return Invalid(at, "output-cut",
		"line {line}: the output was cut short by whatever printed it, so some of it is not here; "+
			"print each board in full, on a line of its own")
}

// AreHeadings settles whether a line of numbers is the headings of a table, or part of a board in the format
// other. Only the reader's option format can decide that, so if it does not, the reading fails as ambiguous.
func (r *Report) AreHeadings(at scan.Place, format, other string) bool {
	if format != "csv" && format != other {
		r.Fail(Ambiguous(at, "ambiguous-headings",
			"line {line}: these numbers could be the headings of a table, or belong to a board; "+
				"set the option format to csv for headings, or to {other}",
			"other", other, "option", "format", "choices", "csv,"+other))
	}
	return format == "csv"
}
