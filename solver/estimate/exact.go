package estimate

import "math/bits"

// wordSquares is the most squares of a position that is counted in one machine word.
const wordSquares = 64

// A counter counts the solutions of a position exactly.
type counter struct {
	*placer
	stack [MaxFreeRows]position // by the number of rows left

	// For a position that fits a word, where each square is a bit:
	onLine  [maxLines]uint64
	attacks [wordSquares]uint64
	rows    [wordSquares]uint64
}

// count gives up, with a useless result, once the work passes the limit or the context ends.
func (c *counter) count(p *position, limit uint64) (solutions uint64) {
	if len(p.squares) <= wordSquares {
		return c.countWord(p)
	}
	row, child := p.shortestRows(make([]int, 1))[0], &c.stack[len(p.ends)-1]
	column, size := c.shortestColumn(p)
	byRow := len(p.row(row)) <= size
	for r := range p.ends {
		if byRow && r != row {
			continue
		}
		for _, q := range p.row(r) {
			if (byRow || q.column() == column) && c.work <= limit && !c.stopped() {
				if c.place(r, q); c.leave(p, child) {
					solutions += c.count(child, limit)
				}
			}
		}
	}
	return solutions
}

// shortestColumn returns the free column with the fewest squares. If one has none, it returns a line that is no column.
func (c *counter) shortestColumn(p *position) (column square, size int) {
	c.work += uint64(len(p.squares))
	var sizes [256]uint8
	for _, q := range p.squares {
		sizes[uint8(q.column())]++
	}
	columns, size := 0, MaxFreeRows+1
	for number, squares := range sizes[:MaxFreeRows] {
		if squares > 0 {
			if columns++; int(squares) < size {
				column, size = square(number), int(squares)
			}
		}
	}
	if columns < len(p.ends) {
		return MaxFreeRows, 0
	}
	return column, size
}

func (c *counter) countWord(p *position) uint64 {
	if len(p.ends) == 0 {
		return 1
	}
	for _, q := range p.squares {
		c.onLine[q.column()], c.onLine[q.rising()], c.onLine[q.falling()] = 0, 0, 0
	}
	for i, q := range p.squares {
		bit := uint64(1) << (i % wordSquares)
		c.onLine[q.column()] |= bit
		c.onLine[q.rising()] |= bit
		c.onLine[q.falling()] |= bit
	}
	for i, q := range p.squares {
		c.attacks[i%wordSquares] = c.onLine[q.column()] | c.onLine[q.rising()] | c.onLine[q.falling()]
	}
	start := 0
	for r, end := range p.ends {
		c.rows[r], start = 1<<end-1<<start, end
	}
	c.work += uint64(len(p.squares))
	return c.search(c.rows[:len(p.ends)], 1<<len(p.squares)-1)
}

// search counts the ways to fill the rows from the open squares. It reorders the rows.
func (c *counter) search(rows []uint64, open uint64) (solutions uint64) {
	c.work += uint64(len(rows))
	best, fewest := 0, wordSquares+1
	for r, row := range rows {
		if size := bits.OnesCount64(row & open); size < fewest {
			if best, fewest = r, size; size <= 1 {
				break
			}
		}
	}
	if len(rows) == 1 {
		return uint64(fewest)
	}
	rows[0], rows[best] = rows[best], rows[0]
	for left := rows[0] & open; left != 0; left &= left - 1 {
		solutions += c.search(rows[1:], open&^c.attacks[bits.TrailingZeros64(left)%wordSquares])
	}
	return solutions
}
