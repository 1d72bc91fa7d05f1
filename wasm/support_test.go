//go:build js && wasm

package main

import (
	"syscall/js"
	"testing"

	"github.com/stretchr/testify/require"
)

var bridge = newBridge(coreOperations, fullOperations)

// script starts the body of an async JavaScript function in which nqueens is the given bridge.
func script(nqueens js.Value, body string) js.Value {
	return js.Global().Get("Function").New("nqueens", "return (async () => {"+body+"})()").Invoke(nqueens)
}

// run returns what a script returns, as JSON in which a BigInt is "8n" and a typed array a list.
func run(t *testing.T, body string) string {
	t.Helper()
	value, fulfilled := await(script(bridge, body))
	require.True(t, fulfilled, "the script threw %s", toString(value))
	return js.Global().Get("Function").New("value", `return JSON.stringify(value, (_, v) =>
		typeof v === 'bigint' ? v + 'n' : ArrayBuffer.isView(v) ? [...v] : v)`).Invoke(value).String()
}

// rejection returns the Error that an expression's promise rejects with.
func rejection(t *testing.T, nqueens js.Value, expression string) js.Value {
	t.Helper()
	value, fulfilled := await(script(nqueens, "return "+expression))
	require.False(t, fulfilled, "it resolved")
	require.True(t, value.InstanceOf(js.Global().Get("Error")))
	return value
}
