//go:build js && wasm && full

package main

import (
	"io"
	"syscall/js"

	"github.com/nqueens/nqueens/solver"
)

// A textSource reads bytes that stay in JavaScript, and gives way between reads.
type textSource struct {
	c      *call
	bytes  js.Value // a Uint8Array of those not yet read
	blob   js.Value // undefined, or where more come from
	offset int      // in the blob
}

// source reads a text: a string, a Uint8Array, an ArrayBuffer or a Blob.
func (r *reader) source(c *call, v js.Value) io.Reader {
	uint8Array := js.Global().Get("Uint8Array")
	switch kindOf(v) {
	case kindString:
		return &textSource{c: c, bytes: js.Global().Get("TextEncoder").New().Call("encode", v)}
	case "Uint8Array":
		return &textSource{c: c, bytes: v}
	case "ArrayBuffer":
		return &textSource{c: c, bytes: uint8Array.New(v)}
	case "Blob", "File":
		return &textSource{c: c, bytes: uint8Array.New(), blob: v}
	default:
		r.wrongType("text", v, "a string, a Uint8Array, an ArrayBuffer or a Blob")
		return nil
	}
}

const (
	// mostPerRead is little enough to be parsed well within a slice.
	mostPerRead = 1 << 14
	// blobPiece spares the worker from holding a whole file, which may be any size at all.
	blobPiece = 1 << 22
)

func (s *textSource) Read(p []byte) (int, error) {
	if err := s.c.Err(); err != nil {
		return 0, err
	}
	if s.bytes.Length() == 0 && !s.blob.IsUndefined() {
		piece, ok := await(s.blob.Call("slice", s.offset, s.offset+blobPiece).Call("arrayBuffer"))
		if !ok {
			return 0, solver.NewError(solver.ErrInvalidInput, "unreadable-file", "the file could not be read: {reason}", "reason", describe(piece))
		}
		s.bytes, s.offset = js.Global().Get("Uint8Array").New(piece), s.offset+blobPiece
	}
	if s.bytes.Length() == 0 {
		return 0, io.EOF
	}
	n := js.CopyBytesToGo(p[:min(len(p), mostPerRead)], s.bytes)
	s.bytes = s.bytes.Call("subarray", n)
	return n, nil
}

// maxTextBytes is well below the longest string that browsers can hold.
const maxTextBytes = 1 << 28

// A textSink builds a JavaScript string, and gives way between writes.
type textSink struct {
	c               *call
	decoder, pieces js.Value
	room            int
}

func newTextSink(c *call) *textSink {
	return &textSink{c, js.Global().Get("TextDecoder").New(), js.Global().Get("Array").New(), maxTextBytes}
}

func (s *textSink) Write(p []byte) (int, error) {
	if s.room -= len(p); s.room < 0 {
		return 0, solver.NewError(solver.ErrTooLarge, "output-too-large", "the text is too long; it must be at most {limit} bytes", "limit", maxTextBytes)
	}
	bytes := js.Global().Get("Uint8Array").New(len(p))
	js.CopyBytesToJS(bytes, p)
	s.pieces.Call("push", s.decoder.Call("decode", bytes, map[string]any{"stream": true}))
	return len(p), s.c.Err()
}

func (s *textSink) text() js.Value { return s.pieces.Call("join", "") }
