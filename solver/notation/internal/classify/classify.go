// Package classify tells what each phrase is. It tries an ordered table of rules, and the first that
// returns items wins. A rule is a pure function of one phrase and the options, and never sees its neighbours.
package classify

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver/notation/internal/report"
	"github.com/nqueens/nqueens/solver/notation/internal/scan"
	"github.com/nqueens/nqueens/solver/notation/internal/token"
)

// A rule returns nil if the phrase is not of its dialect.
type rule func(*phrase) []Item

// plainRules come first, since they need no fields.
var plainRules = []rule{plainNumbers, plainRow}

// valueRules read a phrase that holds nothing but values. They also read what follows a label.
func valueRules() []rule {
	return []rule{
		ellipsis,        // ... 7 more items
		severalRows,     // 0 1 0 0; 0 0 0 1
		spacedLists,     // 1 3 0 2  2 0 3 1
		numberedLine,    // 1. 2 0 3 1
		blankCells,      // |   | Q |   |   |
		satModel,        // v -1 2 -3 -4 0
		bracketedNumber, // [0]
		loneNumber,      // 92
		digitBoards,     // 1302 2031
		pair,            // (0, 1)
		joinedPairs,     // 0,1 1,3 2,0 3,2
		list,            // 1, 3, 0, 2
		partialList,     // [1, None, 0, 2]
		fen,             // 1Q2/3Q/Q3/2Q1
		axis,            // a b c d
		letterList,      // b d a c
		spacedRow,       // . Q . .
		joinedList,      // 1-3-0-2
		quotedValues,    // "1, 3, 0, 2"
		compactRow,      // .Q..
		algebraic,       // b4 d3 a2 c1
		rowsAsFields,    // ".Q..", "...Q"
		latin1Separated, // 1 3 0 2, with no-break spaces
	}
}

// textRules read the rest. The last takes anything.
func textRules() []rule {
	return []rule{
		solverComment,   // c parsed 80 clauses
		crash,           // Segmentation fault
		sourceCode,      // def solve(n):
		cutShort,        // Output truncated
		commented,       // .Q..  // first row
		phpArray,        // [0] => 1
		declaration,     // define-fun q0 () Int 1
		noSolutionFor,   // No solution for n = 2, 3
		millions,        // Total: 2,279,184
		labelled,        // Solution 1: 1 3 0 2
		assignments,     // q0 = 1, q1 = 3
		letteredEntries, // a = 2, b = 4, c = 1, d = 3
		atoms,           // queen(1,2) queen(2,4)
		namedSquares,    // row 0, column 1
		damagedList,     // 1 3 x 2
		severalLines,    // anything else on several lines
		amongWords,      // the answer is 1 3 0 2 indeed
		namedValue,      // put a queen in column 1
		sentence,        // Found 92 solutions for n=8
	}
}

// Options are those of the reader that rules need.
type Options struct {
	Format string
	Queen  string
	// Poll is called often during a huge phrase. It reports whether to go on.
	Poll func() bool
}

type classifier struct {
	Options
	valueRules, textRules []rule
	buffer                []string // for the fields of each phrase
}

// New returns a function that passes on the items of each phrase.
func New(o Options, next func(*Item)) func(*scan.Phrase) {
	c := &classifier{Options: o, valueRules: valueRules(), textRules: textRules(), buffer: make([]string, 0, 256)}
	var current phrase
	var title numberedTitle
	return func(p *scan.Phrase) {
		current = phrase{Phrase: *p, classifier: c}
		items, found := current.structure()
		if !found {
			if items = current.first(plainRules); items == nil {
				items = title.again(&current)
			}
		}
		if !found && items == nil {
			current.split(c.buffer[:0])
			items = current.items()
			title.remember(&current, items)
		}
		for i := range items {
			next(&items[i])
		}
	}
}

// A phrase is what a rule is given.
type phrase struct {
	scan.Phrase
	*classifier
	fields  []string
	numbers int // how many fields are integers
	level   int // how often it has been cut out of a larger phrase
	words   token.Sentence
}

const (
	deepestPart = 4       // keeps the work linear, since each level reads its text again
	mostParts   = 1 << 20 // bounds the items of one phrase
)

