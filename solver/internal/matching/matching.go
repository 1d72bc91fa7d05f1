// Package matching finds lines that cannot all have a queen, because they cross too few lines of another kind.
//
// Each row needs a column of its own. By Hall's theorem (1935) the rows can all have one unless some k of them
// have only k−1 columns between them. Rows get their columns one at a time, by a breadth-first search for a chain
// of trades. If that fails, the rows that it reached are such a set, and no smaller part of them is.
// The same holds for columns and rows, and for either with the diagonals of one direction.
//
// The cost is at most the number of lines times the number of squares, and usually a few times the squares.
package matching

// A Matcher keeps its memory from one call to the next. The zero value is ready to use.
type Matcher struct {
	owner       []int32 // for each place, one more than the line that holds it; all zero between calls
	held        []int32 // for each line, its place
	from, round []int32 // for each line, the line that wants its place, and one more than the line whose search found that
	reached     []int32
}

// Crowd looks for k lines that have fewer than k places between them, such as three rows whose open squares lie in
// two columns. It returns those lines and places, or nil if each line can have a place of its own. It also returns
// nil if it is stopped by spend returning false.
//
// Lines are numbered from 0 to lines-1, and places from 0 to size-1. The slice that places returns need stay valid
// only until its next call. Lines with few places should come first, which keeps the crowd small.
func (m *Matcher) Crowd(lines, size int, places func(line int32) []int32, spend func(steps int) bool) (crowd, shared []int32) {
	if len(m.owner) < size {
		m.owner = make([]int32, size)
	}
	m.held, m.from, m.round = m.held[:0], m.from[:0], m.round[:0]
	for line := range int32(lines) {
		m.held, m.from, m.round = append(m.held, 0), append(m.from, 0), append(m.round, line+1)
		if seated, stopped := m.seat(line, places, spend); !seated {
			m.held = m.held[:line]
			if !stopped {
				crowd = append(crowd, m.reached...)
				for _, other := range crowd[1:] {
					shared = append(shared, m.held[other])
				}
			}
			break
		}
	}
	for _, place := range m.held {
		m.owner[place] = 0
	}
	return crowd, shared
}

// seat finds a place for one more line.
func (m *Matcher) seat(newcomer int32, places func(int32) []int32, spend func(int) bool) (seated, stopped bool) {
	m.reached = append(m.reached[:0], newcomer)
	for next := 0; next < len(m.reached); next++ {
		line := m.reached[next]
		wanted := places(line)
		if !spend(1 + len(wanted)) {
			return false, true
		}
		for _, place := range wanted {
			holder := m.owner[place] - 1
			if holder < 0 {
				m.trade(line, place, newcomer)
				return true, false
			}
			if m.round[holder] != newcomer+1 {
				m.from[holder], m.round[holder] = line, newcomer+1
				m.reached = append(m.reached, holder)
			}
		}
	}
	return false, false
}

// trade moves a line to a vacant place, and hands its old one back along the chain to the newcomer.
func (m *Matcher) trade(line, vacant, newcomer int32) {
	for {
		m.owner[vacant] = line + 1
		if m.held[line], vacant = vacant, m.held[line]; line == newcomer {
			return
		}
		line = m.from[line]
	}
}
