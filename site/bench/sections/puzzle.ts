import type { Request, ToWorker } from '../../lib/messages/protocol.ts';
import { atMost, type Bench, type Row } from '../harness.ts';

const N = 12;
const GRADES = ['easy', 'medium', 'hard'];
const PUZZLES = 20;
const LIMIT_MS = 200;

/** The slowest of several puzzles of each grade. Their seeds are fixed, so that runs compare. */
export async function* puzzle(bench: Bench): AsyncIterable<Row> {
  for (const grade of GRADES) {
    const what = `slowest of ${PUZZLES} ${grade} puzzles, n=${N}`;
    yield atMost(what, await bench.median(() => slowest(bench, grade)), LIMIT_MS, 'ms');
  }
}

function slowest(bench: Bench, grade: string): Promise<number> {
  return bench.withApi((page) =>
    page.evaluate(
      async ({ n, grade, puzzles }) => {
        // Puzzles are no part of the public API, so they are asked of the worker that this starts.
        await api.conflicts([0]);
        const worker = spy.workers.findLast(({ terminated }) => !terminated);
        const make = (id: number, request: Request) =>
          new Promise<unknown>((resolve, reject) => {
            spy.onMessage = (message) => {
              if (message.type === 'return') resolve(message.value);
              if (message.type === 'throw') reject(new Error(message.error.message));
            };
            worker?.postMessage({ type: 'call', id, request } satisfies ToWorker);
          });

        let longest = 0;
        for (let seed = 1; seed <= puzzles; seed++) {
          const subject = { n, grade, seed };
          const request = { operation: 'puzzle', subject, options: undefined, pageOptions: [] };
          const started = performance.now();
          const made = await make(-seed, request);
          longest = Math.max(longest, performance.now() - started);
          const { queens, blocked } = made as Record<'queens' | 'blocked', [number, number][]>;
          const solutions = await api.count({ n, queens, blocked }, { workers: 1 });
          if (solutions !== 1n)
            throw new Error(`${grade} puzzle ${seed} has ${solutions} solutions`);
        }
        return longest;
      },
      { n: N, grade, puzzles: PUZZLES },
    ),
  );
}
