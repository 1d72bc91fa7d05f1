package classify

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/solver/notation/internal/token"
)

// A clause is one number of a sentence, with the words that are about it.
type clause struct {
	before, after token.Sentence
	number        string
	isWhole       bool // the number before it is a part of it: "12 out of 92"
	isLabel       bool // it names a thing, and counts none: "for 8: 92 solutions"
	isApart       bool // a pause parts it from the number beside it
	isUnclear     bool // its words may be another number's
}

func (c clause) words() token.Sentence { return slices.Concat(c.before, c.after) }

// isNoCount reports whether the number is negative or too large, which the caller must get to see.
func (c clause) isNoCount() bool {
	_, err := strconv.ParseUint(c.number, 10, 64)
	return err != nil && token.AllDigits(strings.TrimPrefix(c.number, "-"))
}

const comma = ","

var (
	clauseMarks = strings.NewReplacer("[", "(", "]", ")",
		", ", ";", ". ", ";", " - ", ";", " – ", ";", " — ", ";", "|", ";", " / ", ";")
	conjunctions = token.NewSet("and y but pero")
	partitives   = token.NewSet("of de among from entre /")
	// betweenCounts say how two counts are related, and nothing else of either.
	betweenCounts = token.NewSet(", / out among from entre which them cuales ellas but pero only solo or o non ones",
		"contar ignoring")
	// beforeSubject stand before a number that a count is for, or on.
	beforeSubject = token.NewSet("for para on size board tablero")
	// discounting make classes of "12 non-symmetric" and "12 if symmetric ones count once".
	discounting = token.NewSet("non if without excluding ignoring")
	// otherSums mark a sentence that adds counts up, or whose "different" only means that none is repeated.
	otherSums  = token.NewSet("+ duplicates duplicados repeats")
	wholeWords = token.NewSet("overall altogether")
)

// takeKinds reads a sentence that tells kinds of count apart, as "12 unique solutions, 92 in total" does, and blanks
// the counts. It returns nil for any other sentence. Here it matters which number each word belongs to.
func takeKinds(s token.Sentence, size int, text string) (claims []Claim) {
	isOfCounts := s.Has(token.SolutionWords) || slices.ContainsFunc(s, isKindOfCount)
	if !isOfCounts || s.Has(parts) || s.Has(otherSums) || token.Count(s, isNumber) < 2 {
		return nil
	}
	clauses := clausesOf(punctuated(text))
	if slices.ContainsFunc(clauses, clause.isNoCount) {
		return nil
	}
	var counts []clause
	for _, c := range clauses {
		if claim := c.claim(); claim != nil {
			claim.Size = size
			claims, counts = append(claims, *claim), append(counts, c)
		}
	}
	if !relate(claims, counts) {
		return nil
	}
	joinThousands(s)
	for i, word := range s {
		if slices.ContainsFunc(counts, func(c clause) bool { return c.number == word }) {
			s[i] = "#"
		}
	}
	return claims
}

// punctuated returns the words of a text with its sizes marked, and a comma wherever it pauses.
func punctuated(text string) (s token.Sentence) {
	text = text[:min(len(text), longestSentence)]
	if first, rest, _ := strings.Cut(text, " "); isMarker(first) {
		text = rest
	}
	for piece := range strings.SplitSeq(clauseMarks.Replace(text), ";") {
		for i, part := range strings.Split(piece, "(") {
			// Brackets are a pause only if they hold a number among words, unlike "(unique)" and "queens(8)".
			inside, _, _ := strings.Cut(part, ")")
			if i == 0 || strings.Contains(inside, " ") && strings.ContainsAny(inside, token.Digits) {
				s = append(s, comma)
			}
			s = append(s, token.Words(part)...)
		}
	}
	s, _ = takeSizes(withNumerals(withKindWords(s[1:])), text)
	joinThousands(s)
	return withLegendApplied(s)
}

func isNumber(word string) bool { return token.LeadingDigits(strings.TrimPrefix(word, "-")) > 0 }

func clausesOf(s token.Sentence) (clauses []clause) {
	var gaps []token.Sentence // before each number
	start := 0
	for i, word := range s {
		if isNumber(word) {
			clauses, gaps, start = append(clauses, clause{number: word}), append(gaps, s[start:i]), i+1
		}
	}
	if len(clauses) < 2 {
		return nil
	}
	clauses[0].before, clauses[len(clauses)-1].after = gaps[0], s[start:]
	labelsLead := slices.ContainsFunc(gaps[0], namesCount) && !slices.ContainsFunc(s[start:], namesCount)
	for i := 1; i < len(clauses); i++ {
		cut := endOfClause(gaps[i], labelsLead)
		clauses[i-1].after, clauses[i].before = gaps[i][:cut], gaps[i][cut:]
		clauses[i].isWhole, clauses[i].isApart = endsInPartitive(gaps[i]), gaps[i].Has(commas)
	}
	gaps = append(gaps, s[start:])
	for i := range clauses {
		last := gaps[i].At(len(gaps[i]) - 1)
		clauses[i].isLabel = beforeSubject[last] || ordinalNouns[last] || gaps[i+1].At(0) == "="
	}
	clauses[0].isApart = clauses[1].isApart
	// In "12 of the 92 solutions are unique", the last words are about the first number.
	// Without the verb they may not be, as in "3 of 12 unique solutions".
	if part, whole := &clauses[0], &clauses[1]; whole.isWhole && !slices.ContainsFunc(part.words(), namesCount) {
		part.isUnclear = !whole.after.Has(verbs)
		part.after, whole.after, whole.isUnclear = whole.after, nil, part.isUnclear
	}
	return clauses
}

