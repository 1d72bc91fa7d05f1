//go:build js && wasm && !full

package main

// fullOperations is empty in the first wasm file.
var fullOperations map[string]operation
