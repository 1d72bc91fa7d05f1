import { getEventListeners } from 'node:events';
import { expect, test } from '@playwright/test';
import { anySignal } from '../lib/pool/abort.ts';

test('a combined signal takes the reason of the first to abort', () => {
  const [first, second] = [new AbortController(), new AbortController()];
  const combined = anySignal([first.signal, undefined, second.signal]);
  expect(combined.aborted).toBe(false);
  second.abort('second');
  first.abort('first');
  expect(combined.reason).toBe('second');
});

test('a signal that has aborted already ends the combination at once', () => {
  const combined = anySignal([new AbortController().signal, AbortSignal.abort('early')]);
  expect(combined.reason).toBe('early');
});

test('a signal in many combinations has one listener, and aborts them all', () => {
  const shared = new AbortController();
  const all = Array.from({ length: 20 }, () =>
    anySignal([shared.signal, new AbortController().signal]),
  );
  expect(getEventListeners(shared.signal, 'abort')).toHaveLength(1);
  shared.abort('all');
  expect(all.map((signal) => signal.reason)).toEqual(Array(20).fill('all'));
});
