//go:build js && wasm

package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// Each of these would run for hours, so a call that never gave way would hang the test.
func TestLongCallsGiveWayAndCanBeAborted(t *testing.T) {
	for _, call := range []string{
		`count(24, {}, {signal})`,
		`count(18, {strategy: 'backtrack'}, {signal})`,
		`plan(24).then((p) => nqueens.countTasks(p.checkpoint, {}, {signal, yield: (r) => ({first: r?.end ?? 0, end: 1e6})}))`,
		`nth({problem: 24, k: 1e14}, {}, {signal})`,
		`random(24, {}, {signal})`,
		`solutions(24, {}, {signal, yield() {}})`,
	} {
		t.Run(call, func(t *testing.T) {
			assert.JSONEq(t, `[[1,3,0,2], "enough"]`, run(t, `
				const controller = new AbortController();
				const {signal} = controller;
				const long = nqueens.`+call+`;
				await new Promise((resolve) => setTimeout(resolve, 30));
				const board = await nqueens.solve(4);
				controller.abort('enough');
				return [board, await long.catch((reason) => reason)];`))
		})
	}
}

func TestACallGoesOnWhenChannelsAreSilent(t *testing.T) {
	assert.JSONEq(t, `"enough"`, run(t, `
		const {postMessage} = MessagePort.prototype;
		MessagePort.prototype.postMessage = () => {};
		const controller = new AbortController();
		let slices = 0;
		const onSlice = () => ++slices === 5 && controller.abort('enough');
		return nqueens.count(24, {}, {signal: controller.signal, onSlice})
			.catch((reason) => reason)
			.finally(() => { MessagePort.prototype.postMessage = postMessage; });`))
}

func TestCallsTakeTurnsInOrder(t *testing.T) {
	assert.JSONEq(t, `"abcabcabc"`, run(t, `
		const controller = new AbortController();
		let order = '';
		await Promise.allSettled([...'abc'].map((name) => nqueens.random(24, {}, {
			signal: controller.signal,
			onSlice: () => (order += name).length === 12 && controller.abort(),
		})));
		return order.slice(0, 9);`))
}

func TestACallThatIsAlreadyAbortedRejects(t *testing.T) {
	err := rejection(t, bridge, `nqueens.solve(8, {}, {signal: AbortSignal.abort(new Error('early'))})`)
	assert.Equal(t, "early", err.Get("message").String())
}

func TestAStreamWaitsForItsReader(t *testing.T) {
	assert.Equal(t, `1`, run(t, `
		let batches = 0;
		const offered = Promise.withResolvers();
		const stream = nqueens.solutions(8, {}, {yield: () => new Promise((_, reject) => { batches++; offered.resolve(reject); })});
		const refuse = await offered.promise;
		await nqueens.count(10);
		refuse();
		await stream.catch(() => {});
		return batches;`))
}

func TestAPanicRejectsOnlyItsOwnCall(t *testing.T) {
	faulty := newBridge(map[string]operation{
		"text":  func(*call) (any, error) { panic("out of order") },
		"fault": func(*call) (any, error) { return (*call)(nil).subject, nil },
		"slice": func(*call) (any, error) { return []int{1}, nil },
	})
	for name, want := range map[string]string{"text": "out of order", "fault": "nil pointer", "slice": "invalid value"} {
		err := rejection(t, faulty, "nqueens."+name+"()")
		assert.Equal(t, "internal", err.Get("code").String())
		assert.Contains(t, err.Get("message").String(), want)
	}
}
