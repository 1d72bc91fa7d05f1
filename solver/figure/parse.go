package figure

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/artwork"
	"github.com/nqueens/nqueens/solver/trace"
)

// Attributes returns the names that [Parse] knows.
func Attributes() []string {
	return []string{
		"n", "queens", "blocked", "highlight", "attacked", "conflicts", "arrows", "labels", "coordinates",
		"caption", "alt", "monochrome", "strategy", "steps", "only", "seed", "across",
	}
}

// Parse reads a figure from attributes, named as the fields of [Figure] are but in lower case.
//
// A square is "row,column" from 0, or a name in chess such as "b4". Lists are separated by spaces. An arrow is
// "0,0-1,2", a label "0,1=A", and steps are "9", "1-20" or "5-". A flag is on unless it is "0" or "false".
// Without n, the board is 8×8.
func Parse(attributes map[string]string) (Figure, error) {
	p := parser{attributes: attributes}
	for _, name := range slices.Sorted(maps.Keys(attributes)) {
		if !slices.Contains(Attributes(), name) {
			p.fail(badChoice("attribute", name, Attributes()))
		}
	}
	if p.n = 8; p.has("n") {
		p.n = p.positive("n")
	}
	f := Figure{
		N:           p.n,
		Queens:      list(&p, "queens", "0,1 2,3", p.square),
		Blocked:     list(&p, "blocked", "0,1 2,3", p.square),
		Highlight:   list(&p, "highlight", "0,1 2,3", p.square),
		Attacked:    p.flag("attacked"),
		Conflicts:   p.flag("conflicts"),
		Arrows:      list(&p, "arrows", "0,0-1,2 1,2-3,3", p.arrow),
		Labels:      list(&p, "labels", "0,1=A 2,3=12", p.label),
		Coordinates: Coordinates(attributes["coordinates"]),
		Caption:     attributes["caption"],
		Alt:         attributes["alt"],
		Monochrome:  p.flag("monochrome"),
		Strategy:    solver.Strategy(attributes["strategy"]),
		Steps:       p.steps(),
		Seed:        p.number("seed", 0),
		Across:      p.positive("across"),
	}
	for kind := range strings.FieldsSeq(strings.ReplaceAll(attributes["only"], ",", " ")) {
		f.Only = append(f.Only, trace.Kind(kind))
	}
	return f, p.err
}

// A parser keeps its first error.
type parser struct {
	attributes map[string]string
	n          int
	err        error
}

func (p *parser) fail(err error) { p.err = cmp.Or(p.err, err) }

func (p *parser) has(name string) bool {
	_, given := p.attributes[name]
	return given
}

func (p *parser) flag(name string) bool {
	return p.has(name) && p.attributes[name] != "0" && p.attributes[name] != "false"
}

// number is 0 for an attribute that is absent.
func (p *parser) number(name string, least uint64) uint64 {
	number, err := strconv.ParseUint(strings.TrimSpace(p.attributes[name]), 10, 64)
	if p.has(name) && (err != nil || number < least) {
		p.fail(badNumber(name, p.attributes[name], least))
	}
	return number
}

func (p *parser) positive(name string) int { return int(min(p.number(name, 1), 1<<62)) }

func (p *parser) miswritten(name, text, example string) {
	p.fail(invalid("figure-miswritten", `{name} has "{value}"; it must be written like "{example}"`,
		"name", name, "value", excerpt(text), "example", example))
}

func list[T any](p *parser, name, example string, read func(string) (T, bool)) (items []T) {
	for word := range strings.FieldsSeq(p.attributes[name]) {
		item, ok := read(word)
		if !ok {
			p.miswritten(name, word, example)
			break
		}
		items = append(items, item)
	}
	return items
}

func digits(text string) (int, bool) {
	number, err := strconv.ParseUint(text, 10, 31)
	return int(number), err == nil
}

func (p *parser) square(word string) (solver.Square, bool) {
	if before, after, isPair := strings.Cut(word, ","); isPair {
		row, isRow := digits(before)
		column, isColumn := digits(after)
		return solver.Square{Row: row, Column: column}, isRow && isColumn
	}
	file := strings.TrimRight(word, "0123456789")
	rank, isRank := digits(word[len(file):])
	for column := 0; isRank && column < MaxSize; column++ {
		if !strings.EqualFold(file, artwork.FileName(column)) {
			continue
		}
		if p.n <= MaxSize && (column >= p.n || rank < 1 || rank > p.n) {
			p.fail(invalid("figure-off-the-chessboard", "{value} is off the board, whose squares run from a1 to {corner}",
				"value", word, "corner", artwork.FileName(max(p.n-1, 0))+strconv.Itoa(p.n)))
		}
		return solver.Square{Row: p.n - rank, Column: column}, true
	}
	return solver.Square{}, false
}

func (p *parser) arrow(word string) (Arrow, bool) {
	before, after, _ := strings.Cut(strings.NewReplacer("->", "-", ">", "-", "→", "-").Replace(word), "-")
	from, isFrom := p.square(before)
	to, isTo := p.square(after)
	return Arrow{from, to}, isFrom && isTo
}

func (p *parser) label(word string) (Label, bool) {
	before, text, _ := strings.Cut(word, "=")
	square, isSquare := p.square(before)
	return Label{square, text}, isSquare && text != ""
}

func (p *parser) steps() *Range {
	if !p.has("steps") {
		return nil
	}
	first, last, isRange := strings.Cut(strings.ReplaceAll(p.attributes["steps"], "–", "-"), "-")
	if last = strings.TrimSpace(last); !isRange {
		last = strings.TrimSpace(first)
	}
	from, isFrom := digits(strings.TrimSpace(first))
	to, isTo := digits(cmp.Or(last, strconv.Itoa(MaxStep)))
	if !isFrom || !isTo {
		p.miswritten("steps", p.attributes["steps"], "1-20")
	}
	return &Range{from, to}
}
