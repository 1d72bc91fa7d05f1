// Package artwork holds what all the pictures of boards have in common: outlines, colours and the names of files.
package artwork

import (
	"math"
	"strconv"
	"strings"
)

// A Path is an outline in absolute coordinates, with y running down.
type Path []Segment

// A Segment is one of SVG's commands M, L, C and Z, with the x and y of each of its points.
type Segment struct {
	Command byte
	Numbers []float64
}

// Lines adds a stroke through the points, each given as x and y.
func (p Path) Lines(xy ...float64) Path {
	p = append(p, Segment{'M', xy[:2]})
	for i := 2; i < len(xy); i += 2 {
		p = append(p, Segment{'L', xy[i : i+2]})
	}
	return p
}

// Curves goes on with cubic Bézier curves, of three points each.
func (p Path) Curves(xy ...float64) Path {
	for i := 0; i < len(xy); i += 6 {
		p = append(p, Segment{'C', xy[i : i+6]})
	}
	return p
}

// Close joins the last point to the start of its stroke.
func (p Path) Close() Path { return append(p, Segment{Command: 'Z'}) }

// Rectangle adds a rectangle with its top left corner at x, y.
func (p Path) Rectangle(x, y, width, height float64) Path {
	return p.Lines(x, y, x+width, y, x+width, y+height, x, y+height).Close()
}

// Circle adds a circle, as four curves.
func (p Path) Circle(x, y, r float64) Path {
	k := r * 4 / 3 * (math.Sqrt2 - 1)
	return p.Lines(x-r, y).Curves(
		x-r, y-k, x-k, y-r, x, y-r,
		x+k, y-r, x+r, y-k, x+r, y,
		x+r, y+k, x+k, y+r, x, y+r,
		x-k, y+r, x-r, y+k, x-r, y).Close()
}

// Placed returns a copy that is scaled about the origin, and then moved.
func (p Path) Placed(scale, dx, dy float64) Path {
	placed := make(Path, len(p))
	for i, s := range p {
		placed[i].Command = s.Command
		for j, number := range s.Numbers {
			placed[i].Numbers = append(placed[i].Numbers, scale*number+[2]float64{dx, dy}[j%2])
		}
	}
	return placed
}

// String returns the path as SVG's d attribute has it.
func (p Path) String() string {
	var d strings.Builder
	for _, s := range p {
		d.WriteByte(s.Command)
		for i, number := range s.Numbers {
			if i > 0 {
				d.WriteByte(' ')
			}
			d.WriteString(Decimal(number, 2))
		}
	}
	return d.String()
}

// Decimal writes a number with at most so many decimals. It gives the same digits on every processor,
// although some fuse a multiplication with an addition and so differ in the last bit.
func Decimal(number float64, decimals int) string {
	const nudge = 1e-6 // settles a tie, which that last bit would otherwise do
	scale := math.Pow10(decimals)
	return strconv.FormatFloat(float64(int64(math.Floor(number*scale+0.5+nudge)))/scale, 'f', -1, 64)
}
