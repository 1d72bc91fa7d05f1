import { NQueensError } from '../errors.ts';
import type { Request } from '../messages/protocol.ts';
import { gather } from '../pool/pool.ts';
import type { CountOptions, Progress } from '../types/core.ts';

type Report = Pick<Progress, 'fraction' | 'count'>;

/** Whether a count was refused only because its workers could not share a checkpoint. */
export function isUnshareable(error: unknown): boolean {
  return error instanceof NQueensError && error.detail.code === 'checkpoint-board-too-large';
}

/** Makes the count of a request for a plan on one worker, which needs no checkpoint. */
export async function countAlone(
  plan: Request,
  { signal, onProgress }: Pick<CountOptions, 'signal' | 'onProgress'>,
): Promise<bigint> {
  const { strategy, distinct } = (plan.options ?? {}) as CountOptions;
  const request = { ...plan, operation: 'count', options: { strategy, distinct } };
  const started = performance.now();
  const report = ({ fraction, count }: Report) => {
    const elapsedMs = performance.now() - started;
    const remainingMs = fraction > 0 ? elapsedMs * (1 / fraction - 1) : null;
    onProgress?.({ fraction, count, remainingMs, elapsedMs });
  };
  const { answer } = await gather<Report, void, bigint>(request, signal, report);
  report({ fraction: 1, count: answer });
  return answer;
}
