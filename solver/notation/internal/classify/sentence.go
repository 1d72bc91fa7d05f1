package classify

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver/notation/internal/report"
	"github.com/nqueens/nqueens/solver/notation/internal/scan"
	"github.com/nqueens/nqueens/solver/notation/internal/token"
)

// No title or total is longer than these, which keep the work on a huge line linear.
const (
	longestSentence = 1000 // bytes
	longestLabel    = 100  // words
)

// sentence reads prose: a title, its claims, or nothing of note. It refuses what looks like data all the same.
func sentence(p *phrase) []Item {
	s := token.Words(p.Text[:min(len(p.Text), longestSentence)])
	if len(s) == 3 && answerNouns[s[0]] && s[1] == "=" && token.AllDigits(s[2]) {
		number := p.item(Item{Kind: Number, Style: Answered})
		number[0].Text = s[2]
		return append(p.label(s[:1]), number...)
	}
	// Each of these blanks the numbers that it explains.
	s, sizes := takeSizes(withNumerals(withKindWords(s)), p.Text)
	if len(sizes) > 1 {
		return severalSizes(p, s)
	}
	size := append(sizes, 0)[0]
	claims, areCounts := takeClaims(s, size, p.Text)
	facts := takeFacts(p, s, size)
	if !areCounts || facts.Stage != Step && looksLikeData(p, s) || lacksValue(s, facts) && claims == nil {
		return p.unread(report.Unread(p.Place, p.Text))
	}
	items := p.title(facts)
	for _, claim := range claims {
		items = append(items, p.item(Item{Kind: Total, Claim: &claim})...)
	}
	if claims != nil {
		items[0].IsLine, facts.Ordinal, facts.HasClaim = false, "", true
	}
	return items
}

// severalSizes reads each clause alone. A clause with two sizes gives none, and must claim nothing.
func severalSizes(p *phrase, s token.Sentence) []Item {
	for _, mark := range []string{";", ", ", " and ", " y "} {
		if clauses := strings.Split(p.Text, mark); len(clauses) > 1 && p.level < deepestPart {
			return p.parts(clauses, sentence)
		}
	}
	if claims, _ := takeClaims(s, 0, p.Text); claims != nil {
		return p.unread(report.Unread(p.Place, p.Text))
	}
	return p.item(Item{Kind: Prose})
}

// lacksValue reports whether NaN or its like stands where a board or a count is due.
func lacksValue(s token.Sentence, f *Facts) bool {
	last := s.At(len(s) - 1)
	return (f.Ordinal != "" || f.Size > 0 || s.Has(token.SolutionWords)) && s.At(len(s)-2) == "=" && token.IsMissing(last)
}

// label reads the words before values that another rule has read.
func (p *phrase) label(s token.Sentence) []Item {
	if len(s) == 0 {
		return nil
	}
	s, inner := slices.Clone(s[max(0, len(s)-longestLabel):]), *p
	inner.Kind, inner.Text = scan.Fragment, strings.Join(s, " ")
	s, sizes := takeSizes(s, "")
	return inner.title(takeFacts(&inner, s, append(sizes, 0)[0]))
}

func (p *phrase) title(facts *Facts) []Item {
	if *facts == (Facts{}) {
		return p.item(Item{Kind: Prose})
	}
	return p.item(Item{Kind: Title, Facts: facts})
}

// looksLikeData judges the words that neither a title nor a claim explains.
func looksLikeData(p *phrase, s token.Sentence) bool {
	values, long := unexplained(s)
	words := len(token.Distinct(nil, long, len(values)))
	// A small number could be a row or a column.
	small := token.Count(values, func(value int) bool { return value <= max(len(values)+1, 9) })
	switch {
	case words == 1 && len(long) == len(values) && token.IsAxis(values):
		return false // as in "row(1). row(2). row(3)."
	case isDamagedField(p), isMostlyNumbers(p), isRowOfWords(p.fields), slices.ContainsFunc(s, isDigitSolution):
		return true
	case words > 0 && !token.All(long, token.IsMissing):
		return small >= 3 && 2*words <= len(values)
	}
	isRange := len(values) == 2 && (s.Has(outOf) || rangeWords[token.Sentence(p.fields).At(len(p.fields)-2)])
	return small >= 2 && !isRange || len(values) > 0 && isPairGroup(p) || hasLoneQueen(p.Text, s)
}

func isDigitSolution(word string) bool { return token.IsSolution(token.DigitBoard(word)) }

var outOf = token.NewSet("of de /")

// unexplained returns the numbers that have no unit, and the words of more than two letters.
func unexplained(s token.Sentence) (values []int, long []string) {
	for i, word := range s {
		if value, ok := token.Integer(word); ok && !token.MeasureWords[s.At(i+1)] && !token.MeasureWords[nameOf(s, i)] {
			values = append(values, value)
		} else if len(word) > 2 && token.HasLetter(word) {
			long = append(long, word)
		}
	}
	return values, long
}

// isPairGroup reports whether the phrase is such as (0, ).
func isPairGroup(p *phrase) bool {
	return p.Kind == scan.Group && strings.Contains(p.Text, ",") && !isQuery(p)
}

// isQuery reports whether the phrase is the arguments of Prolog's queens(8, Qs).
func isQuery(p *phrase) bool {
	s := token.Sentence(p.fields)
	return len(s) == 2 && p.Depth == 0 && token.AllDigits(s[0]) && s[1] >= "A" && s[1] < "["
}

func isMostlyNumbers(p *phrase) bool {
	return p.numbers >= 3 && 2*p.numbers > len(p.fields) && !strings.Contains(p.Text, ".")
}

// isRowOfWords reports whether the fields are such as "free free taken free", or letters that could be columns.
func isRowOfWords(fields []string) bool {
	isColumn := func(field string) bool { return token.IsLetter(field) && token.LetterIndex(field) <= len(fields)+1 }
	return len(fields) > 3 && (token.All(fields, isColumn) ||
		len(token.Distinct(nil, fields, 2)) == 2 && token.All(fields, token.HasLetter))
}

// isDamagedField reports whether a line is such as 158x3724 or 1Q2/3Q/Q3x/2Q1.
func isDamagedField(p *phrase) bool {
	if len(p.fields) == 0 || p.Kind != scan.Line {
		return false
	}
	field := p.fields[0]
	stray := strings.Trim(field, token.Digits)
	return len(p.fields) == 1 && len(field) > 4 && len(stray) == 1 && !strings.ContainsAny(stray, ".:/%s#") ||
		strings.Count(field, "/") > 1 && strings.Count(field, "Q") > 2
}

// hasLoneQueen reports whether a text without words has a queen among other marks.
func hasLoneQueen(text string, s token.Sentence) bool {
	marks := token.Count([]byte(text), func(c byte) bool { return strings.IndexByte("._-|*#[]", c) >= 0 })
	return marks > 2 && (slices.Contains(s, "q") || strings.ContainsAny(text, "♛♕"))
}
