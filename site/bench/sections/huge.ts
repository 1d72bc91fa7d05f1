import { execFileSync } from 'node:child_process';
import { installHugeCheck } from '../../test/support/huge.ts';
import { atMost, type Bench, quantity, type Row, workerMegabytes } from '../harness.ts';

const MILLION = 1_000_000;
const LIMIT = 10_000_000;
/** Moments from the first allocation to well into the search. */
const ABORT_AFTER_MS = [0, 10, 40, 100, 200];

/** Min-conflicts on a million queens and on ten million, against the native baseline. */
export async function* huge(bench: Bench): AsyncIterable<Row> {
  const { localBaseline } = bench;
  let peak = 0;
  const timeOurs = async (n: number) => {
    const { elapsed, megabytes } = await solveOnce(bench, n);
    peak = Math.max(peak, megabytes);
    return elapsed;
  };
  const [small = 0, nativeSmall, large = 0, nativeLarge] = await bench.medians(
    ...[MILLION, LIMIT].flatMap((n) => [
      () => timeOurs(n),
      () => (localBaseline ? timeBaseline(localBaseline, n) : 0),
    ]),
  );
  yield { what: 'min-conflicts, n=10^6', measured: quantity(small, 'ms') };
  yield { what: 'min-conflicts, n=10^7', measured: quantity(large, 'ms') };
  if (nativeSmall && nativeLarge) {
    yield { what: 'the local baseline, n=10^6', measured: quantity(nativeSmall, 'ms') };
    yield { what: 'the local baseline, n=10^7', measured: quantity(nativeLarge, 'ms') };
    yield atMost('min-conflicts against it, n=10^6', small / nativeSmall, 1.5, '× the time');
    const growth = Number((nativeLarge / nativeSmall).toPrecision(3));
    yield atMost('growth from n=10^6 to 10^7, against its growth', large / small, growth, '×');
  }
  yield atMost('wasm memory of a worker, min-conflicts, n=10^7', peak, 300, 'MB');
  const slowest = await bench.median(() => timeSlowestAbort(bench));
  yield atMost('from abort to an idle worker, min-conflicts, n=10^7', slowest, 100, 'ms');
}

/** A page's first search, with the wasm loaded, until the caller has the array. */
function solveOnce(bench: Bench, n: number): Promise<{ elapsed: number; megabytes: number }> {
  return bench.withApi(async (page) => {
    await installHugeCheck(page);
    const elapsed = await page.evaluate(async (n) => {
      await api.solve(8);
      const started = performance.now();
      const board = await api.solve(n, { strategy: 'min-conflicts' });
      const elapsed = performance.now() - started;
      if (!isHugeSolution(board, n)) throw new Error(`the board for n=${n} is no solution`);
      return elapsed;
    }, n);
    return { elapsed, megabytes: await workerMegabytes(page) };
  });
}

/** The program checks its own board, and fails if that is wrong. */
function timeBaseline(program: string, n: number): number {
  const started = performance.now();
  execFileSync(program, [String(n)]);
  return performance.now() - started;
}

function timeSlowestAbort(bench: Bench): Promise<number> {
  return bench.withApi((page) =>
    page.evaluate(
      async ({ n, delays }) => {
        await api.solve(8);
        let slowest = 0;
        for (const delay of delays) {
          const controller = new AbortController();
          const { signal } = controller;
          const solving = api.solve(n, { strategy: 'min-conflicts', signal });
          await Promise.race([solving, new Promise((resolve) => setTimeout(resolve, delay))]);
          const started = performance.now();
          controller.abort();
          await spy.idle();
          slowest = Math.max(slowest, performance.now() - started);
        }
        return slowest;
      },
      { n: LIMIT, delays: ABORT_AFTER_MS },
    ),
  );
}
