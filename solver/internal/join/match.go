package join

import (
	"math/bits"

	"github.com/nqueens/nqueens/solver/internal/kernel"
)

// depth is the most diagonals that a matcher divides on.
const depth = 12

// fewest is the shortest list that is worth dividing further.
const fewest = 128

// A matcher counts the pairs of signatures, one from each list, that share no bit.
//
// It cuts one list into blocks and runs the other past each. Most of that would be
// in vain, so it first divides on the busiest diagonals: the signatures that have
// a diagonal need to meet only those that lack it.
type matcher struct {
	table         *kernel.Table // apart, since Go puts a header before a small object with pointers, which would misalign it
	costs         kernel.Costs
	busiest       [depth]uint32
	lists, blocks [depth][]uint32

	shared []crossing
	set    columnSet
	ranked bool // whether busiest is for that set
}

// begin readies the matcher for the lists of one column set.
func (m *matcher) begin(shared []crossing, set columnSet) {
	m.shared, m.set, m.ranked = shared, set, false
}

// count spoils one of the lists.
func (m *matcher) count(a, b []uint32) uint64 { return m.past(m.orient(a, b)) }

// orient chooses the list to cut into blocks. The longer one can be divided further, but needs more tables.
func (m *matcher) orient(a, b []uint32) (list, blocks []uint32) {
	if (len(a) < len(b)) == (min(len(a), len(b)) < m.costs.LongList) {
		return b, a
	}
	return a, b
}

// past runs a list past the blocks of another, which it spoils.
func (m *matcher) past(list, blocks []uint32) uint64 {
	if len(blocks) > kernel.Block && !m.ranked {
		m.rank()
	}
	return m.divide(list, blocks, 0)
}

// rank orders the diagonals by how often both halves use them, which follows the number of their squares.
func (m *matcher) rank() {
	const topScore = 63
	var byScore [topScore + 1]uint32
	var scores uint64
	for bit := range m.shared {
		c := &m.shared[bit]
		score := min(bits.OnesCount64(c.top&m.set.top)*bits.OnesCount64(c.bottom&m.set.bottom), topScore)
		byScore[score] |= 1 << bit
		scores |= 1 << score
	}
	m.busiest, m.ranked = [depth]uint32{}, true
	for i := 0; i < depth && scores > 1; i++ {
		score := bits.Len64(scores) - 1
		m.busiest[i] = byScore[score] & -byScore[score]
		if byScore[score] ^= m.busiest[i]; byScore[score] == 0 {
			scores ^= 1 << score
		}
	}
}

func (m *matcher) divide(list, blocks []uint32, level int) (total uint64) {
	for ; level < depth && m.busiest[level] != 0 && len(blocks) > kernel.Block && len(list) >= fewest; level++ {
		diagonal, whole := m.busiest[level], m.inWholeGrains(len(blocks))
		with, rest := kernel.Split(m.blocks[level], blocks, diagonal)
		m.blocks[level] = with
		if m.inWholeGrains(len(with))+m.inWholeGrains(len(rest)) > whole {
			// A part-filled grain costs as much as a full one, so its members go back to the rest.
			full := len(with) &^ (m.costs.Grain - 1)
			with, rest = with[:full], append(rest, with[full:]...)
		}
		if len(with) > 0 {
			m.lists[level] = kernel.Without(m.lists[level], list, diagonal)
			nextList, nextBlocks := m.orient(m.lists[level], with)
			total += m.divide(nextList, nextBlocks, level+1)
		}
		blocks = rest
	}
	for from := 0; from < len(blocks) && len(list) > 0; from += kernel.Block {
		total += kernel.Matches(m.table, list, blocks[from:min(from+kernel.Block, len(blocks))])
	}
	return total
}

func (m *matcher) inWholeGrains(size int) int {
	return (size + m.costs.Grain - 1) &^ (m.costs.Grain - 1)
}
