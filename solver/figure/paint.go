package figure

import (
	"math"
	"slices"
	"strconv"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/artwork"
)

// A painter turns one board into shapes, from the bottom layer to the top.
type painter struct {
	*sheet
	board *board
	// left and top are the board's corner.
	left, top float64
	shapes    []shape
}

// paint draws a board in the frame whose corner is at x, y.
func (s *sheet) paint(b *board, x, y float64) []shape {
	p := &painter{sheet: s, board: b, left: x + s.gutter, top: y + s.pixel}
	shaded, highlighted := sortedSet(slices.Concat(b.attacked, b.starved)), b.highlight
	if b.at != nil && b.ghost == noGhost {
		highlighted = sortedSet(append(slices.Clone(highlighted), *b.at))
	}
	p.chequer()
	p.tints(shaded, highlighted)
	p.patterns(shaded, highlighted)
	p.add(outline{class: "edge", path: p.wholeBoard(), stroke: p.edge, width: 1.5 * p.pixel, sharp: true})
	p.starvedLine()
	p.marks()
	p.attackLines()
	p.pieces()
	p.arrows()
	p.labels()
	p.coordinates()
	return p.shapes
}

func (p *painter) corner(s solver.Square) (x, y float64) {
	return p.left + float64(s.Column*square), p.top + float64(s.Row*square)
}

func (p *painter) middle(s solver.Square) (x, y float64) {
	x, y = p.corner(s)
	return x + square/2, y + square/2
}

func (p *painter) add(o outline) {
	if len(o.path) > 0 {
		p.shapes = append(p.shapes, o)
	}
}

// onEach draws an outline, whose path is that for one square, on every one of the squares.
func (p *painter) onEach(squares []solver.Square, o outline) {
	motif := o.path
	o.path = nil
	for _, s := range squares {
		x, y := p.corner(s)
		o.path = append(o.path, motif.Placed(1, x, y)...)
	}
	p.add(o)
}

func wholeSquare() artwork.Path { return artwork.Path{}.Rectangle(0, 0, square, square) }

func cross(x, y, reach float64) artwork.Path {
	return artwork.Path{}.Lines(x-reach, y-reach, x+reach, y+reach).Lines(x+reach, y-reach, x-reach, y+reach)
}

func darkOf(squares []solver.Square) []solver.Square {
	return slices.DeleteFunc(slices.Clone(squares), func(s solver.Square) bool { return (s.Row+s.Column)%2 == 0 })
}

func (p *painter) wholeBoard() artwork.Path {
	return wholeSquare().Placed(float64(p.board.n), p.left, p.top)
}

func (p *painter) chequer() {
	p.add(outline{class: "light-squares", path: p.wholeBoard(), fill: p.light})
	p.onEach(darkOf(allSquares(p.board.n)), outline{class: "dark-squares", path: wholeSquare(), fill: p.dark})
}

// tints colours the squares that are shaded or highlighted.
func (p *painter) tints(shaded, highlighted []solver.Square) {
	if p.monochrome {
		return
	}
	p.onEach(shaded, outline{class: "shaded", path: wholeSquare(), fill: p.shadedLight})
	p.onEach(darkOf(shaded), outline{class: "shaded", path: wholeSquare(), fill: p.shadedDark})
	p.onEach(highlighted, outline{class: "highlighted", path: wholeSquare(), fill: p.highlight})
}

// patterns marks those squares in both styles, since a tint alone would be lost on many readers.
func (p *painter) patterns(shaded, highlighted []solver.Square) {
	hatching := artwork.Path{}.Lines(0, 25, 25, 0).Lines(0, 75, 75, 0).Lines(25, 100, 100, 25).Lines(75, 100, 100, 75)
	p.onEach(shaded, outline{class: "hatching", path: hatching, stroke: p.hatching, width: 1.8, sharp: true})
	width := 3.0
	if p.monochrome {
		width = 8
	}
	box := artwork.Path{}.Rectangle(width/2, width/2, square-width, square-width)
	p.onEach(highlighted, outline{class: "highlight", path: box, stroke: p.ink, width: width, sharp: true})
}

func (p *painter) starvedLine() {
	line := p.board.starved
	if len(line) == 0 {
		return
	}
	x, y := p.corner(line[0])
	right, bottom := p.corner(line[len(line)-1])
	box := artwork.Path{}.Rectangle(x+4, y+4, right-x+square-8, bottom-y+square-8)
	p.add(outline{class: "starved", path: box, stroke: p.attack, width: 8, sharp: true})
}

