package estimate

// The columns and diagonals that have open squares are numbered together, the columns first.
// MaxFreeRows rows have fewer than maxLines of them, even if no two squares share a diagonal.
const (
	lineBits = 17
	maxLines = 1 << lineBits
)

// A square holds the numbers of its column and its two diagonals.
type square uint64

func (s square) column() square  { return s % maxLines }
func (s square) rising() square  { return s >> lineBits % maxLines }
func (s square) falling() square { return s >> (2 * lineBits) % maxLines }

// A line is a column or a diagonal, with its factor in the weight of each of its squares.
type line struct {
	number square
	factor float64
}

// A position is what is left of a board: the squares that can still take a queen.
type position struct {
	squares []square // row after row
	ends    []int    // where each free row ends in squares
	lines   []line   // those with open squares, in order

	logGuess  float64 // of its number of solutions, up to a constant that depends on the number of rows
	logWeight float64 // of the number of positions that it stands for
}

// logSolutions is the guess with its constant. It is good to a small factor on an open board, and low on a crowded one.
func (p *position) logSolutions() float64 { return p.logGuess - float64(3*len(p.ends)) }

func (p *position) row(r int) []square {
	if r == 0 {
		return p.squares[:p.ends[0]]
	}
	return p.squares[p.ends[r-1]:p.ends[r]]
}

// shortestRows fills chosen with the rows that have the fewest squares, the shortest first.
func (p *position) shortestRows(chosen []int) []int {
	var keys [MaxFreeRows]int32
	start, size := 0, 0
	for r, end := range p.ends {
		key := int32((end-start)<<8 | r)
		start = end
		i := size
		for ; i > 0 && keys[i-1] > key; i-- {
			keys[i] = keys[i-1]
		}
		keys[i], size = key, min(size+1, len(chosen))
	}
	for i := range chosen {
		chosen[i] = int(keys[i] & 0xff)
	}
	return chosen
}
