//go:build js && wasm

package main

import (
	"context"
	"syscall/js"
	"time"
)

// timeSlice is how long a call may keep its worker from reading messages.
const timeSlice = 10 * time.Millisecond

// An operation returns what [js.ValueOf] accepts.
type operation func(c *call) (any, error)

// A call is one run of an operation, and the context that it gives to the solver.
type call struct {
	context.Context
	cancel context.CancelFunc

	subject, options js.Value
	host             js.Value

	sliceStart time.Time
	// beforePause, if set, runs whenever a slice is spent.
	beforePause func()
}

// start runs the operation in a goroutine, and returns a promise of its answer.
func start(run operation, subject, options, host js.Value) js.Value {
	executor := js.FuncOf(func(_ js.Value, settle []js.Value) any {
		resolve, reject := settle[0], settle[1]
		go func() {
			// A panic that escaped would kill the instance, and every other call with it.
			defer func() {
				if cause := recover(); cause != nil {
					reject.Invoke(errorValue(panicError(cause)))
				}
			}()
			c := &call{subject: subject, options: options, host: host}
			c.Context, c.cancel = context.WithCancel(context.Background())
			defer c.cancel()
			c.beginSlice()

			answer, err := run(c)
			switch {
			case c.Context.Err() != nil:
				reject.Invoke(property(property(host, "signal"), "reason"))
			case err != nil:
				reject.Invoke(errorValue(err))
			default:
				resolve.Invoke(answer)
			}
		}()
		return nil
	})
	defer executor.Release()
	return js.Global().Get("Promise").New(executor)
}

// Err is where a call gives way. The solver polls it often, and once the slice is spent it
// lets JavaScript run: other calls get their turn, and a request to cancel can arrive.
func (c *call) Err() error {
	if c.Context.Err() == nil && time.Since(c.sliceStart) >= timeSlice {
		if c.beforePause != nil {
			c.beforePause()
		}
		awaitTurn()
		c.beginSlice()
	}
	return c.Context.Err()
}

// yield hands a value to the host, and waits for its reply. A host that aborts must also reply.
// With no host to listen, the reply is undefined.
func (c *call) yield(value any) (js.Value, error) {
	var reply js.Value
	if !property(c.host, "yield").IsUndefined() && c.Context.Err() == nil {
		// The clock stops rather than restarts, or a host that replies at once would starve the rest.
		used := time.Since(c.sliceStart)
		var accepted bool
		if reply, accepted = await(c.host.Call("yield", value)); !accepted {
			c.cancel()
		}
		c.beginSlice()
		c.sliceStart = c.sliceStart.Add(-used)
	}
	return reply, c.Context.Err()
}

// beginSlice reports progress, and looks at the signal, which can change only while Go is not running.
func (c *call) beginSlice() {
	if onSlice := property(c.host, "onSlice"); !onSlice.IsUndefined() {
		onSlice.Invoke()
	}
	if property(property(c.host, "signal"), "aborted").Equal(js.ValueOf(true)) {
		c.cancel()
	}
	c.sliceStart = time.Now()
}

// await parks the goroutine until a promise settles.
func await(promise js.Value) (value js.Value, fulfilled bool) {
	outcome := make(chan bool, 1)
	handler := func(fulfilled bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			value = args[0]
			outcome <- fulfilled
			return nil
		})
	}
	onFulfilled, onRejected := handler(true), handler(false)
	defer onFulfilled.Release()
	defer onRejected.Release()
	js.Global().Get("Promise").Call("resolve", promise).Call("then", onFulfilled, onRejected)
	fulfilled = <-outcome
	return value, fulfilled
}
