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

// A position is what is left of a board: the squares that can still take a queen.
type position struct {
	squares []square // row after row
	ends    []int    // where each free row ends in squares
	beliefs []belief // one for each square
	lines   []square // the numbers of those with open squares, in order

	logGuess  float64 // of its number of solutions; mostly about ten times too low
	logWeight float64 // of the number of positions that it stands for
}

func (p *position) start(r int) int {
	if r == 0 {
		return 0
	}
	return p.ends[r-1]
}

func (p *position) row(r int) []square { return p.squares[p.start(r):p.ends[r]] }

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
