package classify

import (
	"slices"

	"github.com/nqueens/nqueens/solver/notation/internal/token"
)

var (
	// looseKinds name the classes only next to a count: a "basic solver" counts every solution.
	looseKinds  = token.NewSet("basic base independent")
	denials     = token.NewSet("non no not")
	equivalents = token.NewSet("equivalent equivalentes")
)

// withKindWords rewrites the names for classes that depend on their neighbours as single words that do not.
func withKindWords(s token.Sentence) token.Sentence {
	for i := 0; i < len(s); i++ {
		switch {
		case denials[s[i]] && equivalents[s.At(i+1)]:
			s = slices.Replace(s, i, i+2, "inequivalent")
		case !looseKinds[s[i]]:
		case token.SolutionWords[s.At(i+1)], i == len(s)-1 && token.AllDigits(s.At(i-1)) && s.Has(token.SolutionWords):
			s[i] = "unique"
		}
	}
	return s
}

// withLegendApplied rewrites "92/12 total/unique" as "92 total, 12 unique".
func withLegendApplied(s token.Sentence) token.Sentence {
	for i := range s {
		isPair := isNumber(s[i]) && s.At(i+1) == "/" && isNumber(s.At(i+2))
		if isPair && namesCount(s.At(i+3)) && s.At(i+4) == "/" && namesCount(s.At(i+5)) {
			return slices.Replace(s, i, i+6, s[i], s[i+3], comma, s[i+2], s[i+5])
		}
	}
	return s
}
