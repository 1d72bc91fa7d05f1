package solver

import (
	"errors"
	"strconv"
	"strings"
)

// The kinds of [Error], for use with [errors.Is].
var (
	// ErrInvalidInput marks a question that makes no sense, such as a board of size 0.
	ErrInvalidInput = errors.New("invalid input")
	// ErrTooLarge marks a sensible question that lies past a stated limit.
	ErrTooLarge = errors.New("too large")
	// ErrUndetermined marks a search that gave up without a solution or a proof that there is none.
	ErrUndetermined = errors.New("undetermined")
	// ErrAmbiguous marks a text that has two different readings.
	ErrAmbiguous = errors.New("ambiguous")
)

// A Message is a sentence for a person, in a form that can be translated.
type Message struct {
	Code   string         // names the sentence, and never changes
	Params map[string]any // the values in it: each a string, an int or a uint64
	Text   string         // the sentence in English
}

// NewMessage fills each {name} in the English template from the pairs of names
// and values that follow it. A value is a string, an int or a uint64.
//
// Low-level: it is for the sibling packages and the WebAssembly bridge.
func NewMessage(code, template string, namesAndValues ...any) Message {
	params := make(map[string]any, len(namesAndValues)/2)
	for i := 0; i+1 < len(namesAndValues); i += 2 {
		name, _ := namesAndValues[i].(string)
		params[name] = namesAndValues[i+1]
	}
	return Message{code, params, fill(template, params)}
}

// fill replaces each {name} that is a parameter. Braces in a value stay as they are.
func fill(template string, params map[string]any) string {
	text, rest, more := strings.Cut(template, "{")
	for more {
		var part string
		part, rest, more = strings.Cut(rest, "{")
		name, after, closed := strings.Cut(part, "}")
		if value, known := params[name]; known && closed {
			text += spell(value) + after
		} else {
			text += "{" + part
		}
	}
	return text
}

// spell stands in for fmt, which would add a sixth to the WebAssembly download.
func spell(value any) string {
	switch v := value.(type) {
	case int:
		return strconv.Itoa(v)
	case uint64:
		return strconv.FormatUint(v, 10)
	default:
		text, _ := v.(string)
		return text
	}
}

// String returns the English text.
func (m Message) String() string { return m.Text }

// An Error names the value that was refused and what it must be.
type Error struct {
	Kind error // ErrInvalidInput, ErrTooLarge, ErrUndetermined or ErrAmbiguous
	Message
}

// NewError returns an *Error of the given kind, with a message made as by [NewMessage].
//
// Low-level: it is for the sibling packages and the WebAssembly bridge.
func NewError(kind error, code, template string, namesAndValues ...any) error {
	return &Error{kind, NewMessage(code, template, namesAndValues...)}
}

// Error returns the English text.
func (e *Error) Error() string { return e.Text }

// Unwrap returns the kind.
func (e *Error) Unwrap() error { return e.Kind }
