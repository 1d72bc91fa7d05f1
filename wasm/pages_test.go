//go:build js && wasm && full

package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestReplayAnswersEachKindOfQuestion(t *testing.T) {
	assert.Equal(t, `[30,"solution",[2,9,0,0],[10,20],[256,true]]`, run(t, `
		const questions = [
			{ask: 'find', kind: 'solution', from: 0, to: 100}, {ask: 'steps', from: 30, to: 31},
			{ask: 'subtree', node: 0, from: 0, to: 0}, {ask: 'sample', from: 10, to: 30, stride: 10}];
		const answers = [];
		await nqueens.replay(4, undefined, {yield: ({answer}) => { answers.push(answer); return questions.shift(); }});
		const work = await nqueens.measure({problem: 4, steps: 1000}, {strategy: 'brute-force', until: 'all'});
		const [[, [, , first, second]]] = JSON.parse(answers[3]);
		return [answers[1], JSON.parse(answers[2])[0].kind,
			[first.square[1], second.index, first.solutions, second.solutions],
			JSON.parse(answers[4]).map(({index}) => index), [work.tries, work.complete]];`))
}

func TestHeatMapAndPublishedCounts(t *testing.T) {
	assert.Equal(t, `["2n",["0n","1n","1n","0n"],"12n",null]`, run(t, `
		const heat = await nqueens.heatMap(4);
		return [heat.total, heat.through.subarray(0, 4), (await nqueens.published(8)).distinct.count, await nqueens.published(28)];`))
}

func TestPuzzlesAndHints(t *testing.T) {
	assert.Equal(t, `["1n","1n","2n","medium","row 1 has one safe square left",[1,3]]`, run(t, `
		const solutions = async (...choice) => nqueens.count((await nqueens.puzzle(...choice)).problem);
		const hint = await nqueens.hint(4, {placed: [[0, 1]]});
		return [await solutions(12, {grade: 'hard'}), await solutions({date: '2030-01-31'}), await solutions({name: 'nauck'}),
			(await nqueens.puzzle({date: '2030-01-31'})).grade, hint.reasons[0].message.text, hint.square];`))
	assert.Equal(t, `date is "2030-02-31"; it must be a day, as in 2030-01-31`,
		rejection(t, bridge, `nqueens.puzzle({date: '2030-02-31'})`).Get("message").String())
}

func TestScheduleSaysWhatToGiveUp(t *testing.T) {
	assert.Equal(t, `["2n","CADB","0n",[["a","A"]],[]]`, run(t, `
		const batch = {jobs: [...'abcd'], lanes: [...'ABCD']};
		const open = await nqueens.schedule(batch, {rank: 1});
		const pinned = await nqueens.schedule({...batch, pins: [{job: 'a', lane: 'A'}]});
		return [open.count, open.runs.map((run) => run.lane).join(''),
			pinned.count, pinned.giveUp.pins.map((pin) => [pin.job, pin.lane]), pinned.giveUp.closures];`))
	assert.Equal(t, `jobs[1] is 2; it must be a string`,
		rejection(t, bridge, `nqueens.schedule({jobs: ['a', 2]})`).Get("message").String())
}