// endOfClause divides the words between two numbers. Without a pause or a joining word, they go to the second
// number if they end as a label does, or if the sentence puts its labels first.
func endOfClause(gap token.Sentence, labelsLead bool) int {
	for _, marks := range []token.Set{commas, partitives, conjunctions} {
		for i, word := range slices.Backward(gap) {
			if marks[word] && (!partitives[word] || endsInPartitive(gap)) {
				return i
			}
		}
	}
	switch last := len(gap) - 1; {
	case labelsLead:
		return 0
	case gap.At(last) != "=":
		return len(gap)
	case token.SolutionWords[gap.At(last-1)]:
		return max(0, last-2)
	default:
		return max(0, last-1)
	}
}

var (
	commas   = token.NewSet(comma)
	verbs    = token.NewSet("are is son es")
	articles = token.NewSet("the las los")
)

func endsInPartitive(gap token.Sentence) bool {
	last := len(gap) - 1
	return partitives[gap.At(last)] || articles[gap.At(last)] && partitives[gap.At(last-1)]
}

// claim returns nil if the number counts something else.
func (c clause) claim() *Claim {
	count, err := strconv.ParseUint(countIn(c.number), 10, 64)
	if err != nil || c.isLabel || token.MeasureWords[c.after.At(0)] || symmetries[c.after.At(0)] {
		return nil
	}
	words := slices.DeleteFunc(c.words(), func(word string) bool { return betweenCounts[word] })
	claim := claimOf(words)
	switch {
	case !token.All(words, isWordOfCount):
		claim = c.claimAmongOtherWords()
	case c.isWhole, slices.ContainsFunc(words, namesCount), words.Has(wholeWords), slices.Contains(words, sizeMark):
	case c.isApart && len(words) == 0:
		claim.Doubtful = true
	default:
		return nil
	}
	if claim != nil {
		claim.Count, claim.Doubtful = count, claim.Doubtful || c.isUnclear
	}
	return claim
}

func isWordOfCount(word string) bool { return isPlainWord(word) || wholeWords[word] || including[word] }

func (c clause) claimAmongOtherWords() *Claim {
	words := c.words()
	if discounting[words.At(slices.Index(words, "symmetric")-1)] {
		return &Claim{Distinct: true, Doubtful: true}
	}
	if !slices.ContainsFunc(words, namesCount) {
		return nil
	}
	before := slices.DeleteFunc(slices.Clone(c.before), func(word string) bool { return word == comma })
	if claim, _ := claimAt(slices.Concat(before, token.Sentence{c.number}, c.after), 0, len(before)); claim != nil {
		return claim
	}
	isOther := words.Has(notTotals) || words.Has(conditions) || slices.ContainsFunc(words, isMeasure)
	if isOther || !words.Has(token.SolutionWords) && !words.Has(token.ClassWords) {
		return nil
	}
	claim := claimOf(words)
	claim.Doubtful = true
	return claim
}

// mostImages is how many solutions one class can hold.
const mostImages = 8

// relate settles what each count is in the light of the one before it. It reports whether the sentence tells kinds
// of count apart at all.
func relate(claims []Claim, counts []clause) (hasKinds bool) {
	hasKinds = slices.ContainsFunc(claims, isOfAKind)
	for i := 1; i < len(claims); i++ {
		first, second, words := &claims[i-1], &claims[i], counts[i].words()
		switch {
		case isOfAKind(*second):
		case counts[i].isWhole:
			// "92 distinct out of 40320" is of the boards tried, and "92 distinct out of 92" says that none repeats.
			second.Doubtful = second.Doubtful || second.Count > mostImages*first.Count || second.Count <= first.Count
		case isOfAKind(*first):
		case words.Has(token.ClassWords): // "12 solutions, 92 with symmetries"
			first.Distinct, hasKinds = true, true
		case first.Count != second.Count && (words.Has(token.TotalWords) || words.Has(wholeWords)):
			first.Doubtful, second.Doubtful, hasKinds = true, true, true
		}
	}
	return hasKinds
}

func isOfAKind(claim Claim) bool { return claim.Distinct || claim.Classes }
