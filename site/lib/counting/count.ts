import { packProblem } from '../messages/bulk.ts';
import type { Request } from '../messages/protocol.ts';
import { prepare } from '../messages/request.ts';
import { anySignal } from '../pool/abort.ts';
import { groupOf } from '../pool/group.ts';
import { ask, cores, open, Retries } from '../pool/pool.ts';
import type { CountOptions, Problem } from '../types/core.ts';
import { countAlone, isUnshareable } from './alone.ts';
import { CheckpointWriter } from './checkpoint-writer.ts';
import { Pause } from './pause.ts';
import { type Range, type Start, Tally } from './tally.ts';

const PROGRESS_MS = 250;
/** A count that ends sooner than this is not worth starting more workers for. */
const HEAD_START_MS = 20;
/** Less work than this is not worth the two messages around it. */
const SHORTEST_HAND_MS = 8;

/** What the workers of one count share. */
interface Job {
  request: Request;
  tally: Tally;
  workers: number;
  signal: AbortSignal;
  pause: Pause;
  /** Called when a worker has booked some tasks, or has stopped for a pause. */
  onRecord(): void;
}

function preparePlan(problem: Problem, options: CountOptions | undefined) {
  return prepare('plan', packProblem(problem), options, [
    'workers',
    'onProgress',
    'onCheckpoint',
    'signal',
  ]);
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
  const { onProgress, onCheckpoint, workers = cores() } = prepared;
  // Whatever ends the count, be it the caller, a worker or a callback, stops all of its parts.
  const ending = new AbortController();
  const signal = anySignal([prepared.signal, ending.signal]);
  const alongside = async (step: () => unknown) => {
    try {
      await step();
    } catch (error) {
      ending.abort(error);
    }
  };
  let ticker: ReturnType<typeof setInterval> | undefined;

  try {
    // One slice of a busy worker is enough for this, so it never starts another.
    const start = await ask<Start>(prepared.request, signal, 1);
    const tally = new Tally(start, workers);
    const writer =
      onCheckpoint && new CheckpointWriter(start.checkpoint, tally, signal, onCheckpoint);
    const started = pause.now();
    const report = () => {
      const { fraction, count, leftPerDone } = tally;
      const elapsedMs = pause.now() - started;
      const remainingMs = leftPerDone === null ? null : elapsedMs * leftPerDone;
      onProgress?.({ fraction, count, remainingMs, elapsedMs });
    };
    if (onProgress) ticker = setInterval(() => pause.paused || alongside(report), PROGRESS_MS);

    await share({
      request: {
        operation: 'countTasks',
        subject: start.checkpoint,
        options: undefined,
        pageOptions: [],
        partOf: groupOf(prepared.request),
      },
      tally,
      workers,
      signal,
      pause,
      onRecord() {
        if (writer && (writer.due || pause.paused)) alongside(() => writer.write());
      },
    });
    clearInterval(ticker);
    await writer?.write();
    signal.throwIfAborted();
    report();
    return tally.count;
  } catch (error) {
    if (onCheckpoint || !isUnshareable(error)) throw error;
    return await countAlone(prepared.request, prepared);
  } finally {
    clearInterval(ticker);
    ending.abort();
  }
}

/** Resolves with the last task, and so does not wait for parts that are still in the queue. */
function share(job: Job): Promise<void> {
  const { tally, workers, signal } = job;
  return new Promise((resolve, reject) => {
    const onRecord = () => {
      job.onRecord();
      if (tally.finished) resolve();
    };
    const addWorker = (worker: number, onStart?: () => void) =>
      work({ ...job, onRecord }, worker, onStart).catch(reject);
    const addOthers = () => {
      const wanted = signal.aborted ? 0 : Math.min(workers - 1, tally.waiting);
      for (let worker = 1; worker <= wanted; worker++) addWorker(worker);
    };
    let headStart: ReturnType<typeof setTimeout> | undefined;
    if (tally.finished) resolve();
    else addWorker(0, () => (headStart ??= setTimeout(addOthers, HEAD_START_MS)));
  });
}

/** Feeds tasks to one worker. They go through one call, so that Go keeps its scratch memory. */
async function work(job: Job, worker: number, onStart?: () => void) {
  const { request, tally, workers, signal, pause, onRecord } = job;
  const retries = new Retries();
  while (tally.waiting > 0) {
    while (pause.paused) await pause.over(signal);
    // One task can take seconds, so a pause drops those in hand, which run again afterwards.
    const paused = pause.signal;
    const stretch = anySignal([signal, paused]);
    const call = open<{ end: number; sum: bigint }, never>(
      request,
      stretch,
      Math.max(workers, cores()),
    );
    let hand: Range | null = null;
    try {
      await call.next();
      onStart?.();
      hand = tally.deal(worker);
      while (hand) {
        const started = performance.now();
        const { end, sum } = (await call.next(hand)).value;
        const tasksPerMs = (end - hand.first) / Math.max(performance.now() - started, 1);
        tally.record(worker, { first: hand.first, end }, sum);
        retries.reset();
        onRecord();
        hand = tally.deal(worker, Math.floor(tasksPerMs * SHORTEST_HAND_MS));
      }
    } catch (error) {
      if (hand) tally.record(worker, { first: hand.first, end: hand.first }, 0n);
      if (paused.aborted) onRecord();
      else retries.spendOn(error);
    } finally {
      call.close();
    }
  }
}
