package figure

import (
	"cmp"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/artwork"
)

// An svgWriter uses attributes alone, since a strict content security policy forbids styles in a page.
type svgWriter struct {
	strings.Builder
	*sheet
}

func frameSVG(s *sheet, b *board) string {
	w := &svgWriter{sheet: s}
	w.open(s.frame, s.frame, "aria-hidden", "true")
	w.shapes(s.paint(b, 0, 0))
	return w.String() + "</svg>"
}

// documentSVG has a white ground, so that its words can be read on a dark page too.
func documentSVG(s *sheet) (string, error) {
	shapes, width, height := s.layOut()
	margin, size := marginPixels*s.pixel, captionPixels*s.pixel
	caption := oneLine(s.figure.Caption)
	for _, line := range wrap(caption, (width-2*margin)/size) {
		shapes = append(shapes, text{class: "caption", words: line, colour: s.ink, x: width / 2, y: height + 0.8*size, size: size})
		height += 1.35 * size
	}
	if caption != "" {
		height += margin / 2
	}
	w := &svgWriter{sheet: s}
	w.open(width, height, "role", "img")
	w.WriteString("<title>" + escapeXML(cmp.Or(caption, "N-Queens")) + "</title>\n<desc>" + escapeXML(s.alt()) + "</desc>\n")
	w.outline(outline{class: "ground", path: artwork.Path{}.Rectangle(0, 0, width, height), fill: "ffffff"})
	w.shapes(shapes)
	return w.String() + "</svg>\n", nil
}

// wrap breaks a text into lines of at most so many ems. SVG cannot do that itself, and the reader's font is unknown,
// so the widths are generous guesses.
func wrap(words string, ems float64) (lines []string) {
	start, used, usedAtSpace, space := 0, 0.0, 0.0, -1
	for i, r := range words {
		if r == ' ' {
			space, usedAtSpace = i, used+emsOf(r)
		}
		if used += emsOf(r); used <= ems {
			continue
		}
		if space > start {
			lines, start, used = append(lines, words[start:space]), space+1, used-usedAtSpace
		} else {
			lines, start, used = append(lines, words[start:i]), i, emsOf(r)
		}
	}
	if start < len(words) {
		lines = append(lines, words[start:])
	}
	return lines
}

func emsOf(r rune) float64 {
	const firstWideScript = 0x1100
	switch {
	case strings.ContainsRune(" .,;:'!()fijlrtI", r):
		return 0.36
	case strings.ContainsRune("mwMW@%", r), r >= firstWideScript:
		return 1
	case r >= 'a' && r <= 'z':
		return 0.62
	default:
		return 0.74
	}
}

func escapeXML(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text)
}

func svgNumber(number float64) string { return artwork.Decimal(number, 2) }

// when gives an attribute its value on a condition.
func when(condition bool, value string) string {
	if condition {
		return value
	}
	return ""
}

// tag writes a start tag as far as its last attribute, and leaves out those without a value.
func (w *svgWriter) tag(name string, namesAndValues ...string) {
	w.WriteString("<" + name)
	for i := 0; i < len(namesAndValues); i += 2 {
		if namesAndValues[i+1] != "" {
			w.WriteString(" " + namesAndValues[i] + `="` + namesAndValues[i+1] + `"`)
		}
	}
}

func (w *svgWriter) open(width, height float64, name, value string) {
	w.tag("svg", "xmlns", "http://www.w3.org/2000/svg", "width", svgNumber(width/w.pixel), "height", svgNumber(height/w.pixel),
		"viewBox", "0 0 "+svgNumber(width)+" "+svgNumber(height), "font-family", "system-ui, sans-serif", name, value)
	w.WriteString(">\n")
}

// pieceID is the same only for pieces that look the same, so that many figures can share a page.
func (w *svgWriter) pieceID(name piece) string {
	return "nq-" + string(name) + when(w.monochrome, "-monochrome")
}

func (w *svgWriter) shapes(shapes []shape) {
	for _, name := range stampedPieces(shapes) {
		w.WriteString(`<defs><g id="` + w.pieceID(name) + `">` + "\n")
		for _, o := range w.outlinesOf(name) {
			w.outline(o)
		}
		w.WriteString("</g></defs>\n")
	}
	for _, s := range shapes {
		switch s := s.(type) {
		case outline:
			w.outline(s)
		case stamp:
			w.tag("use", "class", string(s.piece), "href", "#"+w.pieceID(s.piece), "x", svgNumber(s.x), "y", svgNumber(s.y))
			w.WriteString("/>\n")
		case text:
			w.tag("text", "class", s.class, "x", svgNumber(s.x), "y", svgNumber(s.y), "font-size", svgNumber(s.size), "fill", "#"+s.colour,
				"font-weight", when(s.bold, "600"), "text-anchor", cmp.Or(when(s.atEnd, "end"), "middle"))
			w.WriteString(">" + escapeXML(s.words) + "</text>\n")
		}
	}
}

func (w *svgWriter) outline(o outline) {
	stroked := o.stroke != ""
	round := when(stroked && !o.sharp, "round")
	w.tag("path", "class", o.class, "d", o.path.String(),
		"fill", cmp.Or(when(o.fill != "", "#"+o.fill), "none"),
		"stroke", when(stroked, "#"+o.stroke), "stroke-width", when(stroked, svgNumber(o.width)),
		"stroke-linecap", round, "stroke-linejoin", round, "stroke-dasharray", when(o.dashed, svgNumber(dash)))
	w.WriteString("/>\n")
}
