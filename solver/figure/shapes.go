package figure

import "github.com/nqueens/nqueens/solver/internal/artwork"

// square is the side of one square, in the units of every shape.
const square = 100

// dash is the length of each dash in a dashed stroke, and of each gap.
const dash = 15

// A shape is one thing that both SVG and TikZ can draw: an [outline], a [text] or a [stamp].
type shape any

// An outline is filled or stroked, or both, in colours that are hexadecimal RGB.
type outline struct {
	// class names the layer, so that a page can style it.
	class        string
	path         artwork.Path
	fill, stroke string
	width        float64
	// sharp is for a stroke with square corners.
	sharp, dashed bool
}

// A text is centred on x, or with atEnd ends there. Its baseline is at y.
type text struct {
	class, words, colour string
	x, y, size           float64
	bold, atEnd          bool
}

// A stamp is a copy of a piece, with the top left corner of its square at x, y.
type stamp struct {
	piece piece
	x, y  float64
}

// A piece is drawn once in a document, and stamped wherever it stands.
type piece string

const (
	queenPiece piece = "queen"
	givenPiece piece = "given"
	ghostPiece piece = "ghost"
)

// A palette is one of the two styles. Monochrome has no tints.
type palette struct {
	monochrome                                 bool
	light, dark, edge, ink, trim               string
	coordinate, given, attack, arrow, hatching string
	shadedLight, shadedDark, highlight         string
}

func paletteOf(monochrome bool) palette {
	if monochrome {
		const black, white = "000000", "ffffff"
		return palette{
			monochrome: true, light: white, dark: "d9d9d9", edge: black, ink: black, trim: white,
			coordinate: black, given: black, attack: black, arrow: black, hatching: "404040",
		}
	}
	return palette{
		light: artwork.LightSquare, dark: artwork.DarkSquare, edge: artwork.Edge, ink: artwork.Ink, trim: artwork.Trim,
		coordinate: "665f53", given: "1c4587", attack: "b3261a", arrow: "1c4587", hatching: "bf7a6c",
		shadedLight: "f4d6c8", shadedDark: "e0b3a3", highlight: "f3cf55",
	}
}

func (p palette) outlinesOf(name piece) []outline {
	body, edge, trim := p.ink, p.ink, p.trim
	var ring []outline
	switch name {
	case givenPiece:
		// The ring tells her from the others without relying on colour.
		body, edge = p.given, p.given
		ring = []outline{{path: artwork.Path{}.Circle(50, 50, 46), stroke: p.given, width: 3}}
	case ghostPiece:
		body, trim = p.trim, p.ink
	}
	return append(ring,
		outline{path: artwork.Crown(), fill: body, stroke: edge, width: artwork.CrownStroke},
		outline{path: artwork.Bands(), stroke: trim, width: artwork.BandStroke},
		outline{path: artwork.Jewel(), fill: trim})
}

// stampedPieces lists the pieces that the shapes use.
func stampedPieces(shapes []shape) (pieces []piece) {
	for _, name := range []piece{queenPiece, givenPiece, ghostPiece} {
		for _, s := range shapes {
			if s, ok := s.(stamp); ok && s.piece == name {
				pieces = append(pieces, name)
				break
			}
		}
	}
	return pieces
}
