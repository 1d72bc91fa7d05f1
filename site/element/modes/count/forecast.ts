/** How long a count will take on this device, from a moment of counting. */
import { published } from '../../../lib/calls/heat.ts';
import { count, type Problem, type Progress } from '../../../lib/index.ts';
import { anySignal } from '../../../lib/pool/abort.ts';
import { isEmptyBoard, type Settings } from './settings.ts';

/** The smallest empty board that can be a long wait, and the one that is timed for all of them. */
export const YARDSTICK_N = 18;
/**
 * The time for each solution against the yardstick's, from that size up, as the benchmark's
 * projection gives it. Larger boards have longer lists, which match more quickly.
 */
const RELATIVE_COSTS = [1, 1, 1, 0.85, 0.85, 0.75, 0.75, 0.55, 0.75, 0.55];
const SAMPLE_MS = 1200;

export class Forecaster {
  /** The yardstick's time, by the number of workers. */
  readonly #yardstickMs = new Map<number, number>();

  async milliseconds(settings: Settings, signal: AbortSignal): Promise<number> {
    const { problem, workers } = settings;
    // Published counts say nothing of a board with pins or blocks, so that is timed itself.
    const target = isEmptyBoard(settings) && (await published(problem.n, { signal }));
    const yardstick = target && (await published(YARDSTICK_N, { signal }));
    if (!target || !yardstick) return warmSample(problem, workers, signal);

    const measured =
      this.#yardstickMs.get(workers) ?? (await warmSample(YARDSTICK_N, workers, signal));
    this.#yardstickMs.set(workers, measured);
    const growth = Number(target.all.count) / Number(yardstick.all.count);
    return measured * growth * (RELATIVE_COSTS[problem.n - YARDSTICK_N] ?? 1);
  }
}

/** The first sample pays for starting the workers and optimising their code, which a long count hardly notices. */
async function warmSample(problem: Problem, workers: number, signal: AbortSignal): Promise<number> {
  return Math.min(await sample(problem, workers, signal), await sample(problem, workers, signal));
}

/** Starts a count, and projects its whole time from its pace once the workers are under way. */
function sample(problem: Problem, workers: number, signal: AbortSignal): Promise<number> {
  const enough = new AbortController();
  return new Promise((resolve, reject) => {
    let first: Progress | undefined;
    const onProgress = (progress: Progress) => {
      const { fraction, elapsedMs } = progress;
      if (fraction === 1) return resolve(elapsedMs);
      if (fraction === 0) return;
      first ??= progress;
      if (elapsedMs < SAMPLE_MS || fraction === first.fraction) return;
      resolve((elapsedMs - first.elapsedMs) / (fraction - first.fraction));
      enough.abort();
    };
    const either = anySignal([signal, enough.signal]);
    count(problem, { workers, onProgress, signal: either }).catch(reject);
  });
}
