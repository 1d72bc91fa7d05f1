import type { Page } from '@playwright/test';
import type { Problem, Step, TraceOptions } from '../lib/index.ts';
import { expect, rejection, test } from './support/api.ts';

function traced(page: Page, problem: Problem, options: TraceOptions): Promise<Step[]> {
  return page.evaluate(
    async ({ problem, options }) => {
      const steps = [];
      for await (const step of api.trace(problem, options)) steps.push(step);
      return steps;
    },
    { problem, options },
  );
}

for (const [n, options, want] of [
  [4, {}, { tries: 26, placed: 8, removed: 4 }],
  [8, { until: 'first' }, { tries: 876, placed: 113, removed: 105 }],
  [8, { until: 'all' }, { tries: 15_720, placed: 2056, removed: 2056 }],
] as const) {
  test(`backtracking at n=${n}, ${JSON.stringify(options)}, does the published work`, async ({
    page,
  }) => {
    const { kinds, last } = await page.evaluate(
      async ({ n, options }) => {
        const kinds = { place: 0, reject: 0, remove: 0, solution: 0 } as Record<string, number>;
        let last: Step | undefined;
        for await (last of api.trace(n, { strategy: 'backtrack', ...options })) {
          kinds[last.kind] = Number(kinds[last.kind]) + 1;
        }
        return { kinds, last };
      },
      { n, options },
    );
    expect(last).toMatchObject(want);
    expect(kinds).toMatchObject({
      place: want.placed,
      reject: want.tries - want.placed,
      remove: want.removed,
    });
  });
}

test('a rejection names its attacker, and a search may go by columns', async ({ page }) => {
  const steps = await traced(page, 8, { order: 'columns' });
  expect(steps[2]).toEqual({
    ...{ index: 2, kind: 'reject', reason: 'attacked', row: 1, column: 1 },
    ...{ attacker: [0, 0], line: 'falling', queens: [[0, 0]] },
    ...{ tries: 3, placed: 1, removed: 0, solutions: 0 },
  });
  expect(steps.at(-1)?.board).toEqual([0, 6, 4, 7, 1, 3, 5, 2]);
});

test('every strategy is traced to the board that it solves', async ({ page }) => {
  for (const strategy of ['brute-force', 'propagate', 'min-conflicts'] as const) {
    const problem: Problem = { n: 5, blocked: [[0, 0]] };
    const options = { strategy, seed: 3 };
    const steps = await traced(page, problem, options);
    const board = await page.evaluate((it) => api.solve(it.problem, it.options), {
      problem,
      options,
    });
    expect(steps.at(-1)?.board, strategy).toEqual(board);
  }
});

test('a trace is lazy, and ends with its signal', async ({ page }) => {
  const reason = await page.evaluate(async () => {
    const stop = new AbortController();
    try {
      for await (const { index } of api.trace(30, { signal: stop.signal })) {
        if (index === 100) stop.abort('enough');
      }
    } catch (reason) {
      return reason;
    }
    return 'the trace ended';
  });
  expect(reason).toBe('enough');
});

test('bad trace options are named', async ({ page }) => {
  expect(await rejection(page, "trace(8, { until: 'last' }).next()")).toMatchObject({
    code: 'invalid-input',
    message: 'until is "last"; it must be one of first, all',
  });
  expect((await rejection(page, 'trace(33).next()')).code).toBe('too-large');
});
