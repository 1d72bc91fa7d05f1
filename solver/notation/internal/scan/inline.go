package scan

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/nqueens/nqueens/solver/notation/internal/token"
)

// longestInline is how far the cutter looks for the end of brackets that hold no list.
const longestInline = 64

const digits = "0123456789"

// inlineLength measures the brackets that start the text ahead if they stay in their phrase, and else returns 0.
func (c *cutter) inlineLength(ahead []byte) int {
	end := 1
	for end < len(ahead) && !endsText(ahead[end]) {
		end++
	}
	isOutermost, closer := len(c.open) == 0, closerOf(ahead, end)
	switch {
	case isOutermost && (isSolverComment(c.text) || end == 1 && closer == 0 && isFrown(c.text, ahead)):
		return 1
	case closer == 0:
		return 0
	case end == 1:
		return emptyLength(ahead)
	case holdsNoList(c.text, ahead[1:end]) && (closer == ']' || ahead[end-1] != ','),
		isOutermost && isRemark(c.text, ahead, end):
		return end + 1
	}
	return 0
}

// closerOf returns 0 unless round or square brackets close at that index.
func closerOf(ahead []byte, end int) byte {
	if end == len(ahead) || ahead[0] == '{' || ahead[end] != ']' && ahead[end] != ')' {
		return 0
	}
	return ahead[end]
}

// endsText reports whether c is a line end or a bracket. The mask folds braces onto square brackets.
func endsText(c byte) bool { return c == '\n' || c&^1 == '(' || c&^0x20 == '[' || c&^0x20 == ']' }

func isFrown(before, ahead []byte) bool {
	return ahead[0] == '(' && bytes.HasSuffix(before, []byte(" :"))
}

// isRemark reports whether the brackets, which close at that index, are part of a sentence.
func isRemark(before, ahead []byte, end int) bool {
	return ahead[end] == ')' && isAside(before, ahead[1:end], ahead[end+1:]) || isSecondCount(before, ahead[1:end])
}

// isAside takes the words within a label, as in "Solutions (n=8): 92" or "Time (in ms)".
func isAside(before, inside, after []byte) bool {
	if bytes.IndexByte(inside, ',') >= 0 || !bytes.ContainsAny(inside, "eiosnNx") {
		return false
	}
	after = bytes.TrimLeft(after, " ")
	endsLabel := len(after) > 0 && (after[0] == ':' || after[0] == '=')
	return endsLabel || !bytes.ContainsAny(inside, digits+".") && len(before) > 1 && isLetter(before[len(before)-2])
}

// isSecondCount takes the brackets of "12 unique solutions (92 in total)" and "92/12 (total/unique)", which need the
// words before them.
func isSecondCount(before, inside []byte) bool {
	if len(before) > 2*longestInline || !bytes.ContainsFunc(inside, unicode.IsLetter) {
		return false
	}
	first, second := token.Words(string(before)), token.Words(string(inside))
	both := slices.Concat(first, second)
	numbers := token.Count(second, token.AllDigits)
	isOneCount := numbers == 1 && !bytes.Contains(inside, []byte(", ")) || numbers > 0 && second.Has(token.TotalWords)
	isLegend := numbers == 0 && bytes.IndexByte(before, '/') >= 0 && bytes.IndexByte(inside, '/') >= 0
	return slices.ContainsFunc(first, token.AllDigits) && (isOneCount || isLegend) &&
		(both.Has(token.DistinctWords) || both.Has(token.ClassWords) ||
			first.Has(token.SolutionWords) && second.Has(token.TotalWords))
}

// emptyLength takes () and the [] of a type.
func emptyLength(ahead []byte) int {
	if ahead[0] == '(' || len(ahead) > 2 && (ahead[2] == '[' || ahead[2] == '{' || isLetter(ahead[2])) {
		return 2
	}
	return 0
}

// holdsNoList takes an index ([3], R's [3,], at(4,3)), a cell ([Q], [ ]) and a word ([INFO], (ms)).
func holdsNoList(before, inside []byte) bool {
	if len(before) > 0 && isLetter(before[len(before)-1]) {
		if row, column, ok := bytes.Cut(inside, []byte(",")); ok && isIndex(row) && isIndex(bytes.TrimSpace(column)) {
			return true
		}
	}
	if len(inside) > 1 && bytes.IndexByte(inside, ' ') >= 0 {
		return false
	}
	return utf8.RuneCount(inside) == 1 || isIndex(bytes.Trim(inside, ",-")) ||
		!bytes.ContainsFunc(inside, func(c rune) bool { return c >= utf8.RuneSelf || !isLetter(byte(c)) })
}

func isIndex(text []byte) bool { return len(bytes.Trim(text, digits)) == 0 }

func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }

// isSolverComment reports whether a line starts as a SAT solver's comments do, whose brackets need not match.
func isSolverComment(text []byte) bool {
	return bytes.HasPrefix(text, []byte("c ")) && !bytes.HasPrefix(text, []byte("c ="))
}
