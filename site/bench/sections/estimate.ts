import { atMost, type Bench, quantity, type Row } from '../harness.ts';

/** OEIS A000170. */
const PUBLISHED = { n: 27, count: 234_907_967_154_122_528n };

const CASES = [
  { n: 27, precision: 0.01, limitSeconds: 5 },
  { n: 100, precision: 0.01, limitSeconds: 60 },
  { n: 50, precision: 0.05, limitSeconds: 1 },
  { n: 200, precision: 0.05 },
];

/** Each run has its own seed, since the number of samples varies with it. */
export async function* estimate(bench: Bench): AsyncIterable<Row> {
  for (const { n, precision, limitSeconds } of CASES) {
    let seed = 0;
    const seconds = (await bench.median(() => timeEstimate(bench, n, precision, seed++))) / 1000;
    const what = `estimate to ${precision * 100}%, n=${n}, one worker`;
    yield limitSeconds
      ? atMost(what, seconds, limitSeconds, 's')
      : { what, measured: quantity(seconds, 's') };
  }
}

function timeEstimate(bench: Bench, n: number, precision: number, seed: number): Promise<number> {
  return bench.withApi(async (page) => {
    const { log10, error, elapsed } = await page.evaluate(
      async ({ n, precision, seed }) => {
        await api.estimate(1);
        const started = performance.now();
        const result = await api.estimate(n, { precision, seed, workers: 1 });
        return { ...result, elapsed: performance.now() - started };
      },
      { n, precision, seed },
    );
    const miss = n === PUBLISHED.n ? Math.abs(Number(PUBLISHED.count) / 10 ** log10 - 1) : 0;
    if (error > precision || miss > 4 * error) {
      throw new Error(`10^${log10} ± ${error} is no estimate of n=${n} to ${precision}`);
    }
    return elapsed;
  });
}
