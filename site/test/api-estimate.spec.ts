import { execFileSync } from 'node:child_process';
import type { Estimate, EstimateProgress } from '../lib/index.ts';
import { cliPath } from '../scripts/paths.ts';
import { expect, rejection, test } from './support/api.ts';

/** OEIS A000170. */
const LOG10_OF_27 = Math.log10(Number(234_907_967_154_122_528n));

test('an estimate is near the published count, and as precise as was asked', async ({ page }) => {
  const { log10, error } = await page.evaluate(() => api.estimate(27, { precision: 0.02 }));
  expect(error).toBeGreaterThan(0);
  expect(error).toBeLessThanOrEqual(0.02);
  expect(Math.abs(10 ** (log10 - LOG10_OF_27) - 1)).toBeLessThan(3 * error);
});

test('any number of workers gives the answer of the command line, to the last bit', async ({
  page,
}) => {
  const line = 'estimate 24 --seed 7 --precision 0.015 --json';
  const native = JSON.parse(execFileSync(cliPath, line.split(' '), { encoding: 'utf8' }));
  const { answers, other } = await page.evaluate(async () => {
    const answers = [];
    for (const workers of [1, 2, 5]) {
      answers.push(await api.estimate(24, { seed: 7n, precision: 0.015, workers }));
    }
    return { answers, other: await api.estimate(24, { seed: 8, precision: 0.015 }) };
  });
  expect(answers).toEqual([native, native, native]);
  expect(other.log10).not.toBe(native.log10);
});

test('a count has no error, and no solution has the logarithm -Infinity', async ({ page }) => {
  const [eight, pinned, three, attacked] = await page.evaluate(() =>
    Promise.all([
      api.estimate(8),
      api.estimate({ n: 8, queens: [[0, 0]] }),
      api.estimate(3),
      api.estimate({
        n: 100,
        queens: [
          [0, 0],
          [5, 5],
        ],
      }),
    ]),
  );
  expect(eight).toEqual({ log10: expect.closeTo(Math.log10(92), 12), error: 0 });
  expect(pinned).toEqual({ log10: expect.closeTo(Math.log10(4), 12), error: 0 });
  expect(three).toEqual({ log10: Number.NEGATIVE_INFINITY, error: 0 });
  expect(attacked).toEqual(three);
});

test('progress rises, comes from every worker, and stops with the signal', async ({ page }) => {
  const { seen, reason, drawing } = await page.evaluate(async () => {
    const controller = new AbortController();
    const seen: EstimateProgress[] = [];
    const drawing = new Set<Worker>();
    spy.onMessage = ({ type }, worker) => type === 'yield' && drawing.add(worker);
    const onProgress = (progress: EstimateProgress) => {
      if (seen.push(progress) >= 4 && drawing.size === 3) controller.abort('enough');
    };
    const options = { precision: 0.002, workers: 3, onProgress, signal: controller.signal };
    const reason = await api.estimate(27, options).catch((reason) => reason);
    await spy.idle();
    return { seen, reason, drawing: drawing.size };
  });
  expect([reason, drawing]).toEqual(['enough', 3]);
  const fractions = seen.map(({ fraction }) => fraction);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  for (const { log10, error, fraction } of seen) {
    expect(Math.abs(10 ** (log10 - LOG10_OF_27) - 1)).toBeLessThan(4 * error);
    expect(fraction).toBeGreaterThan(0);
    expect(fraction).toBeLessThan(1);
  }
});

test('the last progress is the answer, and a callback that throws ends the call', async ({
  page,
}) => {
  const { last, answer, thrown } = await page.evaluate(async () => {
    let last: Estimate | undefined;
    const answer = await api.estimate(16, { onProgress: (progress) => (last = progress) });
    const onProgress = () => {
      throw 'no more';
    };
    const thrown = await api.estimate(27, { precision: 0.002, onProgress }).catch((error) => error);
    await spy.idle();
    return { last, answer, thrown };
  });
  expect(last).toEqual({ ...answer, fraction: 1 });
  expect(thrown).toBe('no more');
});

test('a worker that dies changes nothing in the answer', async ({ page }) => {
  const { calm, troubled, killed } = await page.evaluate(async () => {
    const options = { precision: 0.015, workers: 2 };
    const calm = await api.estimate(24, options);
    let reports = 0;
    spy.onMessage = ({ type }, worker) => {
      if (type === 'yield' && ++reports === 6) {
        setTimeout(() => worker.dispatchEvent(new ErrorEvent('error', { message: 'crash' })));
      }
    };
    const troubled = await api.estimate(24, options);
    return { calm, troubled, killed: spy.workers.filter(({ terminated }) => terminated).length };
  });
  expect(killed).toBe(1);
  expect(troubled).toEqual(calm);
});

test('a burst of estimates all finish, each with its own answer', async ({ page }) => {
  const answers = await page.evaluate(() =>
    Promise.all(
      Array.from({ length: 24 }, (_, i) => api.estimate(14, { seed: i % 12, precision: 0.05 })),
    ),
  );
  expect(answers.slice(12)).toEqual(answers.slice(0, 12));
  expect(new Set(answers.map(({ log10 }) => log10)).size).toBe(12);
});

for (const [call, code, detail] of [
  ['estimate(30, {precision: 1e-6})', 'too-large', 'precision-too-fine'],
  ['estimate(251)', 'too-large', 'estimate-free-rows'],
  ['estimate(20, {precision: 0})', 'invalid-input', 'precision-out-of-range'],
  ['estimate(20, {precision: "1%"})', 'invalid-input', 'precision-out-of-range'],
  ['estimate(20, {seed: -1})', 'invalid-input', 'not-a-whole-number'],
  ['estimate(20, {workers: 0})', 'invalid-input', 'workers-out-of-range'],
  ['estimate(20, {distinct: true})', 'invalid-input', 'unknown-key'],
] as const) {
  test(`${call} is refused`, async ({ page }) => {
    expect(await rejection(page, call)).toMatchObject({ code, detail: { code: detail } });
  });
}
