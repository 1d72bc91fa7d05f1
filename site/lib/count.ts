import { packProblem } from './bulk.ts';
import { Pause } from './pause.ts';
import { ask, cores, open, Retries } from './pool.ts';
import type { Request } from './protocol.ts';
import { prepare } from './request.ts';
import { Tally } from './tally.ts';
import type { CountOptions, Problem } from './types.ts';

const PROGRESS_MS = 250;
/** A count that ends sooner than this is not worth starting more workers for. */
const HEAD_START_MS = 20;

/** What the workers of one count share. */
interface Job {
  request: Request;
  tally: Tally;
  workers: number;
  signal: AbortSignal;
  pause: Pause;
}

function preparePlan(problem: Problem, options: CountOptions | undefined) {
  return prepare('plan', packProblem(problem), options, ['workers', 'onProgress', 'signal']);
}

/** Counts the solutions exactly, sharing the work among the pool's workers. */
export function count(problem: Problem, options?: CountOptions): Promise<bigint> {
  return pausableCount(problem, options, new Pause());
}

/** Rejects as `count` would for these arguments, and counts nothing. */
export async function admitCount(problem: Problem, options?: CountOptions): Promise<void> {
  const { request, signal } = preparePlan(problem, options);
  await ask(request, signal);
}

/** A count whose workers are idle while it is paused, and whose times leave the pauses out. */
export async function pausableCount(
  problem: Problem,
  options: CountOptions | undefined,
  pause: Pause,
): Promise<bigint> {
  const prepared = preparePlan(problem, options);
  const { request, onProgress, workers = cores() } = prepared;
  // Whatever ends the count, be it the caller, a worker or the callback, stops all of its parts.
  const ending = new AbortController();
  const signal = AbortSignal.any(
    prepared.signal ? [prepared.signal, ending.signal] : [ending.signal],
  );
  let ticker: ReturnType<typeof setInterval> | undefined;

  try {
    const tally = new Tally(await ask<number>(request, signal), workers);
    const started = pause.now();

    const report = async (): Promise<bigint> => {
      const { fraction, sum } = tally;
      const subject = { problem: request.subject, sum };
      // One slice of a busy worker is enough for this, so it never starts another.
      const count = await ask<bigint>({ ...request, operation: 'total', subject }, signal, 1);
      const elapsedMs = pause.now() - started;
      const remainingMs = fraction > 0 ? (elapsedMs * (1 - fraction)) / fraction : null;
      onProgress?.({ fraction, count, remainingMs, elapsedMs });
      return count;
    };

    // One report at a time, so that progress never runs backwards.
    let reporting: Promise<void> | undefined;
    if (onProgress) {
      ticker = setInterval(() => {
        if (pause.paused) return;
        reporting ??= report().then(
          () => {
            reporting = undefined;
          },
          (error) => ending.abort(error),
        );
      }, PROGRESS_MS);
    }
    await share({
      request: { ...request, operation: 'countTasks' },
      tally,
      workers,
      signal,
      pause,
    });
    clearInterval(ticker);
    await reporting;
    return await report();
  } finally {
    clearInterval(ticker);
    ending.abort();
  }
}

async function share(job: Job) {
  const { tally, workers } = job;
  const start = () => work(job);
  const first = start();
  await Promise.race([first, new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);
  const others = Array.from({ length: Math.min(workers - 1, tally.waiting) }, start);
  await Promise.all([first, ...others]);
}

/** Feeds ranges to one worker. They go through one call, so that Go keeps its scratch memory. */
async function work({ request, tally, workers, signal, pause }: Job) {
  const retries = new Retries();
  let range = tally.take();
  while (range) {
    while (pause.paused) await pause.over(signal);
    // One task can take seconds, so a pause drops the range in hand, which runs again afterwards.
    const paused = pause.signal;
    const stretch = AbortSignal.any([signal, paused]);
    const call = open<bigint, bigint>(request, stretch, Math.max(workers, cores()));
    try {
      await call.next();
      for (; range; range = tally.take()) {
        const started = performance.now();
        const { value } = await call.next(range);
        tally.record(range, value, performance.now() - started);
        retries.reset();
      }
    } catch (error) {
      if (!paused.aborted) retries.spendOn(error);
    } finally {
      call.close();
    }
  }
}
