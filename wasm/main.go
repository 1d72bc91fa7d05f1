//go:build js && wasm

// Wasm offers the solver to JavaScript, as the global object nqueens.
//
// Every operation has the same form, and all but its first argument may be left out:
//
//	nqueens.solve(subject, options, host) → Promise
//
// The subject and the options are the user's, and may be anything at all. The host is the
// worker's side of the call:
//
//	signal       an AbortSignal that cancels the call
//	yield(value) takes a value ahead of the answer; the call goes on with what this resolves to
//	onSlice()    is told of each slice of work, as a sign of progress
//	pageOptions  the names of options that never reach Go, for the message about an unknown one
//
// Calls run in short slices, so several may be under way at once.
//
// The package is built twice: as it is for a small first download, and with the tag "full" for
// every operation. The tests need that tag.
package main

import "syscall/js"

// buildID is set by the linker, so that scripts can tell whether this file belongs with them.
var buildID string

func main() {
	js.Global().Set("nqueens", newBridge(coreOperations, fullOperations))
	select {}
}

func newBridge(tables ...map[string]operation) js.Value {
	bridge := js.ValueOf(map[string]any{"buildId": buildID})
	for _, table := range tables {
		for name, run := range table {
			bridge.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
				var padded [3]js.Value // the zero Value is undefined
				copy(padded[:], args)
				return start(run, padded[0], padded[1], padded[2])
			}))
		}
	}
	return bridge
}
