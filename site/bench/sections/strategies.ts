import type { Worker } from '@playwright/test';
import type { Strategy } from '../../lib/index.ts';
import { type Bench, checkCount, quantity, type Row } from '../harness.ts';

/** The bridge, as a worker sees it. */
declare const nqueens: { count(n: number, options: { strategy: Strategy }): Promise<bigint> };

const SAMPLE_MS = 200;

/** Brute force against backtracking, each finding every solution. */
export async function* strategies(bench: Bench): AsyncIterable<Row> {
  for (const n of [6, 7, 8]) {
    const [brute = 0, backtrack = 0] = await bench.withApi(async (page) => {
      const [worker] = await Promise.all([
        page.waitForEvent('worker'),
        page.evaluate(() => api.solve(8)),
      ]);
      return bench.medians(
        () => timeCount(worker, n, 'brute-force'),
        () => timeCount(worker, n, 'backtrack'),
      );
    });
    yield {
      what: `brute force against backtracking, n=${n}`,
      measured: `${quantity(brute, 'ms')} against ${quantity(backtrack, 'ms')}: ${quantity(brute / backtrack, '×')}`,
    };
  }
}

/**
 * A message takes longer than backtracking does at these sizes, so this times calls to the bridge
 * inside the worker. Reading the arguments is still included.
 */
async function timeCount(worker: Worker, n: number, strategy: Strategy): Promise<number> {
  const { found, elapsed } = await worker.evaluate(
    async ({ n, strategy, sampleMs }) => {
      const started = performance.now();
      for (let calls = 1; ; calls++) {
        const found = await nqueens.count(n, { strategy });
        const total = performance.now() - started;
        if (total >= sampleMs) return { found, elapsed: total / calls };
      }
    },
    { n, strategy, sampleMs: SAMPLE_MS },
  );
  checkCount(strategy, n, found);
  return elapsed;
}
