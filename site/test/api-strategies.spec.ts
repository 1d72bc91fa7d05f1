import { readFileSync } from 'node:fs';
import type { Square, Strategy } from '../lib/index.ts';
import { expect, rejection, test } from './support/api.ts';
import { installHugeCheck } from './support/huge.ts';

for (const [strategy, sizes] of [
  ['auto', [21, 30, 34, 100, 1000, 1_000_000]],
  ['propagate', [1, 4, 34, 1000]],
  ['min-conflicts', [1, 4, 6, 1000, 10_000_000]],
  ['construct', [1, 4, 5, 6, 7, 8, 9, 1_000_004]],
] as const) {
  test(`${strategy} solves empty boards, and knows that 2 and 3 are impossible`, async ({
    page,
  }) => {
    await installHugeCheck(page);
    for (const n of [2, 3, ...sizes]) {
      const verdict = await page.evaluate(
        async ({ n, strategy }) => {
          const board = await api.solve(n, { strategy });
          return board && isHugeSolution(board, n);
        },
        { n, strategy },
      );
      expect(verdict, `n=${n}`).toBe(n === 2 || n === 3 ? null : true);
    }
  });
}

test('giving up is undetermined, and only a complete search says impossible', async ({ page }) => {
  // Rows 0 and 1 are left with one square each, and those share a diagonal.
  const blocked = [0, 1].flatMap((row) =>
    Array.from({ length: 99 }, (_, i) => [row, (row + 1 + i) % 100]),
  );
  const problem = JSON.stringify({ n: 100, blocked });
  const error = await rejection(page, `solve(${problem}, {strategy: 'min-conflicts'})`);
  expect(error.code).toBe('undetermined');
  expect(await page.evaluate(`api.solve(${problem}, {strategy: 'propagate'})`)).toBeNull();
  expect(await page.evaluate(`api.solve(${problem})`)).toBeNull();
});

test('a seed gives the same board as in Go', async ({ page }) => {
  const file = new URL('../../solver/internal/local/testdata/seeds.json', import.meta.url);
  const cases: {
    n: number;
    queens?: Square[];
    blocked?: Square[];
    strategy: Strategy;
    seed: string;
    lastRows: number[];
  }[] = JSON.parse(readFileSync(file, 'utf8'));
  expect(cases).not.toEqual([]);
  for (const { lastRows, ...call } of cases) {
    const rows = await page.evaluate(
      async ({ strategy, seed, ...problem }) =>
        (await api.solve(problem, { strategy, seed: BigInt(seed) }))?.slice(-8),
      call,
    );
    expect(rows, `n=${call.n}, seed ${call.seed}`).toEqual(lastRows);
  }
});

test('seeds vary the board, as numbers or as bigints', async ({ page }) => {
  const [asBigInt, ...boards] = await page.evaluate(() =>
    Promise.all([0n, 0, 1, 2, 2 ** 32].map((seed) => api.solve(20, { seed }))),
  );
  expect(asBigInt).toEqual(boards[0]);
  expect(new Set(boards.map(String)).size).toBe(4);
});

test('a seed that is not exact, or a size past the limit, is refused', async ({ page }) => {
  for (const [call, code, message] of [
    ['solve(8, {seed: 0.5})', 'invalid-input', 'seed is 0.5;'],
    ['solve(8, {seed: -1n})', 'invalid-input', 'seed is -1n;'],
    ['solve(8, {seed: 2 ** 53})', 'too-large', 'seed is 9007199254740992;'],
    ['solve(10_000_001)', 'too-large', 'it must be at most 10000000'],
    ['count(8, {strategy: "construct"})', 'invalid-input', 'finds only one solution'],
  ] as const) {
    expect.soft(await rejection(page, call), call).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  }
});

test('a search of ten million queens stops when it is aborted', async ({ page }) => {
  const { reason, replies } = await page.evaluate(async () => {
    await api.solve(4);
    const replies: string[] = [];
    spy.onMessage = ({ type }) => type === 'pong' || replies.push(type);
    const controller = new AbortController();
    const solving = api.solve(10_000_000, { seed: 1, signal: controller.signal });
    controller.abort('enough');
    const reason = await solving.catch((reason) => reason);
    await spy.idle();
    return { reason, replies };
  });
  expect({ reason, replies }).toEqual({ reason: 'enough', replies: ['throw'] });
});
