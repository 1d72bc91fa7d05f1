package layout

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver/notation/internal/report"
	"github.com/nqueens/nqueens/solver/notation/internal/scan"
	"github.com/nqueens/nqueens/solver/notation/internal/token"
)

// headings are a line that may head a table, with the row below it.
type headings struct {
	line         scan.Phrase
	row          string
	delimiter    byte
	cells, below []string
	series       []series // the longest first
	isFirst      bool     // no list has come before
	mayBeNumbers bool     // the line is not amid lists, where numbers are one more list
}

// A finding is what a rule makes of headings. Without picks, it does not take them.
type finding struct {
	picks   []int
	counts  []string
	sizes   []string
	inDoubt bool // the line may also be a board
	err     error
}

// headingRules are tried in order.
var headingRules = []func(*headings) finding{
	namedColumns, countRows, numberedColumns, countColumns,
	squareColumns, indexColumn,
}

func (h *headings) table() (f finding) {
	for i := 0; i < len(headingRules) && f.picks == nil; i++ {
		f = headingRules[i](h)
	}
	return f
}

func newHeadings(line scan.Phrase, row string) *headings {
	h := &headings{line: line, row: row, delimiter: ' '}
	if first := strings.IndexAny(line.Text, ",;\t|"); first >= 0 {
		h.delimiter = line.Text[first]
	}
	h.cells, h.below = cellsOf(line.Text, h.delimiter), cellsOf(row, h.delimiter)
	name := token.Sentence(h.cells).At(len(h.cells) - 2)
	if h.delimiter == ' ' && token.HasLetter(name) && strings.Count(line.Text, name+" ") >= shortestSeries {
		h.cells = cellsOf(strings.ReplaceAll(line.Text, name+" ", name), ' ') // as in "Row 1  Row 2"
	}
	if len(h.below) == len(h.cells)+1 && h.lacksCorner() {
		h.cells = slices.Insert(h.cells, 0, "")
	}
	h.series = seriesIn(h.cells)
	return h
}

