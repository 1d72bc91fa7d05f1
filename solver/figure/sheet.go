package figure

import (
	"cmp"
	"context"
)

// The sizes of a document, in pixels.
const (
	boardPixels   = 320 // a frame on its own, with its coordinates
	framePixels   = 128 // one in a filmstrip
	marginPixels  = 12  // around the frames, and between them
	titlePixels   = 13
	captionPixels = 15
)

// A sheet is a figure that has been checked, with its boards and their measures. All lengths are in the units of shapes.
type sheet struct {
	figure *Figure
	boards []*board
	names  names
	palette
	across int
	// pixel is the length of one, at the figure's natural size.
	pixel float64
	// A frame is a square. Its gutter lies left of the board and under it, and a pixel on the other two sides.
	frame, gutter, coordinateSize float64
}

func newSheet(ctx context.Context, f Figure) (s *sheet, err error) {
	if err := f.validate(); err != nil {
		return nil, err
	}
	s = &sheet{figure: &f, names: names{f.Coordinates, f.N}, palette: paletteOf(f.Monochrome)}
	frame, gutter, coordinate := float64(boardPixels), 22.0, 12.0
	if f.isFilmstrip() {
		frame, gutter, coordinate = framePixels, 16, 9.5
		s.boards, err = filmstrip(ctx, &f)
	} else {
		s.boards = []*board{newBoard(&f)}
		s.boards[0].queens = sortedSet(f.Queens)
		err = s.boards[0].markAttacks(ctx, f.Attacked, f.Conflicts)
	}
	if f.Coordinates == "" {
		gutter = 1
	}
	s.pixel = float64(f.N*square) / (frame - gutter - 1)
	s.frame, s.gutter, s.coordinateSize = frame*s.pixel, gutter*s.pixel, coordinate*s.pixel
	usual := 4
	if len(s.boards) > 16 {
		usual = 6
	}
	s.across = min(cmp.Or(f.Across, usual), len(s.boards))
	return s, err
}

// layOut puts the frames in rows, each above its title, and returns the room that they take with their margins.
func (s *sheet) layOut() (shapes []shape, width, height float64) {
	margin, size := marginPixels*s.pixel, titlePixels*s.pixel
	rowHeight := s.frame + margin
	if s.figure.isFilmstrip() {
		rowHeight += 1.5 * size
	}
	for i, b := range s.boards {
		x, y := margin+float64(i%s.across)*(s.frame+margin), margin+float64(i/s.across)*rowHeight
		shapes = append(shapes, s.paint(b, x, y)...)
		if b.title.Text != "" {
			middle := x + (s.frame+s.gutter-s.pixel)/2
			shapes = append(shapes, text{class: "title", words: b.title.Text, colour: s.ink, x: middle, y: y + s.frame + 1.2*size, size: size})
		}
		height = y + rowHeight
	}
	return shapes, margin + float64(s.across)*(s.frame+margin), height
}
