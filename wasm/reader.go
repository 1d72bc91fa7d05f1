//go:build js && wasm

package main

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/nqueens/nqueens/solver"
)

// maxSafeInteger is where JavaScript's numbers stop being exact.
const maxSafeInteger = 1<<53 - 1

// A reader turns JavaScript values into Go values, and never converts or rounds one.
// It keeps its first error, so that an operation reads all its arguments and then checks once.
type reader struct{ err error }

// fields holds an object's properties. One that is absent reads as undefined.
type fields map[string]js.Value

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) wrongType(name string, v js.Value, expected string) {
	r.fail(solver.NewError(solver.ErrInvalidInput, "wrong-type", "{name} is {value}; it must be {expected}",
		"name", name, "value", describe(v), "expected", expected))
}

// integer reads a whole number. Upper limits are the solver's to state.
func (r *reader) integer(name string, v js.Value, least int) int {
	number := math.NaN()
	if kindOf(v) == kindNumber {
		number = v.Float()
	}
	switch {
	case number != math.Trunc(number) || math.IsInf(number, 0) || number < float64(least):
		r.fail(solver.NewError(solver.ErrInvalidInput, "not-a-whole-number",
			"{name} is {value}; it must be a whole number of at least {least}",
			"name", name, "value", describe(v), "least", least))
	case number > maxSafeInteger:
		r.fail(solver.NewError(solver.ErrTooLarge, "number-too-large",
			"{name} is {value}; it must be small enough to be exact, below 2^53",
			"name", name, "value", describe(v)))
	default:
		return int(number)
	}
	return 0
}

func (r *reader) bigInt(name string, v js.Value) uint64 {
	if kindOf(v) == kindBigInt {
		if number, err := strconv.ParseUint(toString(v), 10, 64); err == nil {
			return number
		}
	}
	r.wrongType(name, v, "a BigInt from 0 to 2^64-1")
	return 0
}

// natural reads a seed or a rank, which may be too large for a number and come as a BigInt.
func (r *reader) natural(name string, v js.Value) uint64 {
	switch kindOf(v) {
	case kindBigInt:
		return r.bigInt(name, v)
	case kindNumber:
		return uint64(r.integer(name, v, 0))
	default:
		r.wrongType(name, v, "a whole number or a BigInt")
		return 0
	}
}

// flag reads an option that is false when it is left out.
func (r *reader) flag(name string, v js.Value) bool {
	if !v.IsUndefined() && kindOf(v) != kindBoolean {
		r.wrongType(name, v, "true or false")
	}
	return v.Equal(js.ValueOf(true))
}

func (r *reader) text(name string, v js.Value) string {
	if kindOf(v) != kindString {
		r.wrongType(name, v, "a string")
		return ""
	}
	return v.String()
}

// object reads an object that has no keys but the given ones.
func (r *reader) object(name string, v js.Value, keys ...string) fields {
	return r.objectListing(name, v, keys, js.Undefined())
}

// objectListing is like object, and its error also offers the options that the host's page handles.
func (r *reader) objectListing(name string, v js.Value, keys []string, host js.Value) fields {
	if kindOf(v) != kindObject {
		r.wrongType(name, v, "an object")
		return nil
	}
	for i, present := 0, keysOf.Invoke(v); i < present.Length(); i++ {
		if key := present.Index(i).String(); !slices.Contains(keys, key) {
			elsewhere := stringsOf(property(host, "pageOptions"))
			r.fail(solver.NewError(solver.ErrInvalidInput, "unknown-key", "{value} is unknown in {name}; it must be one of {choices}",
				"name", name, "value", quote(key), "choices", strings.Join(slices.Concat(keys, elsewhere), ", ")))
		}
	}
	read := fields{}
	for _, key := range keys {
		read[key] = fieldOf(v, key)
	}
	return read
}