// lacksCorner reports whether the extra cell of the row is its name, over which R and pandas print nothing.
func (h *headings) lacksCorner() bool {
	line, name := h.line.Text, h.below[0]
	if h.delimiter == ' ' && indentOf(line) >= indentOf(h.row)+len(name) {
		return true
	}
	isIndex := (name == "0" || name == "1") && !token.IsPermutation(token.Integers(h.below))
	return (token.HasLetter(line) || line[0] == '"') && h.below[len(h.cells)] != "" &&
		(h.row[0] == '"' || isIndex || !token.IsInteger(name))
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// under returns the cells of the row at those places, and whether they are all numbers.
func (h *headings) under(places []int) (cells []string, isNumeric bool) {
	cells = pick(h.below, places, len(h.cells))
	return cells, cells != nil && token.All(cells, token.IsInteger)
}

// isDrawing reports whether the series is an axis above a drawn board, which is read as it is drawn.
func (h *headings) isDrawing(s series) bool {
	_, isNumeric := h.under(s.places)
	return !isNumeric && (h.delimiter == ' ' || h.delimiter == '|') && token.AreAxis(pick(h.cells, s.places, len(h.cells)))
}

// namedColumns reads "id,r2,r1,r3,r4" and "d,c,b,a".
func namedColumns(h *headings) finding {
	if len(h.series) == 0 || h.series[0].isBare() || len(h.series[0].keys) < shortestSeries || h.isDrawing(h.series[0]) {
		return finding{}
	}
	s := h.series[0]
	picks, stray := s.order()
	switch {
	case !h.hasValuesUnder(s, stray < 0):
		return finding{}
	case stray >= 0:
		return finding{picks: s.places, err: report.Invalid(h.line.Place, "headings-broken",
			`line {line}: the heading "{value}" is repeated or out of sequence; `+
				"the headings of a board must count from 0, 1 or a, with none left out", "value", report.Excerpt(h.cells[stray]))}
	case len(h.series) > 1 && len(h.series[1].keys) >= shortestSeries:
		return finding{picks: picks, err: report.Invalid(h.line.Place, "headings-twice",
			`line {line}: the board could be under the headings like "{first}" or those like "{second}"; `+
				"keep only the columns of one",
			"first", report.Excerpt(h.cells[s.places[0]]), "second", report.Excerpt(h.cells[h.series[1].places[0]]))}
	}
	return finding{picks: picks}
}

// hasValuesUnder tells headings from a line of data such as "a1 a2 a3 a4" or "q0=1 q1=3", which has no numbers below.
func (h *headings) hasValuesUnder(s series, isInOrder bool) bool {
	cells, isNumeric := h.under(s.places)
	isData := strings.ContainsAny(s.name.before, "=:(") ||
		len(s.name.before) == 1 && strings.ContainsAny(s.name.before, "abdefgh")
	isData = isData || cells != nil && token.All(cells, token.IsLetter) && len(token.Distinct(nil, cells, 2)) > 2
	return isNumeric || isInOrder && !isData && (cells != nil || h.delimiter != ' ')
}

// numberedColumns tells headings such as ",1,0,2,3" from a board, by how the line differs from the row below it.
func numberedColumns(h *headings) finding {
	if len(h.series) == 0 || !h.series[0].isBare() || !h.mayBeNumbers || h.isDrawing(h.series[0]) {
		return finding{}
	}
	s := h.series[0]
	picks, _ := s.order()
	isTitle := len(picks) < shortestSeries && h.cells[0] != "" // as "Solution 1 of 2" is
	if cells, _ := h.under(s.places); len(picks) < 2 || cells == nil || isTitle {
		return finding{}
	}
	differs, hasOthers, isBoard := h.otherCells(s)
	switch {
	case isBoard:
		return finding{}
	case differs && !token.IsSolution(s.keys):
		return finding{picks: picks}
	case differs && !token.IsSolution(token.Integers(token.Split(h.row))), !differs && h.couldBeEither(picks, hasOthers):
		return finding{picks: picks, inDoubt: true}
	}
	return finding{}
}

// otherCells compares the headings that are no numbers with the cells under them.
func (h *headings) otherCells(s series) (differs, hasOthers, isBoard bool) {
	differs = strings.HasSuffix(h.line.Text, `"`) && !strings.HasSuffix(h.row, `"`) && len(s.keys) > 2
	for place, cell := range h.cells[:min(len(h.cells), len(h.below))] {
		switch {
		case cell == h.below[place], token.IsInteger(cell) && cell[0] != '-':
		case strings.ContainsAny(cell, token.Digits) && !strings.HasPrefix(cell, "Unnamed: "), token.IsMissing(cell):
			return false, false, true // a numbered label, or a value that is missing or damaged
		default:
			hasOthers, differs = true, differs || h.headsItsColumn(place, s)
		}
	}
	return differs, hasOthers, false
}

// headsItsColumn leaves out a blank at the end, which may pad a smaller board, and most words among spaces,
// which are a board's label.
func (h *headings) headsItsColumn(place int, s series) bool {
	cell, below := h.cells[place], h.below[place]
	isCorner := place < s.places[0] && isIndexHeading(cell) && !token.IsLetter(cell) &&
		(cell == "" || firstWord(cell) != firstWord(below))
	return isCorner && below != "" ||
		len(cell) > 1 && token.IsInteger(below) && h.delimiter != ' ' && len(s.keys) >= shortestSeries
}

// couldBeEither reports whether the first line of a CSV is as good a line of headings as a board.
func (h *headings) couldBeEither(picks []int, hasOthers bool) bool {
	keys := h.series[0].keys
	cells, isNumeric := h.under(picks)
	below := token.Integers(cells)
	switch {
	case !h.isFirst, !isNumeric, h.delimiter == ' ', len(picks) < shortestSeries, token.IsSolution(keys):
		return false
	case hasOthers:
		return token.IsSolution(below)
	case strings.Contains(h.line.Text, " "):
		return false
	case slices.IsSorted(picks):
		// It may be the axis of a matrix. A program that goes through the permutations starts two boards alike.
		return !token.IsSparse(below) && !slices.Equal(below[:2], keys[:2])
	}
	return token.IsSolution(below)
}

// In a longer line, c and i would be files of a chessboard.
const mostSquareHeadings = 8

// headingAmong returns the place of the first cell that is one of the words, or -1.
func headingAmong(cells []string, words token.Set) int {
	return slices.IndexFunc(cells, func(cell string) bool { return words[strings.ToLower(cell)] })
}

// squareColumns finds a row and a column among a few other headings.
func squareColumns(h *headings) finding {
	picks := []int{headingAmong(h.cells, token.RowWords), headingAmong(h.cells, token.ColumnWords)}
	if len(h.cells) == 2 && picks[0] == 1 && h.cells[0] == "" {
		picks[1] = 0 // pandas numbers the columns, and names only the rows
	} else if len(h.cells) == 2 {
		return finding{} // "column, row" alone is a title, which the option order overrides
	}
	// Among spaces, other words make a title.
	if slices.Min(picks) < 0 || len(h.cells) > mostSquareHeadings ||
		h.delimiter == ' ' && !token.All(h.cells, isIndexHeading) {
		return finding{}
	}
	if _, isNumeric := h.under(picks); !isNumeric && h.delimiter == ' ' || strings.ContainsAny(h.line.Text, token.Digits) {
		return finding{}
	}
	return finding{picks: picks}
}

// indexColumn reads any other headings after one that only numbers the rows: "id,red,green,blue,black".
func indexColumn(h *headings) (f finding) {
	if h.delimiter == ' ' || h.delimiter == '|' || len(h.cells) < 5 || len(h.below) != len(h.cells) {
		return f
	}
	if isIndexHeading(h.cells[0]) && token.All(h.cells[1:], token.HasLetter) && token.All(h.below, token.IsInteger) {
		for place := range h.cells[1:] {
			f.picks = append(f.picks, place+1)
		}
	}
	return f
}

func firstWord(cell string) string {
	word, _, _ := strings.Cut(strings.ToLower(strings.Trim(cell, " \"'.:")), " ")
	return word
}

var indexWords = token.NewSet("# (index) index id no nr name solution board solution_id unnamed unnamed: queen reina")

func isIndexHeading(cell string) bool {
	word := firstWord(cell)
	return word == "" || indexWords[word] || token.RowWords[word] || token.ColumnWords[word]
}
