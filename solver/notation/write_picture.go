package notation

import (
	"math"
	"slices"

	"github.com/nqueens/nqueens/solver/internal/artwork"
)

const (
	maxSVGBoards = 1000
	maxSVGMarks  = 200_000
	// Past this size a crown is a smudge, and a disc shows the pattern better.
	largestCrownedBoard = 48
)

func (w *Writer) svgQueen() {
	w.put(`<defs><g id="queen" transform="scale(0.01)">`, "\n",
		`<path d="`, artwork.Crown().String(), `" stroke="#`, artwork.Ink, `" stroke-width="`, artwork.Decimal(artwork.CrownStroke, 1), `" stroke-linejoin="round"/>`, "\n",
		`<path d="`, artwork.Bands().String(), `" fill="none" stroke="#`, artwork.Trim, `" stroke-width="`, artwork.Decimal(artwork.BandStroke, 1), `" stroke-linecap="round"/>`, "\n",
		`<path d="`, artwork.Jewel().String(), `" fill="#`, artwork.Trim, `"/>`, "\n</g></defs>\n")
}

func svgMarks(p Position) int { return p.N + len(p.Queens) + len(p.Blocked) }

// svg lays the boards out in a square gallery.
func (w *Writer) svg() {
	const side, margin = 400, 12
	const pitch = side + 2*margin
	across := int(math.Ceil(math.Sqrt(float64(len(w.pictures)))))
	width, height := across*pitch, (len(w.pictures)+across-1)/across*pitch
	w.fill(`<svg xmlns="http://www.w3.org/2000/svg" width="@" height="@" viewBox="0 0 @ @" role="img" fill="#`+artwork.Ink+`">`+"\n", width, height, width, height)
	if n := w.pictures[0].N; slices.ContainsFunc(w.pictures, func(p Position) bool { return p.N != n }) {
		w.put("<title>N-Queens</title>\n")
	} else {
		w.fill("<title>@-Queens</title>\n", n)
	}
	w.svgQueen()
	for i, p := range w.pictures {
		x, y := i%across*pitch+margin, i/across*pitch+margin
		w.fill(`<svg x="@" y="@" width="@" height="@" viewBox="0 0 @ @" overflow="visible">`+"\n", x, y, side, side, p.N, p.N)
		w.svgBoard(p)
		w.fill("</svg>\n"+`<rect x="@" y="@" width="@" height="@" fill="none" stroke="#`+artwork.Edge+`" stroke-width="2"/>`+"\n", x, y, side, side)
	}
	w.put("</svg>\n")
}

func (w *Writer) svgBoard(p Position) {
	w.fill(`<rect width="@" height="@" fill="#`+artwork.LightSquare+`"/>`+"\n"+`<path fill="#`+artwork.DarkSquare+`" fill-rule="evenodd" d="`, p.N, p.N)
	// Where two stripes cross they cancel, which makes a chequer of n stripes.
	for line := 1; line < p.N; line += 2 {
		w.fill("M@ 0h1v@h-1zM0 @h@v1H0z", line, p.N, line, p.N)
	}
	if p.N <= largestCrownedBoard {
		w.put(`" shape-rendering="crispEdges"/>` + "\n")
	} else {
		w.put(`" opacity="0.35"/>` + "\n")
	}
	for _, s := range p.Blocked {
		w.fill(`<path d="M@.3 @.3l.4 .4m0 -.4l-.4 .4" stroke="#`+artwork.Ink+`" stroke-width="0.07" stroke-linecap="round"/>`+"\n", s.Column, s.Row)
	}
	// Discs outgrow their squares before they would shrink out of sight.
	hundredths := max(45, p.N*100/260)
	for _, q := range p.Queens {
		if p.N <= largestCrownedBoard {
			w.fill(`<use href="#queen" x="@" y="@"/>`+"\n", q.Column, q.Row)
		} else {
			w.fill(`<circle cx="@.5" cy="@.5" r="@.@@"/>`+"\n", q.Column, q.Row, hundredths/100, hundredths/10%10, hundredths%10)
		}
	}
}

// The crown is drawn, so that the document needs no chess font.
const latexPreamble = `\documentclass[tikz]{standalone}
\definecolor{lightsquare}{HTML}{F0E7D2}
\definecolor{darksquare}{HTML}{9BB2A1}
\newcommand{\queen}[2]{\fill[shift={(#2,#1)}] (.25,.85) -- (.31,.68) -- (.16,.3) -- (.34,.5) -- (.32,.2) -- (.44,.47)
  -- (.5,.14) -- (.56,.47) -- (.68,.2) -- (.66,.5) -- (.84,.3) -- (.69,.68) -- (.75,.85) -- cycle;}
\newcommand{\blocked}[2]{\draw[thick, shift={(#2,#1)}] (.3,.3) -- (.7,.7) (.7,.3) -- (.3,.7);}
\begin{document}
`

func (w *Writer) latex(p Position) {
	if w.written == 0 {
		w.put(latexPreamble)
	}
	side := min(20, max(2, 400/p.N))
	w.fill("\\begin{tikzpicture}[x=@pt, y=-@pt]\n  \\fill[lightsquare] (0,0) rectangle (@,@);\n", side, side, p.N, p.N)
	if p.N > 1 {
		w.put(`  \fill[darksquare, even odd rule]`)
		for line := 1; line < p.N; line += 2 {
			w.fill("\n    (@,0) rectangle (@,@) (0,@) rectangle (@,@)", line, line+1, p.N, line, p.N, line+1)
		}
		w.put(";\n")
	}
	w.fill("  \\draw (0,0) rectangle (@,@);\n", p.N, p.N)
	for _, q := range p.Queens {
		w.fill("  \\queen{@}{@}\n", q.Row, q.Column)
	}
	for _, s := range p.Blocked {
		w.fill("  \\blocked{@}{@}\n", s.Row, s.Column)
	}
	w.put("\\end{tikzpicture}\n")
}
