import { packProblem, unpack } from '../messages/bulk.ts';
import type { Request } from '../messages/protocol.ts';
import { prepare } from '../messages/request.ts';
import { open, Retries } from '../pool/pool.ts';
import type { Problem, SolutionsOptions } from '../types/core.ts';

/** Boards of `n` columns each, end to end. */
interface Batch {
  n: number;
  columns: Int32Array;
}

/**
 * Lists every solution in lexicographic order. The search runs only as the iterator is read, and
 * ends when the loop over it does.
 */
export async function* solutions(
  problem: Problem,
  options?: SolutionsOptions,
): AsyncGenerator<number[], void, undefined> {
  const { request, signal } = prepare('solutions', packProblem(problem), options, ['signal']);
  const retries = new Retries();
  let delivered = 0;
  for (;;) {
    const call = open<Batch, null>(after(delivered, request), signal);
    try {
      for (let step = await call.next(); !step.done; step = await call.next()) {
        const { n, columns } = step.value;
        for (let start = 0; start < columns.length; start += n) {
          delivered++;
          retries.reset();
          yield unpack(columns.subarray(start, start + n));
          signal?.throwIfAborted();
        }
      }
      return;
    } catch (error) {
      retries.spendOn(error);
    } finally {
      call.close();
    }
  }
}

/** The order is fixed, so a replacement worker can start at the first board not yet delivered. */
function after(delivered: number, request: Request): Request {
  if (delivered === 0) return request;
  // Go has accepted these options, or nothing would have been delivered.
  const options = request.options as SolutionsOptions | undefined;
  const from = BigInt(options?.from ?? 0) + BigInt(delivered);
  return { ...request, options: { ...options, from } };
}
