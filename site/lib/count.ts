import { packProblem } from './bulk.ts';
import { ask, cores, open, Retries } from './pool.ts';
import type { Request } from './protocol.ts';
import { prepare } from './request.ts';
import { Tally } from './tally.ts';
import type { CountOptions, Problem } from './types.ts';

const PROGRESS_MS = 250;
/** A count that ends sooner than this is not worth starting more workers for. */
const HEAD_START_MS = 20;

/** Counts the solutions exactly, sharing the work among the pool's workers. */
export async function count(problem: Problem, options?: CountOptions): Promise<bigint> {
  const subject = packProblem(problem);
  const prepared = prepare('plan', subject, options, ['workers', 'onProgress', 'signal']);
  const { request, onProgress, workers = cores() } = prepared;
  // Whatever ends the count, be it the caller, a worker or the callback, stops all of its parts.
  const ending = new AbortController();
  const signal = AbortSignal.any(
    prepared.signal ? [prepared.signal, ending.signal] : [ending.signal],
  );
  let ticker: ReturnType<typeof setInterval> | undefined;

  try {
    const tally = new Tally(await ask<number>(request, signal), workers);
    const started = performance.now();

    const report = async (): Promise<bigint> => {
      const { fraction, sum } = tally;
      const subject = { problem: request.subject, sum };
      // One slice of a busy worker is enough for this, so it never starts another.
      const count = await ask<bigint>({ ...request, operation: 'total', subject }, signal, 1);
      const elapsedMs = performance.now() - started;
      const remainingMs = fraction > 0 ? (elapsedMs * (1 - fraction)) / fraction : null;
      onProgress?.({ fraction, count, remainingMs, elapsedMs });
      return count;
    };

    // One report at a time, so that progress never runs backwards.
    let reporting: Promise<void> | undefined;
    if (onProgress) {
      ticker = setInterval(() => {
        reporting ??= report().then(
          () => {
            reporting = undefined;
          },
          (error) => ending.abort(error),
        );
      }, PROGRESS_MS);
    }
    await share({ ...request, operation: 'countTasks' }, tally, workers, signal);
    clearInterval(ticker);
    await reporting;
    return await report();
  } finally {
    clearInterval(ticker);
    ending.abort();
  }
}

async function share(request: Request, tally: Tally, workers: number, signal: AbortSignal) {
  const start = () => work(request, tally, workers, signal);
  const first = start();
  await Promise.race([first, new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);
  const others = Array.from({ length: Math.min(workers - 1, tally.waiting) }, start);
  await Promise.all([first, ...others]);
}

/** Feeds ranges to one worker. They go through one call, so that Go keeps its scratch memory. */
async function work(request: Request, tally: Tally, workers: number, signal: AbortSignal) {
  const retries = new Retries();
  let range = tally.take();
  while (range) {
    const call = open<bigint, bigint>(request, signal, Math.max(workers, cores()));
    try {
      await call.next();
      for (; range; range = tally.take()) {
        const started = performance.now();
        const { value } = await call.next(range);
        tally.record(range, value, performance.now() - started);
        retries.reset();
      }
    } catch (error) {
      retries.spendOn(error);
    } finally {
      call.close();
    }
  }
}
