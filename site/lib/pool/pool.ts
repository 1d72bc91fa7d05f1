/** The one pool of workers that every call on a page shares. It starts empty and grows on demand. */

import type { Request } from '../messages/protocol.ts';
import { type Call, Evicted, handleOf, PooledCall } from './call.ts';
import { WorkerLost } from './connection.ts';
import { anyWorker, entrance } from './dispatch.ts';

export { cores } from './dispatch.ts';

const MAX_ATTEMPTS = 3;

/**
 * Opens a call, whose first step waits in the queue until a worker has room. A new worker starts
 * for it if all are busy and there are fewer than `limit`. Its errors must go to `Retries`.
 */
export function open<Yield, Return>(
  request: Request,
  signal: AbortSignal | undefined,
  limit?: number,
): Call<Yield, Return> {
  signal?.throwIfAborted();
  return handleOf(new PooledCall(request, entrance, signal, limit)) as Call<Yield, Return>;
}

/** Runs an operation that gives a single answer, on a worker chosen as by `open`. */
export async function ask<Answer>(
  request: Request,
  signal?: AbortSignal,
  limit?: number,
): Promise<Answer> {
  return (await gather<never, never, Answer>(request, signal, (none) => none, limit)).answer;
}

/** Runs an operation that yields parts before its answer, and converts each as it comes. */
export async function gather<Yield, Part, Answer>(
  request: Request,
  signal: AbortSignal | undefined,
  convert: (value: Yield) => Part,
  limit?: number,
): Promise<{ parts: Part[]; answer: Answer }> {
  const retries = new Retries();
  for (;;) {
    const call = open<Yield, Answer>(request, signal, limit);
    try {
      const parts: Part[] = [];
      let step = await call.next();
      for (; !step.done; step = await call.next()) parts.push(convert(step.value));
      return { parts, answer: step.value };
    } catch (error) {
      retries.spendOn(error);
    } finally {
      call.close();
    }
  }
}

/**
 * Starts a worker ahead of the first call, and resolves once it has the wasm and needs nothing
 * more from the page's thread. It never rejects: if the loading fails, the first call reports it.
 */
export async function warmUp(): Promise<void> {
  try {
    await anyWorker().supplied;
  } catch {}
}

/** Bounds the attempts at one piece of work, which may itself be what kills the workers. */
export class Retries {
  #failures = 0;

  /** Returns if the work should run again, and otherwise throws the error. */
  spendOn(error: unknown): void {
    if (error instanceof Evicted) return;
    if (!(error instanceof WorkerLost) || ++this.#failures >= MAX_ATTEMPTS) throw error;
  }

  reset(): void {
    this.#failures = 0;
  }
}
