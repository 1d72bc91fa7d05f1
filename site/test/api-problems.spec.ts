import type { Square } from '../lib/index.ts';
import { expect, rejection, test } from './support/api.ts';
import { installHugeCheck } from './support/huge.ts';

test('every call honours given queens and blocked squares', async ({ page }) => {
  const { wanted, ...got } = await page.evaluate(async () => {
    const problem = {
      n: 9,
      queens: [[4, 2] as Square],
      blocked: [[0, 0] as Square, [8, 7] as Square],
    };
    const wanted = [];
    for await (const board of api.solutions(9)) {
      if (board[4] === 2 && board[0] !== 0 && board[8] !== 7) wanted.push(board);
    }
    const listed = [];
    for await (const board of api.solutions(problem)) listed.push(board);
    const strategies = ['auto', 'backtrack', 'propagate'] as const;
    return {
      wanted,
      listed,
      counts: await Promise.all(strategies.map((strategy) => api.count(problem, { strategy }))),
      first: await api.solve(problem),
      third: await api.nth(problem, 2),
      rank: await api.rank(problem, wanted[3] ?? []),
      others: [
        await api.random(problem),
        await api.solve(problem, { strategy: 'propagate' }),
        await api.solve(problem, { strategy: 'min-conflicts' }),
      ],
    };
  });
  expect(got).toMatchObject({ listed: wanted, first: wanted[0], third: wanted[2], rank: 3n });
  expect(got.counts).toEqual(Array(3).fill(BigInt(wanted.length)));
  for (const board of got.others) expect(wanted).toContainEqual(board);
});

test('givens that attack each other are impossible, and conflicts says which', async ({ page }) => {
  const answers = await page.evaluate(() => {
    const problem = {
      n: 8,
      queens: [
        [0, 0],
        [1, 6],
        [3, 3],
      ] as Square[],
      blocked: [[7, 0] as Square],
    };
    return Promise.all([
      api.solve(problem),
      api.solve(problem, { strategy: 'min-conflicts' }),
      api.count(problem),
      api.conflicts(problem),
    ]);
  });
  expect(answers).toEqual([null, null, 0n, [{ a: [0, 0], b: [3, 3], line: 'falling' }]]);
});

test('a sparse board is countable far beyond n=27', async ({ page }) => {
  const { count, listed } = await page.evaluate(async () => {
    const board = (await api.solve(200, { seed: 1 })) ?? [];
    const problem = { n: 200, queens: board.map((column, row): Square => [row, column]).slice(20) };
    let listed = 0n;
    for await (const _ of api.solutions(problem)) listed++;
    return { count: await api.count(problem), listed };
  });
  expect(count).toBeGreaterThan(0n);
  expect(count).toBe(listed);
});

test('a bad square is named, and never rounded', async ({ page }) => {
  const WHOLE = 'it must be a whole number from 0 to n-1';
  for (const [fields, message] of [
    ['queens: [[0, 1.5]]', `queens[0][1] is 1.5; ${WHOLE}`],
    ['queens: [[0, 0], ["1", 2]]', `queens[1][0] is "1"; ${WHOLE}`],
    ['queens: [[0, 1n]]', 'queens[0][1] is 1n;'],
    ['queens: [[0, () => 1]]', 'queens[0][1] is [object Function];'],
    ['queens: [[0, 2 ** 32]]', 'queens[0][1] is 4294967296;'],
    ['queens: [[, 1]]', 'queens[0][0] is undefined;'],
    ['queens: [0, 1]', 'queens[0] is 0; it must be a pair [row, column]'],
    ['queens: new Set()', 'queens is [object Set]; it must be an array of [row, column] pairs'],
    ['blocked: null', 'blocked is null;'],
    ['blocked: [[0, 0], , [1, 1]]', 'blocked[1] is undefined;'],
    ['blocked: [[0, 0, 0]]', 'blocked[0] has length 3; it must be a pair'],
    ['blocked: [new Proxy([0, NaN], {})]', 'blocked[0][1] is NaN;'],
    ['blocked: [[0, 8]]', '(0, 8) is off the board'],
    ['queens: [[-1, 0]]', '(-1, 0) is off the board'],
    ['queens: [[1, 2]], blocked: [[1, 2]]', '(1, 2) is on a blocked square'],
    ['blocks: []', '"blocks" is unknown in problem; it must be one of n, queens, blocked'],
  ] as const) {
    for (const call of ['solve(…)', 'count(…)', 'solutions(…).next()', 'nth(…, 0)', 'random(…)']) {
      const error = await rejection(page, call.replace('…', `{n: 8, ${fields}}`));
      expect.soft(error, `${call} ${fields}`).toMatchObject({
        code: 'invalid-input',
        message: expect.stringContaining(message),
      });
    }
  }
});

