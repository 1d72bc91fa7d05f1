package token

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words that more than one stage knows.
var (
	RowWords       = NewSet("row r y i rank fila renglon zeile ligne")
	ColumnWords    = NewSet("column col c x j file columna spalte colonne")
	OrdinalEndings = NewSet("st nd rd th")
	// SolutionWords name what a total counts.
	SolutionWords = NewSet("solutions sols ways boards placements arrangements configurations results answers",
		"models possibilities configuraciones soluciones formas maneras tableros losungen solucoes")
	TotalWords = NewSet("total totals all count cnt todas totales cantidad")
	// DistinctWords may mean "up to symmetry", or only "different". ClassWords always mean the first.
	DistinctWords = NewSet("distinct unique uniq different unicas unica distintas diferentes basicas independientes")
	ClassWords    = NewSet("fundamental classes symmetry symmetries isomorphic inequivalent canonical essentially",
		"rotation rotations reflection reflections isomorphism equivalence",
		"fundamentales esencialmente clases simetria simetrias rotaciones")
	// MeasureWords name what else a program counts, and its units.
	MeasureWords = NewSet("s ms us µs ns h m min sec secs second seconds milliseconds minutes % kb mb time times",
		"elapsed took nodes steps tries calls iterations backtracks attempts placed checked considered conflicts",
		"code status seed threads workers tiempo segundos nodos pasos intentos llamadas iteraciones")
)

// A Sentence is a list of words that can be read past its ends.
type Sentence []string

// At returns the word at an index, or "".
func (s Sentence) At(i int) string {
	if i < 0 || i >= len(s) {
		return ""
	}
	return s[i]
}

// Has reports whether any word is in the set.
func (s Sentence) Has(set Set) bool {
	return slices.ContainsFunc(s, func(word string) bool { return set[word] })
}

// unaccented also mends the Spanish words of a Latin-1 text, in which each accented letter is U+FFFD.
var unaccented = strings.NewReplacer("á", "a", "é", "e", "í", "i", "ó", "o", "ú", "u", "ñ", "n", "ö", "o", "ç", "c",
	"õ", "o", "i\uFFFDn", "ion", "\uFFFDnic", "unic", "n\uFFFDm", "num", "a\uFFFDo", "ano")

// Words cuts prose into words in lower case without accents, numbers, and a few signs. Any sign that joins a name
// to its value is "=". A date, a time, a fraction or a range is one word, and no integer.
func Words(text string) Sentence {
	s := make(Sentence, 0, min(len(text)/2+1, 16))
	for i := 0; i < len(text); {
		word, length := nextWord(text[i:], i == 0 || strings.IndexByte(" =:>(", text[i-1]) >= 0)
		if i += length; word != "" && (word != "=" || s.At(len(s)-1) != "=") {
			s = append(s, word)
		}
	}
	return s
}

func nextWord(text string, mayBeSigned bool) (word string, length int) {
	if IsDigit(text[0]) || mayBeSigned && text[0] == '-' && LeadingDigits(text[1:]) > 0 {
		length = numberLength(text)
		return withoutGrouping(text[:length]), length
	}
	if length = wordLength(text); length > 0 {
		if word = strings.ToLower(text[:length]); utf8.RuneCountInString(word) < len(word) {
			word = unaccented.Replace(word)
		}
		return word, length
	}
	if text[0] == ' ' {
		return "", 1
	}
	for _, sign := range [...]string{"-->", "->", "=>", "|->", "→", "=", ":"} {
		if strings.HasPrefix(text, sign) {
			return "=", len(sign)
		}
	}
	char, length := utf8.DecodeRuneInString(text)
	switch char {
	case '×':
		return "x", length
	case '+', '%', '<', '>', '/':
		return text[:1], length
	}
	return "", length
}

// wordLength ends a word where camelCase starts another.
func wordLength(text string) int {
	afterLower := false
	for at, c := range text {
		if !unicode.IsLetter(c) && c != utf8.RuneError || afterLower && unicode.IsUpper(c) && text[:at+1] != "NaN" {
			return at
		}
		afterLower = unicode.IsLower(c)
	}
	return len(text)
}

func numberLength(text string) int {
	n := 1 + LeadingDigits(text[1:])
	for n < len(text) {
		mark := 1 + strings.Count(text[n:min(n+2, len(text))], "..")
		digits := LeadingDigits(text[n+mark:])
		if digits == 0 || !continuesNumber(text[n], digits, text[:n], text[n+mark+digits:]) {
			break
		}
		n += mark + digits
	}
	return n
}

func continuesNumber(mark byte, digits int, before, after string) bool {
	switch mark {
	case ',', '\'', '_':
		return digits == 3
	case ':', '-', '/':
		// A time or a date has three parts, where a pair has two.
		return strings.IndexByte(before, mark) >= 0 || after != "" && after[0] == mark && LeadingDigits(after[1:]) > 1
	}
	return mark == '.'
}

func withoutGrouping(number string) string {
	if !strings.ContainsAny(number, ",'_") {
		return number
	}
	return strings.NewReplacer(",", "", "'", "", "_", "").Replace(number)
}
