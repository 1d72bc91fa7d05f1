import type { Square } from '../lib/index.ts';
import { expect, rejection, test } from './support/api.ts';
import { isSolution, PUBLISHED_COUNTS } from './support/boards.ts';

test('symmetry gives the eight images, the canonical one and the size of the class', async ({
  page,
}) => {
  const { images, canonical, classSize } = await page.evaluate(() => api.symmetry([1, 3, 0, 2, 4]));
  expect(Object.entries(images)).toStrictEqual([
    ['identity', [1, 3, 0, 2, 4]],
    ['rotate-90', [2, 4, 1, 3, 0]],
    ['rotate-180', [0, 2, 4, 1, 3]],
    ['rotate-270', [4, 1, 3, 0, 2]],
    ['mirror', [3, 1, 4, 2, 0]],
    ['flip', [4, 2, 0, 3, 1]],
    ['transpose', [2, 0, 3, 1, 4]],
    ['anti-transpose', [0, 3, 1, 4, 2]],
  ]);
  expect({ canonical, classSize }).toEqual({ canonical: [0, 2, 4, 1, 3], classSize: 8 });
});

test('n=8 has twelve classes, eleven of eight boards and one of four', async ({ page }) => {
  const { count, classes } = await page.evaluate(async () => {
    const classes = [];
    for await (const board of api.solutions(8, { distinct: true })) {
      classes.push({ board, ...(await api.symmetry(board)) });
    }
    return { count: await api.count(8, { distinct: true }), classes };
  });
  expect(count).toBe(12n);
  expect(classes.map(({ classSize }) => classSize).sort()).toEqual([4, ...Array(11).fill(8)]);
  for (const { board, canonical } of classes) expect(board).toEqual(canonical);
});

test('only the symmetries that preserve a problem make its classes', async ({ page }) => {
  const counts = await page.evaluate(() => {
    // The two solutions of n=4 avoid both long diagonals, and every reflection swaps them.
    const keptByTheMirror: Square[] = [
      [0, 0],
      [0, 3],
    ];
    const keptByNone: Square[] = [...keptByTheMirror, [1, 1]];
    return Promise.all(
      [keptByTheMirror, keptByNone].map((blocked) =>
        api.count({ n: 4, blocked }, { distinct: true }),
      ),
    );
  });
  expect(counts).toEqual([1n, 2n]);
});

test('from, nth and rank agree with the list', async ({ page }) => {
  const { all, tail, pastTheEnd, boards, ranks } = await page.evaluate(async () => {
    const list = async (from: number | bigint) => {
      const boards = [];
      for await (const board of api.solutions(10, { from })) boards.push(board);
      return boards;
    };
    const boards = await Promise.all([0, 361n, 723, 724].map((k) => api.nth(10, k)));
    const ranks = await Promise.all(boards.map((board) => board && api.rank(10, board)));
    return {
      all: await list(0),
      tail: await list(700n),
      pastTheEnd: await list(724),
      boards,
      ranks,
    };
  });
  expect(tail).toEqual(all.slice(700));
  expect(pastTheEnd).toEqual([]);
  expect(boards).toEqual([all[0], all[361], all[723], null]);
  expect(ranks).toEqual([0n, 361n, 723n, null]);
});

test('a list can start near the end of millions of boards', async ({ page }) => {
  const { late, early } = await page.evaluate(async (total) => {
    const { value: late } = await api.solutions(15, { from: total - 1001n }).next();
    return { late, early: await api.nth(15, 1000) };
  }, PUBLISHED_COUNTS[15] ?? 0n);
  // Mirroring every board reverses the order.
  expect(late).toEqual(early?.map((column) => 14 - column));
});

test('random reaches every solution, and repeats only with a seed', async ({ page }) => {
  const { small, fresh, seeded } = await page.evaluate(async () => ({
    small: await Promise.all(Array.from({ length: 100 }, (_, seed) => api.random(5, { seed }))),
    fresh: await Promise.all([1, 2, 3, 4].map(() => api.random(11))),
    seeded: await Promise.all([9, 9n].map((seed) => api.random(11, { seed }))),
  }));
  expect(small.every((board) => board && isSolution(board, 5))).toBe(true);
  expect(new Set(small.map(String)).size).toBe(10);
  expect(new Set(fresh.map(String)).size).toBeGreaterThan(1);
  expect(seeded[0]).toEqual(seeded[1]);
  expect(await page.evaluate(() => api.random(3))).toBeNull();
});

test('conflicts gives the attacking pairs and their lines', async ({ page }) => {
  const found = await page.evaluate(() =>
    Promise.all([
      api.conflicts([1, 3, 0, 2]),
      api.conflicts(Uint8Array.of(1, 0)),
      api.conflicts([2, -1, 2]),
      api.conflicts({
        n: 8,
        queens: [
          [5, 0],
          [5, 7],
        ],
      }),
    ]),
  );
  expect(found).toStrictEqual([
    [],
    [{ a: [0, 1], b: [1, 0], line: 'rising' }],
    [{ a: [0, 2], b: [2, 2], line: 'column' }],
    [{ a: [5, 0], b: [5, 7], line: 'row' }],
  ]);
});

test('conflicts finds the one wrong queen in a million', async ({ page }) => {
  const { before, after } = await page.evaluate(async () => {
    const board = (await api.solve(1_000_000)) ?? [];
    const before = await api.conflicts(board);
    board[999_999] = board[0] ?? 0;
    return { before, after: await api.conflicts(board) };
  });
  expect(before).toEqual([]);
  expect(after).toContainEqual({ a: [0, 1], b: [999_999, 1], line: 'column' });
});

test('bad boards and ranks are named', async ({ page }) => {
  for (const [call, message] of [
    ['conflicts([0, 1.5])', 'board[1] is 1.5;'],
    ['conflicts(Float64Array.of(0.5))', 'board[0] is 0.5;'],
    ['conflicts("0, 1")', 'placement is "0, 1"; it must be an array of columns, or {n, queens}'],
    ['symmetry([0, , 1])', 'board[1] is undefined;'],
    ['symmetry([1, 1])', 'column 1 is used again'],
    ['symmetry([0], {seed: 1})', '"seed" is unknown in options; it must be one of signal'],
    ['rank(4, [0, 1, 2, 3])', 'share a falling diagonal'],
    ['rank(5, [1, 3, 0, 2])', 'the board has 4 rows; it must have 5'],
    ['nth(8, -1)', 'k is -1;'],
    ['solutions(8, {from: "3"}).next()', 'from is "3";'],
    ['count(8, {distinct: "yes"})', 'distinct is "yes"; it must be true or false'],
  ] as const) {
    expect.soft(await rejection(page, call), call).toMatchObject({
      code: 'invalid-input',
      message: expect.stringContaining(message),
    });
  }
});

test('each of these calls takes a signal', async ({ page }) => {
  const reasons = await page.evaluate(async () => {
    const board = (await api.solve(24, { seed: 1 })) ?? [];
    const controller = new AbortController();
    const { signal } = controller;
    // The first three would take hours.
    const calls = [
      api.rank(24, board, { signal }),
      api.nth(24, 1e14, { signal }),
      api.random(24, { signal }),
      api.conflicts(board, { signal }),
      api.symmetry(board, { signal }),
    ];
    controller.abort('enough');
    const reasons = await Promise.all(calls.map((call) => call.catch((reason) => reason)));
    await spy.idle();
    return reasons;
  });
  expect(reasons).toEqual(Array(5).fill('enough'));
});
