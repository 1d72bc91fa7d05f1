import { expect, test } from '@playwright/test';
import { type Range, Tally } from '../lib/tally.ts';

/** Runs a count in which every task takes `taskMs` and finds one solution. */
function simulate(tasks: number, workers: number, taskMs: number, limit = Infinity) {
  const tally = new Tally(tasks, workers);
  const ranges: Range[] = [];
  for (let range = tally.take(); range && ranges.length < limit; range = tally.take()) {
    const size = range.end - range.first;
    tally.record(range, BigInt(size), size * taskMs);
    ranges.push(range);
  }
  return { tally, ranges, sizes: ranges.map(({ first, end }) => end - first) };
}

test('ranges cover every task once, in few messages, and shrink at the end', () => {
  const { tally, ranges, sizes } = simulate(1_000_000, 4, 0.001);
  expect(ranges.map(({ first }) => first)).toEqual([
    0,
    ...ranges.slice(0, -1).map(({ end }) => end),
  ]);
  expect([tally.sum, tally.fraction]).toEqual([1_000_000n, 1]);
  expect(ranges.length).toBeLessThan(150);
  expect(sizes.at(-1)).toBe(1);
});

test('slow tasks go out one at a time, however many there are', () => {
  expect(simulate(2 ** 45, 2, 3000, 5).sizes).toEqual([1, 1, 1, 1, 1]);
});
