package notation

import (
	"slices"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/artwork"
)

func (w *Writer) list(b solver.Board) {
	w.columns(b)
	w.put("\n")
}

// columns is the inner loop of listing, so it spells straight into the buffer.
func (w *Writer) columns(b solver.Board) {
	const longest = len(", 10000000")
	text := w.out.AvailableBuffer()
	for row, column := range b {
		if cap(text)-len(text) < longest {
			_, _ = w.out.Write(text)
			_ = w.out.Flush()
			text = w.out.AvailableBuffer()
		}
		if row > 0 {
			if text = append(text, ','); w.format != CSV {
				text = append(text, ' ')
			}
		}
		text = appendColumn(text, column)
	}
	_, _ = w.out.Write(text)
}

func appendColumn(text []byte, column int) []byte {
	switch {
	case column < 0:
		return append(text, '-', '1')
	case column < 10:
		return append(text, byte('0'+column))
	case column < 100:
		return append(text, byte('0'+column/10), byte('0'+column%10))
	}
	return append(appendColumn(text, column/10), byte('0'+column%10))
}

// take drops the first of the squares if it is s.
func take(squares *[]solver.Square, s solver.Square) bool {
	if len(*squares) == 0 || (*squares)[0] != s {
		return false
	}
	*squares = (*squares)[1:]
	return true
}

func (w *Writer) grid(p Position, queen, empty string) {
	if w.written > 0 {
		w.put("\n")
	}
	// Without a legend, n stars would pass for queens, and stars everywhere for empty squares.
	if blocks := len(p.Blocked); blocks > 0 && (blocks == p.N && len(p.Queens) == 0 || blocks+len(p.Queens) == p.N*p.N) {
		w.put("* is blocked\n")
	}
	for row := range p.N {
		for column := range p.N {
			cell, after := empty, " "
			if s := (solver.Square{Row: row, Column: column}); take(&p.Queens, s) {
				cell = queen
			} else if take(&p.Blocked, s) {
				cell = "*"
			}
			if column == p.N-1 {
				after = "\n"
			}
			w.put(cell, after)
		}
	}
}

// json writes a list of columns where that can be read in one way only, and a problem otherwise.
func (w *Writer) json(p Position) {
	if w.written == 0 {
		w.put("[\n  ")
	} else {
		w.put(",\n  ")
	}
	if board, ok := p.Board(); ok && len(p.Blocked) == 0 && isPlainList(board) {
		w.put("[")
		w.columns(board)
		w.put("]")
		return
	}
	w.fill(`{"n": @, "queens": [`, p.N)
	w.squares("[@, @]", p.Queens)
	w.put(`], "blocked": [`)
	w.squares("[@, @]", p.Blocked)
	w.put("]}")
}

// isPlainList reports whether the columns show their base, and cannot be taken for a square or a row of a matrix.
func isPlainList(b solver.Board) bool {
	return slices.Equal(b, solver.Board{0}) || slices.Min(b) <= 0 && slices.Max(b) > 1
}

func (w *Writer) squares(template string, squares []solver.Square) {
	for i, s := range squares {
		if i > 0 {
			w.put(", ")
		}
		w.fill(template, s.Row, s.Column)
	}
}

func (w *Writer) fen(p Position) {
	marks := sortedSet(slices.Concat(p.Queens, p.Blocked))
	for row := range p.N {
		if row > 0 {
			w.put("/")
		}
		column := 0
		for ; len(marks) > 0 && marks[0].Row == row; marks = marks[1:] {
			if gap := marks[0].Column - column; gap > 0 {
				w.fill("@", gap)
			}
			if take(&p.Queens, marks[0]) {
				w.put("Q")
			} else {
				w.put("*")
			}
			column = marks[0].Column + 1
		}
		if column < p.N {
			w.fill("@", p.N-column)
		}
	}
	w.put(" w - - 0 1\n")
}

// fillsEveryRow reports whether the squares alone tell the size of the board.
func fillsEveryRow(p Position) bool {
	_, ok := p.Board()
	return ok && len(p.Queens) == p.N
}

func (w *Writer) algebraic(p Position) {
	// Lines of one square each would be read as one board.
	if !fillsEveryRow(p) || p.N == 1 && w.written > 0 {
		w.fill("n=@, queens: ", p.N)
	}
	for i, q := range p.Queens {
		if i > 0 {
			w.put(", ")
		}
		w.put("Q", artwork.FileName(q.Column))
		w.fill("@", p.N-q.Row)
	}
	w.endSquares(p)
}

func (w *Writer) pairs(p Position) {
	if !fillsEveryRow(p) || p.N <= 2 {
		w.fill("n=@, 0-based, queens: ", p.N)
	}
	w.squares("(@, @)", p.Queens)
	w.endSquares(p)
}

func (w *Writer) endSquares(p Position) {
	if len(p.Queens) == 0 {
		w.put("[]")
	}
	w.put("\n")
}
