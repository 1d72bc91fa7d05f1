// Package notation turns text into boards, and boards into text.
package notation

import (
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/solver"
)

// Options settle what a text leaves open. All are optional.
type Options struct {
	Format Format
	Base   *int
	Order  string
	Queen  string
}

// A Total is a number of solutions that the text claims.
type Total struct {
	N     int
	Count uint64
	Line  int
}

// A Summary says how a text was read.
type Summary struct {
	Boards     int
	Format     Format
	Messages   []solver.Message
	Totals     []Total
	EmptyLists int
}

// String returns the messages joined by "; ".
func (s Summary) String() string {
	texts := make([]string, len(s.Messages))
	for i, m := range s.Messages {
		texts[i] = m.Text
	}
	return strings.Join(texts, "; ")
}

// A Reader reads the boards of one text.
type Reader struct {
	source  io.Reader
	summary Summary
}

// NewReader returns a reader of r.
func NewReader(r io.Reader, _ *Options) *Reader { return &Reader{source: r} }

// Summary says how the text was read.
func (r *Reader) Summary() Summary { return r.summary }

// All yields the boards. An error ends it.
func (r *Reader) All() iter.Seq2[Position, error] {
	return func(yield func(Position, error) bool) {
		text, err := io.ReadAll(r.source)
		if err != nil {
			yield(Position{}, err)
			return
		}
		var p Position
		row := 0
		for i, line := range strings.Split(string(text), "\n") {
			cells := strings.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(" ,[]\r\t", c) })
			if len(cells) == 0 {
				continue
			}
			if _, err := strconv.Atoi(cells[0]); err == nil {
				board := make(solver.Board, len(cells))
				for k, cell := range cells {
					board[k], _ = strconv.Atoi(cell)
				}
				p, row, r.summary.Format = FromBoard(board), len(board), List
				p.Line = i + 1
			} else {
				joined := strings.Join(cells, "")
				if row == 0 {
					p, r.summary.Format = Position{N: len(joined), Line: i + 1}, Grid
				}
				for column, c := range joined {
					switch c {
					case 'Q':
						p.Queens = append(p.Queens, solver.Square{Row: row, Column: column})
					case '*':
						p.Blocked = append(p.Blocked, solver.Square{Row: row, Column: column})
					}
				}
				row++
			}
			if row == p.N {
				row = 0
				if r.summary.Boards++; !yield(p, nil) {
					return
				}
			}
		}
		if r.summary.Boards == 0 {
			yield(Position{}, invalid("no-board", "no board found; one looks like this: 1, 3, 0, 2"))
		}
	}
}
