package kernel

import "math/bits"

const (
	// Width is the number of pieces in a Bundle.
	Width = 64
	// PieceDiagonals is the most diagonals that a Piece can have.
	PieceDiagonals = 10
)

// An Outline is a placement of a few rows. It fits another when they share no diagonal. Diagonal 0 is reserved.
type Outline struct {
	Diagonals uint64
	Signature uint32
}

// A Piece is an outline whose diagonals are listed by number. Zeros fill the list.
type Piece struct {
	signature uint32
	diagonals [PieceDiagonals]uint8
}

// Set makes the piece from an outline.
func (p *Piece) Set(o Outline) {
	*p = Piece{signature: o.Signature}
	for i, rest := 0, o.Diagonals; rest != 0; i, rest = i+1, rest&(rest-1) {
		p.diagonals[i] = uint8(bits.TrailingZeros64(rest))
	}
}

// A Bundle holds up to Width outlines, each in a numbered lane, as in a vector. It has a mask for each diagonal of
// the lanes that use it, so one read for each diagonal of a piece finds all the outlines that fit it.
type Bundle struct {
	signatures [Width]uint32 // first, since the twins may read one past the last
	users      [2][32]uint64 // for each of the low and the high diagonals, the lanes that have it
}

// A Draft is a bundle in the making.
type Draft struct{ low, high, signatures [Width]uint32 }

// Put fills one lane.
func (d *Draft) Put(lane uint32, o Outline) {
	d.low[lane], d.high[lane], d.signatures[lane] = uint32(o.Diagonals), uint32(o.Diagonals>>32), o.Signature
}

// Set makes the bundle from a draft.
func (b *Bundle) Set(d *Draft) {
	b.signatures = d.signatures
	transpose(&b.users[0], &d.low)
	transpose(&b.users[1], &d.high)
}

// A Span is the part of a list from one index up to another.
type Span struct{ From, To uint32 }

// A Pairing asks Combine to try a span of pieces against a span of lanes. Lanes are numbered across the bundles,
// so lane Width is the first of the second bundle. Neither span is empty.
type Pairing struct{ Pieces, Lanes Span }

// Combine appends to list the joint signature of every piece and lane that are in one pairing and fit each other,
// in any order.
func Combine(list []uint32, pieces []Piece, bundles []Bundle, pairings []Pairing) []uint32 {
	most := len(list)
	for i := range pairings {
		p := &pairings[i]
		_ = &bundles[(p.Lanes.To-1)/Width]
		most += len(pieces[p.Pieces.From:p.Pieces.To]) * int(p.Lanes.To-p.Lanes.From)
	}
	if cap(list) < most+Slack {
		list = append(room(nil, most)[:0], list...)
	}
	if len(pairings) == 0 {
		return list
	}
	return list[:len(list)+combine(list[len(list):most], pieces, bundles, pairings)]
}
