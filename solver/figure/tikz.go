package figure

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/artwork"
)

const (
	pointsAPixel = 0.6
	// widestPoints fits the text of LaTeX's article class.
	widestPoints = 340
	// fontPoints is the size that is asked for, which every font has. Each text is scaled from there.
	fontPoints = 10
)

// A tikzWriter defines all that it needs inside its picture, so that a document can hold any number of them.
type tikzWriter struct {
	strings.Builder
	// unit is the length in points of a unit of shapes.
	unit    float64
	colours []string
}

func latexDocument(s *sheet) (string, error) {
	picture, err := tikzPicture(s)
	if err != nil {
		return "", err
	}
	return `\documentclass[tikz]{standalone}` + "\n" + `\begin{document}` + "\n" + picture + `\end{document}` + "\n", nil
}

// segmentsOf counts the lines and curves that TeX must hold. A text takes about as much room as fifteen.
func segmentsOf(shapes []shape) (count int) {
	queen := len(artwork.Crown()) + len(artwork.Bands()) + len(artwork.Jewel())
	for _, s := range shapes {
		switch s := s.(type) {
		case outline:
			count += len(s.path)
		case stamp:
			count += queen
		case text:
			count += 15
		}
	}
	return count
}

func tikzPicture(s *sheet) (string, error) {
	shapes, width, height := s.layOut()
	if segments := segmentsOf(shapes); segments > MaxTikZ {
		return "", tooLarge("figure-tikz", "the figure has {value} lines and curves, and TikZ has room for {limit}; draw less, or use SVG",
			"value", segments, "limit", MaxTikZ)
	}
	w := &tikzWriter{unit: min(pointsAPixel/s.pixel, widestPoints/width)}
	w.WriteString(`  \path (0,0) rectangle ` + point(width, height) + ";\n")
	for _, name := range stampedPieces(shapes) {
		w.WriteString(`  \tikzset{nq ` + string(name) + "/.pic={\n")
		for _, o := range s.outlinesOf(name) {
			w.outline(o)
		}
		w.WriteString("  }}\n")
	}
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case outline:
			w.outline(shape)
		case stamp:
			w.WriteString(`  \pic at ` + point(shape.x, shape.y) + " {nq " + string(shape.piece) + "};\n")
		case text:
			w.node(shape, escapeLaTeX(shape.words), "anchor=base"+when(shape.atEnd, " east"))
		}
	}
	if caption := oneLine(s.figure.Caption); caption != "" {
		size := captionPixels * s.pixel
		// A node is scaled after its lines are broken.
		ems := (width - 2*marginPixels*s.pixel) / size
		w.node(text{colour: s.ink, x: width / 2, y: height, size: size}, breakableLaTeX(caption, ems),
			"anchor=north, align=flush center, text width="+artwork.Decimal(ems*fontPoints, 2)+"pt")
		w.WriteString(`  \path (current bounding box.south) -- ++` + point(0, marginPixels*s.pixel) + ";\n")
	}

	side := w.points(square)
	head := `\begin{tikzpicture}[x=` + side + ", y=-" + side + ", inner sep=0pt]\n"
	for _, line := range wrap(s.alt(), 60) {
		head += "  % " + line + "\n"
	}
	for _, rgb := range w.colours {
		head += `  \definecolor{nq` + rgb + "}{HTML}{" + strings.ToUpper(rgb) + "}\n"
	}
	return head + w.String() + `\end{tikzpicture}` + "\n", nil
}

// point counts in squares, since TeX overflows at 16,384.
func point(x, y float64) string {
	return "(" + artwork.Decimal(x/square, 3) + "," + artwork.Decimal(y/square, 3) + ")"
}

func (w *tikzWriter) points(length float64) string { return artwork.Decimal(length*w.unit, 4) + "pt" }

func (w *tikzWriter) colour(rgb string) string {
	if !slices.Contains(w.colours, rgb) {
		w.colours = append(w.colours, rgb)
	}
	return "nq" + rgb
}

// segmentsAPath keeps paths short, since the time that TikZ takes grows with the square of their length.
const segmentsAPath = 60

func (w *tikzWriter) outline(o outline) {
	var options []string
	if o.fill != "" {
		options = append(options, "fill="+w.colour(o.fill))
	}
	if o.stroke != "" {
		options = append(options, "draw="+w.colour(o.stroke)+", line width="+w.points(o.width)+
			when(!o.sharp, ", line cap=round, line join=round")+when(o.dashed, ", dash pattern=on "+w.points(dash)+" off "+w.points(dash)))
	}
	start := `  \path[` + strings.Join(options, ", ") + "]"
	w.WriteString(start)
	written := 0
	for _, s := range o.path {
		at := func(i int) string { return point(s.Numbers[2*i], s.Numbers[2*i+1]) }
		if written++; s.Command == 'M' && written > segmentsAPath {
			w.WriteString(";\n" + start)
			written = 0
		}
		switch s.Command {
		case 'M':
			w.WriteString("\n    " + at(0))
		case 'L':
			w.WriteString(" -- " + at(0))
		case 'C':
			w.WriteString(" .. controls " + at(0) + " and " + at(1) + " .. " + at(2))
		default:
			w.WriteString(" -- cycle")
		}
	}
	w.WriteString(";\n")
}

func (w *tikzWriter) node(t text, latex, placement string) {
	font := `\fontsize{10}{12}\sffamily` + cmp.Or(when(t.bold, `\bfseries`), `\mdseries`)
	w.WriteString(`  \node[` + placement + ", text=" + w.colour(t.colour) + ", font=" + font + ", scale=" + artwork.Decimal(t.size*w.unit/fontPoints, 3) +
		"] at " + point(t.x, t.y) + " {" + latex + "};\n")
}

// breakableLaTeX lets TeX break a word that is too long for a line, such as an address.
func breakableLaTeX(caption string, ems float64) string {
	words := strings.Split(caption, " ")
	for i, word := range words {
		pieces := wrap(word, ems)
		for j, piece := range pieces {
			pieces[j] = escapeLaTeX(piece)
		}
		words[i] = strings.Join(pieces, `\allowbreak{}`)
	}
	return strings.Join(words, " ")
}

// escapeLaTeX also breaks ligatures, such as that of two hyphens, and disarms the characters that babel makes active.
func escapeLaTeX(text string) string {
	return strings.NewReplacer(
		`\`, `\textbackslash{}`, "{", `\{`, "}", `\}`, "#", `\#`, "$", `\$`, "%", `\%`, "&", `\&`, "_", `\_`,
		"^", `\textasciicircum{}`, "~", `\textasciitilde{}`, "<", `\textless{}`, ">", `\textgreater{}`, "|", `\textbar{}`,
		"`", `\textasciigrave{}`, `"`, `\texttt{\char34}`, "'", "'{}", "-", "-{}", ",", ",{}",
		"−", `$-$`, "≤", `$\leq$`, "≥", `$\geq$`, "≠", `$\neq$`,
	).Replace(text)
}
