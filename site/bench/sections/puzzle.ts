import type { Grade } from '../../lib/index.ts';
import { atMost, type Bench, type Row } from '../harness.ts';

const N = 12;
const GRADES: Grade[] = ['easy', 'medium', 'hard'];
const PUZZLES = 20;
const LIMIT_MS = 200;

/** The slowest of several puzzles of each grade. Their seeds are fixed, so that runs compare. */
export async function* puzzle(bench: Bench): AsyncIterable<Row> {
  for (const grade of GRADES) {
    const what = `slowest of ${PUZZLES} ${grade} puzzles, n=${N}`;
    yield atMost(what, await bench.median(() => slowest(bench, grade)), LIMIT_MS, 'ms');
  }
}

function slowest(bench: Bench, grade: Grade): Promise<number> {
  return bench.withApi((page) =>
    page.evaluate(
      async ({ n, grade, puzzles }) => {
        await api.conflicts([0]); // loads the second wasm file
        let longest = 0;
        for (let seed = 1; seed <= puzzles; seed++) {
          const started = performance.now();
          const { problem } = await api.puzzle(n, { grade, seed });
          longest = Math.max(longest, performance.now() - started);
          const solutions = await api.count(problem, { workers: 1 });
          if (solutions !== 1n)
            throw new Error(`${grade} puzzle ${seed} has ${solutions} solutions`);
        }
        return longest;
      },
      { n: N, grade, puzzles: PUZZLES },
    ),
  );
}
