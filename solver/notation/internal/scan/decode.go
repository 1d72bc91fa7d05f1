// Package scan cleans up text as people paste and save it, and cuts it at line ends and brackets.
// It knows nothing of boards.
package scan

import (
	"bufio"
	"errors"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// What can be wrong with a text, whatever it says.
var (
	ErrTooLong       = errors.New("text too long")
	ErrPhraseTooLong = errors.New("phrase too long")
	ErrNotText       = errors.New("not text")
	ErrTooDeep       = errors.New("brackets too deep")
)

// A decoder turns UTF-8 or UTF-16 into UTF-8 with \n line ends, no escape codes, and ASCII in place of its look-alikes.
type decoder struct {
	in        *bufio.Reader
	left      int // bytes until the limit
	wide, big bool
	started   bool
	afterCR   bool
	escape    escapeState
}

type escapeState int

const (
	outsideEscape escapeState = iota
	afterEscape
	inControlSequence
	inTitle
)

func (d *decoder) detectEncoding() {
	d.started = true
	if head, _ := d.in.Peek(2); len(head) == 2 {
		little := head[0] == 0xFF && head[1] == 0xFE || head[0] != 0 && head[1] == 0
		d.big = head[0] == 0xFE && head[1] == 0xFF || head[0] == 0 && head[1] != 0
		d.wide = little || d.big
	}
}

// Read needs room for one rune at least.
func (d *decoder) Read(p []byte) (int, error) {
	if !d.started {
		d.detectEncoding()
	}
	out := p[:0]
	for len(p)-len(out) >= utf8.UTFMax && (len(out) == 0 || d.in.Buffered() > 0) {
		if d.left < 0 {
			return len(out), ErrTooLong
		}
		if n := d.copyPlain(p[len(out):]); n > 0 {
			out = p[:len(out)+n]
			continue
		}
		c, err := d.next()
		if err != nil {
			return len(out), err
		}
		if c == 0 {
			return len(out), ErrNotText
		}
		if c = d.clean(c); c >= 0 {
			out = utf8.AppendRune(out, c)
		}
	}
	return len(out), nil
}

// copyPlain is the fast path, for text that needs no change.
func (d *decoder) copyPlain(p []byte) int {
	if d.wide || d.afterCR || d.escape != outsideEscape {
		return 0
	}
	raw, _ := d.in.Peek(min(d.in.Buffered(), len(p)))
	n := 0
	for n < len(raw) && (raw[n]-' ' < 95 || raw[n] == '\n') {
		n++
	}
	copy(p, raw[:n])
	_, _ = d.in.Discard(n)
	d.left -= n
	return n
}

func (d *decoder) next() (rune, error) {
	if d.wide {
		c, err := d.unit()
		if err != nil || !utf16.IsSurrogate(c) {
			return c, err
		}
		low, err := d.unit()
		return utf16.DecodeRune(c, low), err
	}
	c, size, err := d.in.ReadRune()
	d.left -= size
	if c == utf8.RuneError && size == 1 {
		// Most likely Latin-1, whose no-break space and middle dot do occur in boards.
		_ = d.in.UnreadRune()
		b, _ := d.in.ReadByte()
		c = rune(b)
	}
	return c, err
}

func (d *decoder) unit() (rune, error) {
	low, _ := d.in.ReadByte()
	high, err := d.in.ReadByte()
	if d.left -= 2; d.big {
		low, high = high, low
	}
	return rune(high)<<8 | rune(low), err
}

const dropped = -1

func (d *decoder) clean(c rune) rune {
	afterCR := d.afterCR
	d.afterCR = c == '\r'
	switch {
	case c == '\n' && afterCR:
		return dropped
	case c == '\n', c == '\r', c == '\f', c == '\u2028', c == '\u2029':
		d.escape = outsideEscape
		return '\n'
	case c == '\x1b':
		d.escape = afterEscape
	case d.escape == outsideEscape:
		return Plain(c)
	case d.escape == afterEscape && (c == '[' || c == '('):
		d.escape = inControlSequence
	case d.escape == afterEscape && c == ']':
		d.escape = inTitle
	case d.escape == afterEscape, d.escape == inTitle && c == '\a', d.escape == inControlSequence && c >= '@':
		d.escape = outsideEscape
	}
	return dropped
}

// Plain returns the ASCII character that c stands for, c itself, or -1 if it is invisible.
func Plain(c rune) rune {
	switch c {
	case '\t':
		return c
	case '‘', '’':
		return '\''
	case '“', '”', '„':
		return '"'
	case '−', '–', '—', '‐', '‑':
		return '-'
	case '│', '┃', '║', '¦', '┆', '┊':
		return '|'
	case '、':
		return ','
	case '【', '⟨':
		return '['
	case '】', '⟩':
		return ']'
	}
	switch {
	case c >= '！' && c <= '～':
		return c - '！' + '!'
	case c >= '─' && c <= '╬':
		return '~' // any stroke of a frame
	case unicode.Is(unicode.Zs, c):
		return ' '
	case unicode.IsControl(c), c == '\uFEFF', c == '\u00AD', c == '\u20E3', c >= '\u200B' && c <= '\u206F' && unicode.Is(unicode.Cf, c),
		c >= '\uFE00' && c <= '\uFE0F', c >= 0x1F3FB && c <= 0x1F3FF: // emoji styles and skin tones
		return dropped
	}
	return c
}
