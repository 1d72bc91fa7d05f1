package classify

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/solver/notation/internal/scan"
	"github.com/nqueens/nqueens/solver/notation/internal/token"
)

var (
	singularNouns = token.NewSet("solution solucion losung")
	// fillers say nothing of what a number is.
	fillers = token.NewSet("= N of is are was were the a an in for there number num no nr n possible valid found has have",
		"had queens queen board problem puzzle size with on we i it gave gives returns returned exist exists computed",
		"info debug mzn stat % got up to including counting without excluding under modulo and s",
		"de del la las el los para hay son es un una numero encontradas encontraron encontrada se han tiene existen",
		"posibles validas con en reinas tablero problema incluyendo y sin salvo nombre pour anzahl der fur gefunden")
	// notTotals, before a number of solutions, make it other than that of the puzzle. So do conditions after it.
	notTotals = token.NewSet("first last showing shown show printed printing displayed limit max maximum requested",
		"expected far more other remaining left invalid wrong duplicate duplicates repeated symmetric per / checked",
		"tested tried generated partial least > < candidate rejected discarded pruned explored evaluated visited",
		"primeras mostrando esperadas descartadas parciales evaluados evaluadas explorados exploradas probados")
	// parts make every count after them that of a part of the search.
	parts      = token.NewSet("thread worker process rank shard depth column col row hilo columna fila")
	conditions = token.NewSet("where starting beginning whose that so per left shown printed checked tested",
		"generated tried rejected discarded explored evaluated evaluados evaluadas descartadas parciales")
	// withinNoun may stand among the words that name what is counted: "92 valid solutions in total".
	withinNoun = token.NewSet("possible valid posibles validas up to in en are son N total of them which de ellas",
		"non modulo excluding without ignoring under and or symmetric ones sin contar salvo")
	including = token.NewSet("with including counting con incluyendo contando")
)

// takeClaims finds the numbers of solutions that a sentence states, and blanks them.
// It reports false if one is negative, or too large to be any count.
func takeClaims(s token.Sentence, size int, text string) (claims []Claim, fits bool) {
	if claims = takeKinds(s, size, text); claims != nil {
		return claims, true
	}
	joinThousands(s)
	blankAsides(s, text)
	start := 0 // of the words that no earlier number has used
	for i, word := range s {
		if !isNumber(word) {
			continue
		}
		claim, used := claimAt(s, start, i)
		if start = i + 1 + used; claim == nil {
			continue
		}
		count, err := strconv.ParseUint(countIn(word), 10, 64)
		if err != nil {
			return nil, false
		}
		claim.Size, claim.Count, s[i] = size, count, "#"
		claim.Modest = count == 1 && size == 0 && !s.Has(emphases) && !s.Has(token.TotalWords)
		claim.Doubtful = claim.Doubtful || claim.isHedged && size == 0
		claims = append(claims, *claim)
	}
	if claims == nil {
		return noSolution(s, size), true
	}
	return claims, true
}

// millions reads a total or a statistic of three or more groups of digits, which other rules would take for a list.
func millions(p *phrase) []Item {
	if len(p.Text) > longestSentence || p.Kind == scan.Group {
		return nil
	}
	text := p.Text
	for _, word := range strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" \t:=", c) }) {
		word = strings.TrimRight(word, ".,;")
		if dotted := strings.ReplaceAll(word, ",", "."); strings.Count(dotted, ".") > 1 && countIn(dotted) != "" {
			text = strings.Replace(text, word, countIn(dotted), 1)
		}
	}
	if text == p.Text {
		return nil
	}
	joined := p.rewritten(text, p.Place)
	joined.Kind = p.Kind
	items := sentence(joined)
	hasTotal := slices.ContainsFunc(items, func(it Item) bool { return it.Kind == Total })
	if hasTotal || joined.sentence().Has(token.MeasureWords) {
		return items
	}
	return nil
}

// joinThousands reads "14 200 solutions" as one number.
func joinThousands(s token.Sentence) {
	for i := 1; i < len(s) && s.Has(token.SolutionWords); i++ {
		if token.AllDigits(s[i-1]) && token.AllDigits(s[i]) && len(s[i]) == 3 && !ordinalNouns[s.At(i-2)] {
			s[i-1], s[i] = "=", s[i-1]+s[i]
		}
	}
}

var beforeAside = token.NewSet("in using after with on method run en con tras")

// blankAsides takes the first number out of "Solutions (15 ms): 92" and "Solutions after 894 steps: 92".
func blankAsides(s token.Sentence, text string) {
	noun := slices.IndexFunc(s, func(word string) bool { return token.SolutionWords[word] })
	end := noun + 1 + slices.Index(s[noun+1:], "=")
	if noun < 0 || token.AllDigits(s.At(noun-1)) || !token.IsInteger(s.At(end+1)) {
		return
	}
	for i := noun + 1; i < end; i++ {
		if token.IsDigit(s[i][0]) && (beforeAside[s[i-1]] || strings.Contains(text, "("+s[i])) {
			for j := i - 1; j < min(i+2, end); j++ {
				if j >= i || beforeAside[s[j]] {
					s[j] = "in"
				}
			}
		}
	}
}

var emphases = token.NewSet("there number numero hay")

// countIn reads 92, 92.0, and 14.200 as Spanish writes it. It returns "" for any other number.
func countIn(word string) string {
	groups := strings.Split(strings.TrimSuffix(word, ".0"), ".")
	if !token.All(groups, token.AllDigits) || len(groups) > 1 && (groups[0] == "0" || len(groups[0]) > 3) ||
		!token.All(groups[1:], func(group string) bool { return len(group) == 3 }) {
		return ""
	}
	return strings.Join(groups, "")
}

