//go:build js && wasm

package main

import (
	"errors"
	"strconv"
	"syscall/js"

	"github.com/nqueens/nqueens/solver"
)

var errorCodes = map[error]string{
	solver.ErrInvalidInput: "invalid-input",
	solver.ErrTooLarge:     "too-large",
	solver.ErrUndetermined: "undetermined",
	solver.ErrAmbiguous:    "ambiguous",
}

// errorValue returns an Error with a code and, for translation, a detail {code, params}.
func errorValue(err error) js.Value {
	code, message := "internal", solver.NewMessage("internal", "internal error: {reason}", "reason", err.Error())
	if refusal, ok := errors.AsType[*solver.Error](err); ok {
		code, message = errorCodes[refusal.Kind], refusal.Message
	}
	v := js.Global().Get("Error").New(message.Text)
	v.Set("code", code)
	v.Set("detail", messageValue(message))
	return v
}

// messageValue gives every parameter as a string, so that no count is rounded on its way.
func messageValue(message solver.Message) map[string]any {
	params := make(map[string]any, len(message.Params))
	for name, value := range message.Params {
		switch number := value.(type) {
		case int:
			value = strconv.Itoa(number)
		case uint64:
			value = strconv.FormatUint(number, 10)
		}
		params[name] = value
	}
	return map[string]any{"code": message.Code, "params": params}
}

// panicError explains what a call recovered from.
func panicError(cause any) error {
	switch cause := cause.(type) {
	case js.Error:
		// Only the caller's own code throws: a getter or a proxy. What it threw is no safer to read.
		return solver.NewError(solver.ErrInvalidInput, "unreadable", "an argument threw when it was read; it must be plain data")
	case error:
		return cause
	case string:
		return errors.New(cause)
	default:
		return errors.New("panic")
	}
}
