//go:build js && wasm

package main

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnswers(t *testing.T) {
	for expression, want := range map[string]string{
		`solve(1)`:                               `[0]`,
		`solve(3)`:                               `null`,
		`solve(8)`:                               `[0,4,7,5,2,6,1,3]`,
		`solve({n: 4}, {strategy: undefined})`:   `[1,3,0,2]`,
		`solve(4, {strategy: 'brute-force'})`:    `[1,3,0,2]`,
		`count(2)`:                               `"0n"`,
		`count(12)`:                              `"14200n"`,
		`count({n: 8}, {strategy: 'backtrack'})`: `"92n"`,
	} {
		t.Run(expression, func(t *testing.T) {
			assert.Equal(t, want, run(t, "return nqueens."+expression))
		})
	}
}

func TestSolutionsBeginWithOneBoardAndEndWithTheLast(t *testing.T) {
	assert.JSONEq(t, `{"first": {"n": 8, "columns": [0,4,7,5,2,6,1,3]}, "boards": 92, "last": [7,3,0,2,5,1,6,4]}`, run(t, `
		const batches = [];
		await nqueens.solutions(8, {}, {yield: (batch) => batches.push(batch)});
		const all = batches.flatMap((batch) => [...batch.columns]);
		return {first: batches[0], boards: all.length / 8, last: all.slice(-8)};`))
}

func TestCountReportsProgress(t *testing.T) {
	assert.JSONEq(t, `[true, true]`, run(t, `
		const reports = [];
		const total = await nqueens.count(8, {strategy: 'backtrack'}, {yield: (report) => reports.push(report)});
		const {fraction, count} = reports[0];
		return [0 < fraction && fraction < 1, 0n < count && count < total];`))
}

func TestRangesOfTasksAddUpToTheCount(t *testing.T) {
	assert.Equal(t, `"2680n"`, run(t, `
		const tasks = await nqueens.plan(11);
		const middle = Math.floor(tasks / 2);
		const ranges = [{first: middle, end: tasks}, {first: 0, end: middle}];
		let sum = 0n;
		await nqueens.countTasks(11, {}, {yield(part) { sum += part; return ranges.shift(); }});
		return nqueens.total({problem: 11, sum});`))
}

func TestBigIntsCrossExactly(t *testing.T) {
	for _, number := range []uint64{0, 1<<32 + 1, 1<<53 + 1, math.MaxUint64} {
		var r reader
		assert.Equal(t, number, r.bigInt("sum", bigInt(number)))
		assert.NoError(t, r.err)
	}
	assert.Equal(t, "9007199254740993n", describe(bigInt(1<<53+1)))
}

func TestInt32ArrayKeepsEveryByte(t *testing.T) {
	assert.Equal(t, "0,258,16909060,-1", toString(int32Array([]int{0, 0x0102, 0x01020304, -1})))
}
