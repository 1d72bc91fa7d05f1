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
	table         kernel.Table // first, so that its entries lie on cache lines as the allocation does
	busiest       [depth]uint32
	lists, blocks [depth][]uint32
}

// count reorders both lists.
func (m *matcher) count(tops, bottoms []uint32, shared []crossing, set columnSet) uint64 {
	if len(tops) < len(bottoms) {
		tops, bottoms = bottoms, tops
	}
	if len(bottoms) > kernel.Block {
		m.rank(shared, set)
	}
	return m.divide(tops, bottoms, 0)
}

// rank orders the diagonals by how often both halves use them, which follows the number of their squares.
func (m *matcher) rank(shared []crossing, set columnSet) {
	var scores [depth]int
	m.busiest = [depth]uint32{}
	for bit, c := range shared {
		score := bits.OnesCount64(c.top&set.top) * bits.OnesCount64(c.bottom&set.bottom)
		for i, diagonal := 0, uint32(1)<<bit; i < depth; i++ {
			if score > scores[i] {
				scores[i], score = score, scores[i]
				m.busiest[i], diagonal = diagonal, m.busiest[i]
			}
		}
	}
}

func (m *matcher) divide(list, blocks []uint32, level int) (total uint64) {
	for ; level < depth && m.busiest[level] != 0 && len(blocks) > kernel.Block && len(list) >= fewest; level++ {
		diagonal, whole := m.busiest[level], blockCount(len(blocks))
		with, rest := kernel.Split(m.blocks[level], blocks, diagonal)
		m.blocks[level] = with
		if blockCount(len(with))+blockCount(len(rest)) > whole {
			// A part-filled block costs as much as a full one, so its members go back to the rest.
			full := len(with) &^ (kernel.Block - 1)
			with, rest = with[:full], append(rest, with[full:]...)
		}
		if len(with) > 0 {
			m.lists[level] = kernel.Without(m.lists[level], list, diagonal)
			total += m.divide(m.lists[level], with, level+1)
		}
		blocks = rest
	}
	for from := 0; from < len(blocks) && len(list) > 0; from += kernel.Block {
		total += kernel.Matches(&m.table, list, blocks[from:min(from+kernel.Block, len(blocks))])
	}
	return total
}

func blockCount(size int) int { return (size + kernel.Block - 1) / kernel.Block }
