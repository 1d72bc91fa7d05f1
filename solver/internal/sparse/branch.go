package sparse

import (
	"math"
	"math/bits"
)

const (
	// wideSquares is the number of open squares above which the lookahead weighs every line. Such nodes are few.
	wideSquares = 200
	// Otherwise it weighs the lines with two open squares, then three and so on up to scarceSquares, until it has enoughLines.
	scarceSquares = 4
	enoughLines   = 10
	// hurtScale makes whole numbers of the hurt of closing a square, and baseHurt keeps a harmless queen's guess finite.
	hurtScale = 240
	baseHurt  = 300
	// noise is the number of attacks by which chance may overrule the choice of a square, so that restarts differ.
	noise = 4
)

// A lookahead guesses how much search a queen on a square would leave. Closing a square hurts its row
// or column the more, the fewer others that has, and the more that a queen hurts, the smaller her subtree.
type lookahead struct {
	scarce [2 * MaxRows]uint8
	hurt   [maxLines]uint32 // for each line, what a queen on it does to the scarce lines that cross it
}

// scarcest returns the rows and columns that are worth weighing, and at least one.
func (a *lookahead) scarcest(p *position) []uint8 {
	most, found := 2, uint64(0)
	if p.open.common(&p.open) > wideSquares {
		most = MaxRows
	}
	for ; found == 0 || found < enoughLines && most <= scarceSquares; most++ {
		found = 0
		for rows, columns := p.rows, p.columns; rows != 0; rows, columns = rows&(rows-1), columns&(columns-1) {
			row, column := lowest(rows), MaxRows+lowest(columns)
			a.scarce[found%(2*MaxRows)] = uint8(row)
			found += bit(bits.OnesCount64(p.lines[row]) <= most)
			a.scarce[found%(2*MaxRows)] = uint8(column)
			found += bit(bits.OnesCount64(p.lines[column]) <= most)
		}
	}
	return a.scarce[:found]
}

// smallest returns the row or column of a settled position whose branches look smallest in all.
func (a *lookahead) smallest(l *layout, p *position) uint8 {
	scarce, hurt := a.scarcest(p), &a.hurt
	clear(hurt[:l.lines])
	for _, line := range scarce {
		line %= 2 * MaxRows
		count := uint32(bits.OnesCount64(p.lines[line]))
		each := hurtScale / (count - 1)
		// A queen does not hurt a line that she serves: take back what the loop adds to it, and to her three others.
		hurt[line] -= each * (count + 3)
		for rest := p.lines[line]; rest != 0; rest &= rest - 1 {
			s := &l.squares[l.at[line][lowest(rest)]%MaxSquares]
			hurt[s.row%maxLines] += each
			hurt[s.column%maxLines] += each
			hurt[s.rising%maxLines] += each
			hurt[s.falling%maxLines] += each
		}
	}
	least := uint64(math.MaxUint64) // a size, above its line
	for _, line := range scarce {
		line %= 2 * MaxRows
		var size uint64
		for rest := p.lines[line]; rest != 0; rest &= rest - 1 {
			s := &l.squares[l.at[line][lowest(rest)]%MaxSquares]
			total := baseHurt + hurt[s.row%maxLines] + hurt[s.column%maxLines] + hurt[s.rising%maxLines] + hurt[s.falling%maxLines]
			guess := uint64(1 << 20 / total)
			size += guess * guess
		}
		least = min(least, size<<8|uint64(line))
	}
	return uint8(least)
}

// tightest returns the row or column with the fewest open squares for the dead ends blamed on it.
func (f *finder) tightest(p *position) (best uint8) {
	count, weight := uint64(1), uint64(0)
	for line, word := range &p.lines {
		if c, w := uint64(bits.OnesCount64(word)), 1+f.blame[line]; c > 0 && c*weight < count*w {
			best, count, weight = uint8(line), c, w
		}
	}
	return best
}

// gentlest returns the square of a row or column that attacks the fewest open ones, give or take the noise.
func (f *finder) gentlest(p *position, line uint8) uint16 {
	least := uint64(math.MaxUint64) // a harm in 65,536ths of an attack, above its square
	for rest := p.lines[line]; rest != 0; rest &= rest - 1 {
		queen := f.at[line][lowest(rest)]
		harm := uint64(p.open.common(&f.attacks[queen]))<<16 + f.random.Uint64()%(noise<<16)
		least = min(least, harm<<16|uint64(queen))
	}
	return uint16(least)
}