test('squares may be behind proxies, and may change once the call is made', async ({ page }) => {
  const board = await page.evaluate(() => {
    const reactive = <T extends object>(target: T): T =>
      new Proxy(target, {
        get(target, key) {
          const value = Reflect.get(target, key);
          return typeof value === 'object' && value ? reactive(value) : value;
        },
      });
    const queen: Square = [0, 2];
    const solving = api.solve(reactive({ n: 4, queens: [queen] }));
    queen[1] = 1;
    return solving;
  });
  expect(board).toEqual([2, 0, 3, 1]);
});

test('a large board is completed around half its queens and a million blocks', async ({ page }) => {
  await installHugeCheck(page);
  const checks = await page.evaluate(async () => {
    const n = 100_000;
    const source = (await api.solve(n, { seed: 1 })) ?? [];
    const queens = source.map((column, row): Square => [row, column]).filter(([row]) => row % 2);
    const blocked = Array.from({ length: 1_000_000 }, (_, i): Square => {
      const row = 2 * Math.floor(i / 20);
      return [row, ((source[row] ?? 0) + (i % 20)) % n];
    });
    const board = (await api.solve({ n, queens, blocked })) ?? [];
    return [
      isHugeSolution(board, n),
      queens.every(([row, column]) => board[row] === column),
      blocked.every(([row, column]) => board[row] !== column),
    ];
  });
  expect(checks).toEqual([true, true, true]);
});

test('explain gives a short reason where there is one, and otherwise null', async ({ page }) => {
  const [confined, empty, ...none] = await page.evaluate(() => {
    const block = (rows: number[], columns: number[]) =>
      rows.flatMap((row) => columns.map((column): Square => [row, column]));
    return Promise.all([
      api.explain({ n: 7, blocked: block([0, 3, 6], [0, 2, 3, 4, 6]) }),
      api.explain({ n: 5000, blocked: block([...Array(5000).keys()], [17]) }),
      api.explain(3),
      api.explain(8),
    ]);
  });
  expect(confined).toMatchObject({ kind: 'confined-rows', rows: [0, 3, 6], columns: [1, 5] });
  expect(empty).toMatchObject({ kind: 'empty-column', rows: [], columns: [17], forced: [] });
  expect(none).toEqual([null, null]);
});

test('a board with too many queens for a checkpoint is counted, but not saved', async ({
  page,
}) => {
  test.slow();
  const answers = await page.evaluate(async () => {
    const n = 1_200_000;
    const board = (await api.solve(n)) ?? [];
    const problem = { n, queens: board.map((column, row): Square => [row, column]).slice(1) };
    const fractions: number[] = [];
    return {
      count: await api.count(problem, { onProgress: ({ fraction }) => fractions.push(fraction) }),
      last: fractions.at(-1),
      saved: await api.count(problem, { onCheckpoint() {} }).catch(({ detail }) => detail.code),
    };
  });
  expect(answers).toEqual({ count: 1n, last: 1, saved: 'checkpoint-board-too-large' });
});