// claimAt returns nil unless the number at an index is a claim. It also counts the words after it that are its noun.
func claimAt(s token.Sentence, start, i int) (claim *Claim, used int) {
	before, after := s[min(start, i):i], s[i+1:]
	noun := nounIn(after)
	hasUnit := token.MeasureWords[after.At(0)] && after.At(0) != "time" && after.At(1) != "="
	switch {
	case countIn(strings.TrimPrefix(s[i], "-")) == "", slices.Contains(after, "+"), s[:i].Has(parts):
		return nil, 0
	case len(noun) > 0:
		return countedNoun(s, i, before, noun), len(noun)
	case hasUnit:
		return nil, 1
	case len(before) == 1 && outOf[before[0]] && ordinalNouns[s[0]]:
		return &Claim{Doubtful: true}, 0 // "Solution 3 of 92"
	case before.Has(notTotals), slices.ContainsFunc(before, isMeasure):
		return nil, 0
	case before.Has(token.SolutionWords):
		return labelledCount(before, after), 0
	case !strings.Contains(s[i], "."):
		return bareCount(before, after), 0
	}
	return nil, 0
}

// nounIn returns the words that name what a number counts: "92 valid solutions", "12 unique", "12 modulo symmetry".
// A word that labels the next number is not among them.
func nounIn(s token.Sentence) token.Sentence {
	end := 0
	for i, word := range s[:min(len(s), 8)] {
		switch {
		case labelsNumber(s, i, end > 0):
			return s[:end]
		case token.SolutionWords[word], singularNouns[word] && end == 0, isKindOfCount(word), word == "total" && end > 0:
			end = i + 1
		case !withinNoun[word]:
			return s[:end]
		}
	}
	return s[:end]
}

func labelsNumber(s token.Sentence, i int, followsNoun bool) bool {
	return s.At(i+1) == "=" && token.IsInteger(s.At(i+2)) ||
		followsNoun && isKindOfCount(s[i]) && token.IsInteger(s.At(i+1))
}

func isKindOfCount(word string) bool { return token.DistinctWords[word] || token.ClassWords[word] }

func isMeasure(word string) bool { return token.MeasureWords[word] && !fillers[word] }

func namesCount(word string) bool {
	return token.SolutionWords[word] || token.TotalWords[word] || singularNouns[word] || answerNouns[word] ||
		isKindOfCount(word)
}

func isPlainWord(word string) bool { return fillers[word] || namesCount(word) }

func claimOf(words token.Sentence) *Claim {
	claim := &Claim{Distinct: words.Has(token.DistinctWords)}
	claim.Classes = words.Has(token.ClassWords) && !words.Has(including)
	// Placements may be solutions, or the nodes of a search.
	claim.IsVague = slices.Contains(words, "placements") && !slices.Contains(words, "valid")
	claim.Doubtful = claim.IsVague
	return claim
}

// countedNoun reads "found 92 solutions", but neither the title "1 solution" nor "under 8 symmetries".
func countedNoun(s token.Sentence, i int, before, noun token.Sentence) *Claim {
	next := s.At(i + 1 + len(noun))
	isOrdinal := noun.Has(singularNouns) && len(s) <= 3 && !s.Has(afterSingular)
	if before[max(0, len(before)-3):].Has(notTotals) || conditions[next] || isOrdinal || symmetries[noun[0]] ||
		ordinalNouns[s.At(i-1)] {
		return nil
	}
	claim := claimOf(noun)
	claim.isHedged, claim.Distinct = next == "with", claim.Distinct || next == "symmetric"
	return claim
}

// afterSingular make a claim of "1 solution": a size, "found", or the (s) of "7 solution(s)".
var afterSingular = token.NewSet("N found s es")

var symmetries = token.NewSet("symmetries simetrias rotations reflections rotaciones")

// labelledCount reads "Number of solutions for 8 queens: 92". Words that it does not know leave it in doubt.
func labelledCount(before, after token.Sentence) *Claim {
	last := before.At(len(before) - 1)
	if !isPlainWord(last) || last == "for" || last == "para" || after.At(0) == "=" && len(after) > 1 {
		return nil
	}
	claim := claimOf(before)
	claim.Doubtful = claim.Doubtful || !token.All(before, isPlainWord)
	return claim
}

// bareCount reads "Total: 92", "Unique: 12", "n=8 gave 92", "the answer is 92" and "92 found".
func bareCount(before, after token.Sentence) *Claim {
	claim := claimOf(before)
	endsClause := len(after) == 0 || after.At(1) == "=" || isPlainWord(after[0])
	switch {
	case after.At(0) == "found" && len(after) == 1:
		claim.Doubtful = true
	case !token.All(before, isPlainWord), before.Has(singularNouns) && !before.Has(token.TotalWords):
		return nil
	case slices.Contains(before, sizeMark) && endsLabel[before[len(before)-1]]:
	case !endsClause:
		return nil
	default:
		return namedCount(claim, before)
	}
	return claim
}

var endsLabel = token.NewSet("= gave gives returns returned is")

func namedCount(claim *Claim, name token.Sentence) *Claim {
	switch {
	case claim.Distinct, claim.Classes:
	case name.Has(token.TotalWords):
		claim.IsVague = len(name) == 2 && name[0] == "count"
	case slices.Contains(name, sizeMark):
		claim.IsVague = true
	case name.Has(answerNouns) && name.At(len(name)-1) == "is", slices.Contains(name, "got"):
		claim.isHedged = true
	default:
		return nil
	}
	return claim
}