// structure deals with a phrase that has no words and no values.
func (p *phrase) structure() (items []Item, found bool) {
	switch {
	case p.Kind == scan.End:
		return p.item(Item{Kind: End}), true
	case p.Kind == scan.Close && (p.Children > 1 || p.Bracket == '{'):
		return p.item(Item{Kind: Break}), true
	case p.Kind == scan.Unclosed:
		return unclosed(p), true
	case p.Kind == scan.Group:
		return emptyBrackets(p)
	case p.Kind != scan.Line:
		return nil, strings.Trim(p.Text, " \t,;.|*`\"'") == "" && !strings.Contains(p.Text, "..")
	case p.Text != "" && token.IsDigit(p.Text[0]):
	case strings.Trim(p.Text, " ") == "":
		return p.item(Item{Kind: Gap}), true
	case p.Text == "()":
		return p.item(Item{Kind: Empty}), true
	case token.IsRule(p.Text):
		return p.item(Item{Kind: Rule}), true
	}
	return nil, false
}

func emptyBrackets(p *phrase) ([]Item, bool) {
	if strings.TrimSpace(p.Text) != "" {
		return nil, false
	}
	if p.Bracket != '[' && p.Depth == 0 {
		return nil, true
	}
	return p.item(Item{Kind: Empty}), true
}

func unclosed(p *phrase) []Item {
	if p.Children == 0 && (token.HasLetter(p.Text) && !strings.Contains(p.Text, "Q") || p.Text == "") {
		return nil // a stray bracket in prose
	}
	return p.unread(report.Invalid(p.Place, "bracket-open",
		`line {line}, column {column}: the "{bracket}" is never closed; the text may have been cut short`,
		"bracket", string(p.Bracket)))
}

func (p *phrase) split(buffer []string) {
	// LaTeX ends a row with two backslashes.
	for text := strings.TrimSuffix(p.Text, `\\`); text != "" && len(buffer) <= token.MaxFields && p.goesOn(); {
		done := len(buffer)
		if cap(buffer)-done < token.LongList && done >= token.LongList {
			buffer = slices.Grow(buffer, min(3*done, len(text)/2+1)) // the usual steps would take longer than all the rest
		}
		buffer, text = token.SplitUpTo(buffer, text, done+token.LongList)
		p.numbers += token.Count(buffer[done:], token.IsInteger)
	}
	p.fields = buffer
}

func (p *phrase) goesOn() bool { return len(p.Text) < token.LongList || p.Poll() }

func (p *phrase) items() []Item {
	if items := p.values(); items != nil {
		return items
	}
	return p.first(p.textRules)
}

// values returns nil unless the phrase holds nothing but values.
func (p *phrase) values() []Item {
	return p.first(p.valueRules)
}

func (p *phrase) first(rules []rule) (items []Item) {
	for i := 0; i < len(rules) && items == nil && p.level <= deepestPart && p.goesOn(); i++ {
		items = rules[i](p)
	}
	return items
}

// part returns text[from:to] as a phrase.
func (p *phrase) part(from, to int) *phrase {
	return p.rewritten(p.Text[from:to], p.After(p.Text[:from]))
}

// rewritten returns a phrase that stands for all or a part of this one.
func (p *phrase) rewritten(text string, at scan.Place) *phrase {
	inner := &phrase{Phrase: p.Phrase, classifier: p.classifier, level: p.level + 1}
	inner.Kind, inner.Text, inner.Place = scan.Fragment, text, at
	inner.split(make([]string, 0, min(len(text)/2+1, 64)))
	return inner
}

// parts reads texts that follow each other within the phrase, as one board or several.
// The first decides whether they are values at all.
func (p *phrase) parts(texts []string, read func(*phrase) []Item) (items []Item) {
	if len(texts) > mostParts {
		return p.unread(report.Unread(p.Place, p.Text))
	}
	at, rest := p.Place, p.Text
	for i, text := range texts {
		skipped := max(0, strings.Index(rest, text))
		at, rest = at.After(rest[:skipped]), rest[skipped:]
		found := read(p.rewritten(text, at))
		switch {
		case i%token.LongList == 0 && !p.goesOn(), found == nil && i == 0:
			return nil
		case found == nil:
			return p.unread(report.UnknownCell(at, text))
		}
		items, at, rest = append(items, found...), at.After(text), strings.TrimPrefix(rest, text)
	}
	return append(items, p.item(Item{Kind: Break})...)
}

// item completes an item with where it stands.
func (p *phrase) item(it Item) []Item {
	it.Place, it.Text, it.Row = p.Place, p.Text, p.Row
	it.IsLine, it.Bracket, it.Depth = p.Kind == scan.Line, p.Bracket, p.Depth
	return []Item{it}
}

func (p *phrase) unread(err error) []Item { return p.item(Item{Kind: Unread, Err: err}) }

func (p *phrase) allNumbers() bool { return p.numbers == len(p.fields) && p.numbers > 0 }

func (p *phrase) wantsGrid() bool { return p.Format == "grid" || p.Format == "matrix" }

func (p *phrase) sentence() token.Sentence {
	if p.words == nil {
		p.words = token.Words(p.Text)
	}
	return p.words
}
