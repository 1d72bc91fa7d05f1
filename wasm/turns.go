//go:build js && wasm

package main

import "syscall/js"

// nextInTurn is held by the call that runs next. The others wait for it in order.
var nextInTurn = make(chan struct{}, 1)

// awaitTurn parks the goroutine until each call before it has had a slice. JavaScript runs between
// any two slices, so a new message waits for one slice, however many calls are under way.
func awaitTurn() {
	nextInTurn <- struct{}{}
	awaitMacrotask()
	<-nextInTurn
}

// backupMilliseconds is long enough for a working channel to come first.
const backupMilliseconds = 2

// awaitMacrotask parks the goroutine until the messages that are waiting have been read. It posts
// one to itself, since browsers delay timers by 4 ms, and in a background tab by more. A timer
// backs that up: in WebKit, channels go silent when the browser's network process restarts.
func awaitMacrotask() {
	arrived := make(chan struct{}, 1)
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		arrived <- struct{}{}
		return nil
	})
	defer wake.Release()

	channel := js.Global().Get("MessageChannel").New()
	port := channel.Get("port1")
	port.Set("onmessage", wake)
	channel.Get("port2").Call("postMessage", nil)
	timer := js.Global().Call("setTimeout", wake, backupMilliseconds)
	<-arrived

	js.Global().Call("clearTimeout", timer)
	port.Set("onmessage", nil)
	port.Call("close")
}
