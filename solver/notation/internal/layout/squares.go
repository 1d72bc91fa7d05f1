package layout

import (
	"strings"

	"github.com/nqueens/nqueens/solver/notation/internal/report"
	"github.com/nqueens/nqueens/solver/notation/internal/scan"
	"github.com/nqueens/nqueens/solver/notation/internal/token"
)

// halfSquares refuses a row without its column, or the reverse, under a spreadsheet's headings that name both.
// Such a line would otherwise pass for text or a total, and its queen would be lost.
type halfSquares struct {
	next   func(*scan.Phrase)
	report *report.Report

	delimiter   byte
	width       int // of the headings, or 0 outside their table
	row, column int
}

const longestSquareHeadings = 80

func (s *halfSquares) take(p *scan.Phrase) {
	if p.Kind == scan.Line && !s.checkRow(p) {
		s.findHeadings(p.Text)
	}
	s.next(p)
}

// checkRow reports whether the line is a row of the table.
func (s *halfSquares) checkRow(p *scan.Phrase) bool {
	if s.width == 0 {
		return false
	}
	cells := cellsOf(p.Text, s.delimiter)
	if len(cells) != s.width {
		return false
	}
	row, column := cells[s.row], cells[s.column]
	if token.IsInteger(row) && lacksValue(column) || lacksValue(row) && token.IsInteger(column) {
		s.report.Fail(report.Unread(p.Place, p.Text))
	}
	return token.IsInteger(row) || lacksValue(row)
}

func (s *halfSquares) findHeadings(line string) {
	s.width = 0
	if line == "" || token.IsDigit(line[0]) || len(line) > longestSquareHeadings {
		return
	}
	if first := strings.IndexAny(line, ",;\t"); first >= 0 {
		s.delimiter = line[first]
		cells := cellsOf(line, s.delimiter)
		s.row, s.column = headingAmong(cells, token.RowWords), headingAmong(cells, token.ColumnWords)
		if min(s.row, s.column) >= 0 && len(cells) <= mostSquareHeadings {
			s.width = len(cells)
		}
	}
}

var noNumbers = token.NewSet("n/a inf infinity")

// lacksValue reports whether the cell is blank, or what a spreadsheet or a program writes for want of a number.
func lacksValue(cell string) bool {
	return cell == "" || cell[0] == '#' || token.IsMissing(cell) || noNumbers[strings.ToLower(cell)]
}
