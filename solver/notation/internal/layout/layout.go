// Package layout undoes what spreads one board over several lines, so that each phrase can be classified alone.
// Each filter holds lines back while they are in doubt, and passes on the rest unchanged.
package layout

import (
	"strings"

	"github.com/nqueens/nqueens/solver/notation/internal/report"
	"github.com/nqueens/nqueens/solver/notation/internal/scan"
)

// New returns the first of the filters. The format is the reader's option.
func New(format string, r *report.Report, next func(*scan.Phrase)) func(*scan.Phrase) {
	next = (&tables{format: format, report: r, next: next}).take
	next = (&halfSquares{report: r, next: next}).take
	next = (&sparseGrids{next: next}).take
	next = (&wrappedLists{next: next}).take
	return func(p *scan.Phrase) {
		// Mail and chat put a mark before each line that they quote.
		for p.Kind == scan.Line && strings.HasPrefix(p.Text, "> ") {
			p.Text, p.Place = p.Text[2:], p.After("> ")
		}
		next(p)
	}
}
