import {
  atLeast,
  atMost,
  type Bench,
  checkCount,
  quantity,
  type Row,
  timeProgram,
} from '../harness.ts';

/** One worker against the native baseline, and two workers against one. */
export async function* count(bench: Bench): AsyncIterable<Row> {
  const { baseline } = bench;
  for (const n of bench.sizes) {
    const [one = 0, native, two] = await bench.medians(
      () => timeCount(bench, n, 1),
      () => (baseline ? timeProgram(baseline, n) : 0),
      () => (n === bench.largest ? timeCount(bench, n, 2) : 0),
    );
    yield { what: `count, one worker, n=${n}`, measured: quantity(one, 'ms') };
    if (native) {
      yield { what: `the baseline, n=${n}`, measured: quantity(native, 'ms') };
      yield atMost(`one worker against the baseline, n=${n}`, one / native, 1.5, '× the time');
    }
    if (two) {
      yield { what: `count, two workers, n=${n}`, measured: quantity(two, 'ms') };
      yield atLeast(`two workers against one, n=${n}`, one / two, 1.8, '× as fast');
    }
  }
}

/** Each sample is a page's first count, with the wasm loaded but the kernels not yet optimised. */
function timeCount(bench: Bench, n: number, workers: number): Promise<number> {
  return bench.withApi(async (page) => {
    const { found, elapsed } = await page.evaluate(
      async ({ n, workers }) => {
        await api.solve(8);
        const started = performance.now();
        const found = await api.count(n, { workers });
        return { found, elapsed: performance.now() - started };
      },
      { n, workers },
    );
    checkCount('Chromium', n, found);
    return elapsed;
  });
}
