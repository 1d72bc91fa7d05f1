package scan

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"
)

// MaxDepth is how deep brackets may nest.
const MaxDepth = 200

// A Place is a line and a column, both counted from 1.
type Place struct{ Line, Column int }

// After returns the place at which the text ends, if it starts at p.
func (p Place) After(text string) Place {
	if last := strings.LastIndexByte(text, '\n'); last >= 0 {
		p, text = Place{p.Line + strings.Count(text, "\n"), 1}, text[last+1:]
	}
	return Place{p.Line, p.Column + utf8.RuneCountInString(text)}
}

// A Kind tells what bounds a phrase.
type Kind int

// The kinds of phrase.
const (
	Line     Kind = iota // a whole line
	Fragment             // what stands beside brackets on a line
	Group                // what is within a pair of brackets that holds no others, on any number of lines
	Close                // no text: the end of brackets that hold others
	LineEnd              // no text: the end of a line that has brackets
	Unclosed             // a bracket that was still open at the end, with the first line after it
)

// A Phrase is a stretch of text with no brackets in it, apart from those of an index or of a single cell.
type Phrase struct {
	Kind Kind
	Text string
	Place
	Depth    int  // the brackets around it, without its own
	Bracket  byte // its own opening bracket, or for text the nearest one around it
	Children int  // for Close: the pairs of brackets directly within
}

type bracket struct {
	char     byte
	at       Place
	children int
}

type cutter struct {
	in        *bufio.Reader
	visit     func(Phrase) bool
	stopped   bool
	text      []byte
	start     Place // of text
	open      []bracket
	lineIsCut bool
}

// Phrases calls visit for each phrase until it returns false. The limits are in bytes.
// With an error it returns the place that it had reached.
func Phrases(r io.Reader, textLimit, phraseLimit int, visit func(Phrase) bool) (Place, error) {
	clean := &decoder{in: bufio.NewReaderSize(r, 1<<15), left: textLimit}
	c := cutter{in: bufio.NewReaderSize(clean, 1<<15), visit: visit, start: Place{1, 1}}
	for !c.stopped {
		err := c.step()
		switch {
		case errors.Is(err, io.EOF):
			c.finish()
			return c.start, nil
		case len(c.text) > phraseLimit:
			return c.start, ErrPhraseTooLong
		case err != nil:
			return c.start.After(string(c.text)), err
		}
	}
	return c.start, nil
}

// step takes the text up to the next bracket or line end, and that too.
func (c *cutter) step() error {
	if _, err := c.in.Peek(1); err != nil {
		return err
	}
	ahead, _ := c.in.Peek(c.in.Buffered())
	n := 0
	// The mask folds braces onto square brackets.
	for n < len(ahead) && ahead[n] != '\n' && ahead[n]&^1 != '(' && ahead[n]&^0x20 != '[' && ahead[n]&^0x20 != ']' {
		n++
	}
	c.keep(ahead[:n])
	if n == len(ahead) {
		return nil
	}
	switch char := ahead[n]; char {
	case '\n':
		c.newLine(ahead[n : n+1])
	case '(', '[', '{':
		return c.opening(char)
	default:
		c.closing(ahead[n : n+1])
	}
	return nil
}

func (c *cutter) keep(next []byte) {
	c.text = append(c.text, next...)
	_, _ = c.in.Discard(len(next))
}

func (c *cutter) inGroup() bool { return len(c.open) > 0 && c.open[len(c.open)-1].children == 0 }

func (c *cutter) newLine(char []byte) {
	if c.inGroup() {
		c.keep(char)
		return
	}
	_, _ = c.in.Discard(1)
	c.endLine()
}

func (c *cutter) endLine() {
	if c.lineIsCut || len(c.open) > 0 {
		c.emitText(Fragment)
		c.emit(Phrase{Kind: LineEnd, Place: c.start})
	} else {
		c.emitText(Line)
	}
	c.start, c.lineIsCut = Place{c.start.Line + 1, 1}, false
}

func (c *cutter) opening(char byte) error {
	ahead, err := c.lookAhead()
	if err != nil {
		return err
	}
	if n := inlineLength(ahead); n > 0 {
		c.keep(ahead[:n])
		return nil
	}
	if len(c.open) == MaxDepth {
		return ErrTooDeep
	}
	_, _ = c.in.Discard(1)
	c.emitText(Fragment)
	if len(c.open) > 0 {
		c.open[len(c.open)-1].children++
	}
	c.open = append(c.open, bracket{char: char, at: c.start})
	c.start.Column++
	c.lineIsCut = true
	return nil
}

func (c *cutter) lookAhead() ([]byte, error) {
	ahead, err := c.in.Peek(12)
	if errors.Is(err, io.EOF) {
		return ahead, nil
	}
	return ahead, err
}

// inlineLength measures brackets that hold no list: [3], (3), R's [3,] and [,3], a cell such as [Q] or [ ], and the [] of a type.
func inlineLength(ahead []byte) int {
	end := bytes.IndexAny(ahead[1:], "()[]{}\n") + 1
	if end == 0 || ahead[0] == '{' || ahead[end] != ']' && ahead[end] != ')' {
		return 0
	}
	inside := ahead[1:end]
	switch {
	case len(inside) == 0:
		if len(ahead) > 2 && (ahead[2] == '[' || ahead[2] == '{' || ahead[2]|0x20 >= 'a' && ahead[2]|0x20 <= 'z') {
			return 2
		}
	case utf8.RuneCount(inside) == 1, len(bytes.Trim(bytes.Trim(inside, ",-"), "0123456789")) == 0, string(inside) == "index":
		return end + 1
	}
	return 0
}

func (c *cutter) closing(char []byte) {
	if len(c.open) == 0 {
		c.keep(char) // as in "1) ..."
		return
	}
	_, _ = c.in.Discard(1)
	own := c.open[len(c.open)-1]
	if own.children > 0 {
		c.emitText(Fragment)
	}
	c.open = c.open[:len(c.open)-1]
	if own.children > 0 {
		c.emit(Phrase{Kind: Close, Place: c.start, Bracket: own.char, Children: own.children})
	} else {
		text := string(c.text)
		c.emit(Phrase{Kind: Group, Text: text, Place: c.start, Bracket: own.char})
		c.start, c.text = c.start.After(text), c.text[:0]
	}
	c.start.Column++
	c.lineIsCut = true
}

// emitText passes on the text so far, a line at a time.
func (c *cutter) emitText(kind Kind) {
	phrase := Phrase{Kind: kind}
	if len(c.open) > 0 {
		phrase.Bracket = c.open[len(c.open)-1].char
	}
	for rest, more := string(c.text), true; more; {
		phrase.Place = c.start
		phrase.Text, rest, more = strings.Cut(rest, "\n")
		if kind == Line || phrase.Text != "" {
			c.emit(phrase)
		}
		if more {
			c.start = Place{c.start.Line + 1, 1}
		} else if kind != Line {
			c.start = c.start.After(phrase.Text)
		}
	}
	c.text = c.text[:0]
}

func (c *cutter) emit(p Phrase) {
	p.Depth = len(c.open)
	c.stopped = c.stopped || !c.visit(p)
}

// finish reports a bracket left open, and then reads what followed it as lines.
func (c *cutter) finish() {
	if len(c.open) == 0 {
		c.endLine()
		return
	}
	last := c.open[len(c.open)-1]
	first, _, _ := bytes.Cut(bytes.TrimSpace(c.text), []byte("\n"))
	c.emit(Phrase{Kind: Unclosed, Text: string(first), Place: last.at, Bracket: last.char, Children: last.children})
	c.open = nil
	c.emitText(Line)
}
