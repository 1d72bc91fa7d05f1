import { open, Retries } from './pool.ts';
import { prepare } from './request.ts';
import type { Problem, SolutionsOptions } from './types.ts';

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
  const { request, signal } = prepare('solutions', problem, options, ['signal']);
  const retries = new Retries();
  let delivered = 0;
  for (;;) {
    const call = open<Batch, null>(request, signal);
    try {
      // The order is fixed, so a replacement worker can start again and skip what was delivered.
      let skip = delivered;
      for (let step = await call.next(); !step.done; step = await call.next()) {
        const { n, columns } = step.value;
        for (let start = 0; start < columns.length; start += n) {
          if (skip-- > 0) continue;
          delivered++;
          retries.reset();
          yield Array.from(columns.subarray(start, start + n));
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
