package notation

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation/internal/scan"
)

// fen reads each field that is the placement of a FEN record, and reports whether there was one.
func (r *Reader) fen(fields []string, at scan.Place) (found bool) {
	for i, field := range fields {
		field, _, _ = strings.Cut(field, " ")
		n := strings.Count(field, "/") + 1
		hasSide := i+2 < len(fields) && (fields[i+1] == "w" || fields[i+1] == "b") && fields[i+2] == "-"
		hasQueen := strings.ContainsAny(field, "Qq*")
		if field == "" || strings.Trim(field, "0123456789/*QqKkRrBbNnPp") != "" || !hasSide && (n == 1 || !hasQueen && (n < 4 || strings.Repeat("/"+field[:leadingDigits(field)], n)[1:] != field)) {
			continue
		}
		found = true
		r.endBoard()
		p := Position{N: n, Line: at.Line}
		row := 0
		for rank := range strings.SplitSeq(field, "/") {
			if r.stopped || !r.fits(n, at) {
				break
			}
			r.rank(&p, row, rank, at)
			row++
		}
		r.emit(p, reading{format: FEN})
	}
	return found
}

func (r *Reader) rank(p *Position, row int, rank string, at scan.Place) {
	column := 0
	for rank != "" && column <= huge {
		if digits := leadingDigits(rank); digits > 0 {
			gap, _ := integer(rank[:digits])
			column, rank = column+gap, rank[digits:]
			continue
		}
		square := solver.Square{Row: row, Column: column}
		switch {
		case column >= p.N:
		case rank[0] == '*':
			p.Blocked = append(p.Blocked, square)
		case rank[0]|0x20 == 'q':
			p.Queens = append(p.Queens, square)
		default:
			r.reject(at, "fen-piece", `line {line}, column {column}: the FEN has the piece "{value}"; it must have only queens`, "value", rank[:1])
			return
		}
		column, rank = column+1, rank[1:]
	}
	if column != p.N {
		r.reject(at, "fen-rank", "line {line}, column {column}: rank {rank} of the FEN has {length} squares; with {size} ranks it must have {size}", "rank", p.N-row, "length", column, "size", p.N)
	}
}

// chessSquare reads Qb4, ♛b4, b4 or B4 as a rank and a file from 1. Without a queen's mark, the file must be within reach.
func chessSquare(field string, reach int) (rank, file int, ok bool) {
	field = strings.TrimSuffix(field, ".")
	name := strings.TrimRight(field, "0123456789")
	rank, ok = integer(field[len(name):])
	if bare := strings.TrimLeft(name, "♛♕"); bare != name {
		name, reach = bare, solver.MaxSize
	} else if len(name) > 1 && name[0] == 'Q' && name[1] >= 'a' && (name != "Queen" || reach > MaxGridSize) {
		name, reach = name[1:], solver.MaxSize
	} else if len(name) == 2 && name[0]|0x20 == 'q' && reach < 17*26 {
		name = name[1:]
	}
	for i := 0; i < len(name) && ok; i++ {
		letter := name[i] | 0x20
		file = file*26 + int(letter-'a') + 1
		ok = letter >= 'a' && letter <= 'z' && file <= reach
	}
	return rank, file, ok && file > 0 && rank > 0
}

func (r *Reader) algebraic(fields []string, at scan.Place) bool {
	reach := max(8, len(fields), r.size)
	if r.squares.style == algebraicPair && len(r.squares.queens) > 0 || r.options.Format == Algebraic {
		reach = max(reach, 26)
	}
	if slices.ContainsFunc(fields, func(field string) bool { _, _, ok := chessSquare(field, reach); return !ok }) || isNumberedHeader(fields) {
		return false
	}
	for _, field := range fields {
		rank, file, _ := chessSquare(field, reach)
		r.pair(rank, file, algebraicPair, at)
	}
	return true
}

// isNumberedHeader tells the headings c1, c2, c3, c4 from squares.
func isNumberedHeader(fields []string) bool {
	labels := make([]string, len(fields))
	for i, field := range fields {
		labels[i] = strings.TrimLeft(field, "cC")
	}
	return isAxis(labels)
}
