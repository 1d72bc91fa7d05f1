package figure_test

import (
	"encoding/xml"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/figure"
)

type attributes = map[string]string

// A picture is an SVG, as an XML parser reads it.
type picture struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Title  string  `xml:"title"`
	Desc   string  `xml:"desc"`
	Parts  []part  `xml:",any"`
}

type part struct {
	Class  string  `xml:"class,attr"`
	D      string  `xml:"d,attr"`
	X      float64 `xml:"x,attr"`
	Y      float64 `xml:"y,attr"`
	Fill   string  `xml:"fill,attr"`
	Stroke string  `xml:"stroke,attr"`
	Text   string  `xml:",chardata"`
}

func read(t require.TestingT, svg string) (p picture) {
	require.NoError(t, xml.Unmarshal([]byte(svg), &p))
	return p
}

func described(t *testing.T, written attributes) figure.Figure {
	t.Helper()
	f, err := figure.Parse(written)
	require.NoError(t, err)
	return f
}

func document(t *testing.T, written attributes, format string) string {
	t.Helper()
	text, err := figure.Format(t.Context(), described(t, written), format)
	require.NoError(t, err)
	return text
}

func frames(t *testing.T, written attributes) []figure.Frame {
	t.Helper()
	all, _, err := figure.Draw(t.Context(), described(t, written))
	require.NoError(t, err)
	return all
}

func (p picture) parts(class string) (found []part) {
	for _, part := range p.Parts {
		if part.Class == class {
			found = append(found, part)
		}
	}
	return found
}

func (p picture) texts(class string) (texts []string) {
	for _, part := range p.parts(class) {
		texts = append(texts, part.Text)
	}
	return texts
}

// strokes splits a path at each M, and gives the numbers of each piece.
func strokes(d string) (all [][]float64) {
	for _, stroke := range strings.Split(d, "M")[1:] {
		var numbers []float64
		for _, word := range strings.FieldsFunc(stroke, func(r rune) bool { return strings.ContainsRune(" LCZ", r) }) {
			number, _ := strconv.ParseFloat(word, 64)
			numbers = append(numbers, number)
		}
		all = append(all, numbers)
	}
	return all
}

// squareAt measures from the corners of the first board, as a reader's eye would.
func (p picture) squareAt(x, y float64) solver.Square {
	corner := strokes(p.parts("light-squares")[0].D)[0]
	return solver.Square{Row: int(math.Floor((y - corner[1]) / 100)), Column: int(math.Floor((x - corner[0]) / 100))}
}

// squares lists where the parts of a class lie, each square once and written as "row,column".
func (p picture) squares(class string) string {
	var words []string
	add := func(x, y float64) {
		if word := spell(p.squareAt(x, y)); len(words) == 0 || words[len(words)-1] != word {
			words = append(words, word)
		}
	}
	for _, part := range p.parts(class) {
		switch {
		case part.Text != "":
			add(part.X, part.Y)
		case part.D == "":
			add(part.X+50, part.Y+50)
		}
		for _, numbers := range strokes(part.D) {
			var x, y float64
			for i := 0; i < len(numbers); i += 2 {
				x, y = x+numbers[i], y+numbers[i+1]
			}
			add(2*x/float64(len(numbers)), 2*y/float64(len(numbers)))
		}
	}
	return strings.Join(words, " ")
}

func (p picture) lines() (lines []string) {
	for _, part := range p.parts("conflicts") {
		for _, ends := range strokes(part.D) {
			lines = append(lines, spell(p.squareAt(ends[0], ends[1]))+"-"+spell(p.squareAt(ends[2], ends[3])))
		}
	}
	return lines
}

func spell(squares ...solver.Square) string {
	var words []string
	for _, s := range squares {
		words = append(words, strconv.Itoa(s.Row)+","+strconv.Itoa(s.Column))
	}
	return strings.Join(words, " ")
}
