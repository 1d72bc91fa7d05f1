import { isSolution, PUBLISHED_COUNTS } from '../../test/support/boards.ts';
import { atMost, type Bench, ENDLESS_N, quantity, type Row } from '../harness.ts';

const CALLS = 10_000;
const RANDOM_N = 10;
/** Long enough for every worker to start and fill up. */
const FILL_MS = 1000;

/** Many calls at once, each burst on a fresh page. */
export async function* burst(bench: Bench): AsyncIterable<Row> {
  const many = CALLS.toLocaleString('en');
  const [whole = 0, tenth = 0] = await bench.medians(
    () => timeRandoms(bench, CALLS),
    () => timeRandoms(bench, CALLS / 10),
  );
  yield { what: `${many} overlapping \`random(${RANDOM_N})\``, measured: quantity(whole, 'ms') };
  yield atMost('the same against a tenth as many', whole / tenth, 10, '× the time');
  const counts = await bench.median(() => timeCounts(bench));
  yield { what: `${many} overlapping \`count(8)\``, measured: quantity(counts, 'ms') };
  for (const call of ['random', 'count'] as const) {
    const wait = await bench.median(() => timeSolveBehind(bench, call));
    yield atMost(`\`solve(8)\` behind ${many} \`${call}(${ENDLESS_N})\``, wait, 100, 'ms');
  }
}

async function timeRandoms(bench: Bench, length: number): Promise<number> {
  const { boards, elapsed } = await bench.withApi((page) =>
    page.evaluate(
      async ({ n, length }) => {
        const started = performance.now();
        const calls = Array.from({ length }, (_, seed) => api.random(n, { seed }));
        return { boards: await Promise.all(calls), elapsed: performance.now() - started };
      },
      { n: RANDOM_N, length },
    ),
  );
  if (!boards.every((board) => board && isSolution(board, RANDOM_N))) {
    throw new Error('a random board of the burst is no solution');
  }
  return elapsed;
}

async function timeCounts(bench: Bench): Promise<number> {
  const { counts, elapsed } = await bench.withApi((page) =>
    page.evaluate(async (length) => {
      const started = performance.now();
      const counts = await Promise.all(Array.from({ length }, () => api.count(8)));
      return { counts, elapsed: performance.now() - started };
    }, CALLS),
  );
  if (counts.some((count) => count !== PUBLISHED_COUNTS[8])) {
    throw new Error('a count of the burst is wrong');
  }
  return elapsed;
}

function timeSolveBehind(bench: Bench, call: 'random' | 'count'): Promise<number> {
  return bench.withApi((page) =>
    page.evaluate(
      async ({ call, n, calls, fillMs }) => {
        for (let i = 0; i < calls; i++) api[call](n);
        await new Promise((resolve) => setTimeout(resolve, fillMs));
        const started = performance.now();
        await api.solve(8);
        return performance.now() - started;
      },
      { call, n: ENDLESS_N, calls: CALLS, fillMs: FILL_MS },
    ),
  );
}