func (p *painter) marks() {
	b := p.board
	p.onEach(b.open, outline{class: "open", path: artwork.Path{}.Circle(50, 50, 11), fill: p.ink})
	p.onEach(b.closed, outline{class: "closed", path: artwork.Path{}.Circle(50, 50, 10), stroke: p.ink, width: 3})
	queens := b.standing()
	var bare, under []solver.Square
	for _, s := range b.blocked {
		if slices.Contains(queens, s) || b.ghost != noGhost && *b.at == s {
			under = append(under, s)
		} else {
			bare = append(bare, s)
		}
	}
	p.onEach(bare, outline{class: "blocked", path: cross(50, 50, 20), stroke: p.ink, width: 7})
	// A queen would hide the usual cross.
	p.onEach(under, outline{class: "blocked", path: cross(50, 50, 43), stroke: p.ink, width: 5})
}

func (p *painter) attackLines() {
	var path artwork.Path
	for _, pair := range p.board.conflicts {
		x, y := p.middle(pair.A)
		toX, toY := p.middle(pair.B)
		path = path.Lines(x, y, toX, toY)
	}
	p.add(outline{class: "conflicts", path: path, stroke: p.attack, width: 7, dashed: p.monochrome})
}

func (p *painter) pieces() {
	b := p.board
	put := func(name piece, squares ...solver.Square) {
		for _, s := range squares {
			x, y := p.corner(s)
			p.shapes = append(p.shapes, stamp{name, x, y})
		}
	}
	put(givenPiece, b.given...)
	put(queenPiece, b.queens...)
	if b.ghost == noGhost {
		return
	}
	put(ghostPiece, *b.at)
	badge, sign := p.attack, cross(79, 21, 8)
	if b.ghost == lifted {
		badge, sign = p.ink, artwork.Path{}.Lines(79, 32, 79, 10).Lines(70, 19, 79, 10, 88, 19)
	}
	at := []solver.Square{*b.at}
	p.onEach(at, outline{path: artwork.Path{}.Circle(79, 21, 19), fill: badge})
	p.onEach(at, outline{path: sign, stroke: "ffffff", width: 5})
}

func (p *painter) arrows() {
	taken := p.board.occupied()
	for _, label := range p.board.labels {
		taken[label.Square] = true
	}
	// An arrow stops short of whatever its squares hold.
	gap := map[bool]float64{false: 0, true: 27}
	for _, arrow := range p.board.arrows {
		x, y := p.middle(arrow.From)
		toX, toY := p.middle(arrow.To)
		length := math.Sqrt((toX-x)*(toX-x) + (toY-y)*(toY-y))
		tail, tip := gap[taken[arrow.From]], length-gap[taken[arrow.To]]
		const shaft, head, headLength = 5.5, 17.0, 32.0
		neck := tip - headLength
		var corners []float64
		for _, c := range [][2]float64{{tail, shaft}, {neck, shaft}, {neck, head}, {tip, 0}, {neck, -head}, {neck, -shaft}, {tail, -shaft}} {
			along, aside := c[0]/length, c[1]/length
			corners = append(corners, x+along*(toX-x)-aside*(toY-y), y+along*(toY-y)+aside*(toX-x))
		}
		p.add(outline{class: "arrow", path: artwork.Path{}.Lines(corners...).Close(), fill: p.arrow, stroke: p.trim, width: 2})
	}
}

func (p *painter) labels() {
	occupied := p.board.occupied()
	for _, label := range p.board.labels {
		words := oneLine(label.Text)
		ems := 0.0
		for _, letter := range words {
			ems += emsOf(letter)
		}
		x, y := p.middle(label.Square)
		size := min(48, 82/ems)
		if occupied[label.Square] {
			// On a tab in the lower left corner, which leaves the piece in sight.
			size = min(28, 76/ems)
			width := max(34, 10+size*ems)
			p.add(outline{path: artwork.Path{}.Rectangle(x-48, y+14, width, 34), fill: p.trim, stroke: p.ink, width: 2})
			x, y = x-48+width/2, y+31
		}
		p.shapes = append(p.shapes, text{class: "label", words: words, colour: p.ink, x: x, y: y + 0.35*size, size: size, bold: true})
	}
}

// coordinates names every line if there is room, and otherwise those with round numbers.
func (p *painter) coordinates() {
	if p.names.coordinates == "" {
		return
	}
	n, size := p.board.n, p.coordinateSize
	every := 1
	for _, round := range []int{2, 5, 10} {
		if float64(every*square) < 1.4*size {
			every = round
		}
	}
	for line := range n {
		x, y := p.middle(solver.Square{Row: line, Column: line})
		label := text{class: "coordinate", colour: p.coordinate, size: size}
		if (line+p.names.base())%every == 0 {
			label.words, label.x, label.y = p.names.column(line), x, p.top+float64(n*square)+1.3*size
			p.shapes = append(p.shapes, label)
		}
		if number := p.names.rowNumber(line); number%every == 0 {
			label.words, label.x, label.y, label.atEnd = strconv.Itoa(number), p.left-0.45*size, y+0.35*size, true
			p.shapes = append(p.shapes, label)
		}
	}
}
