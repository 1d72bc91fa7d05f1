import { expect, test } from '@playwright/test';
import { type Range, Tally } from '../lib/counting/tally.ts';

function tallyOf(tasks: number, waiting: Range[], workers: number, sum = 0n) {
  return new Tally({ checkpoint: '', tasks, waiting, sum, divisor: 1n }, workers);
}

function seeded(seed: number) {
  let state = seed;
  return (below: number) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

test('every waiting task is booked once, however little of each hand is finished', () => {
  for (let seed = 1; seed <= 200; seed++) {
    const random = seeded(seed * 7919);
    const workers = 1 + random(9);
    const waiting = [0, 300, 600].map((first) => ({ first, end: first + 1 + random(299) }));
    const tally = tallyOf(900, waiting, workers);
    const booked: number[] = [];
    const hands = new Map<number, Range>();
    while (tally.waiting > 0 || hands.size > 0) {
      const worker = random(workers);
      const hand = hands.get(worker) ?? tally.deal(worker, random(4));
      if (!hand) continue;
      if (!hands.delete(worker)) {
        hands.set(worker, hand);
        continue;
      }
      const end = hand.first + random(hand.end - hand.first + 1);
      for (let task = hand.first; task < end; task++) booked.push(task);
      tally.record(worker, { first: hand.first, end }, BigInt(end - hand.first));
    }
    const tasksOf = (ranges: Range[]) =>
      ranges
        .flatMap(({ first, end }) => Array.from({ length: end - first }, (_, i) => first + i))
        .sort((a, b) => a - b);
    expect(booked.sort((a, b) => a - b).join()).toBe(tasksOf(waiting).join());
    expect(tasksOf(tally.done).join()).toBe(booked.join());
    expect([tally.count, tally.fraction]).toEqual([BigInt(booked.length), 1]);
  }
});

test('a worker goes on where it stopped, far from the others', () => {
  const tally = tallyOf(2 ** 45, [{ first: 0, end: 2 ** 45 }], 2);
  const [one, other] = [tally.deal(0), tally.deal(1)] as [Range, Range];
  expect(other.first).toBeGreaterThan(2 ** 44);
  tally.record(0, { first: one.first, end: 7 }, 0n);
  expect(tally.deal(0)?.first).toBe(7);
});

test('the pace leaves out what was done before, and the sum stays exact', () => {
  const tally = tallyOf(100, [{ first: 60, end: 100 }], 1, 2n ** 60n);
  expect([tally.fraction, tally.leftPerDone]).toEqual([0.6, null]);
  tally.deal(0);
  tally.record(0, { first: 60, end: 70 }, 1n);
  expect([tally.fraction, tally.leftPerDone, tally.count]).toEqual([0.7, 3, 2n ** 60n + 1n]);
});
