import { isSolution } from '../../test/support/boards.ts';
import { atMost, type Bench, checkCount, quantity, type Row } from '../harness.ts';

/** OEIS A002562. */
const DISTINCT = { n: 17, published: 11_977_939n };
const LATE = { n: 16, from: 14_000_000 };

/** What symmetry and order cost, each against the plain count on one worker. */
export async function* order(bench: Bench): AsyncIterable<Row> {
  const [plain = 0, distinct = 0] = await bench.medians(
    () => timeCount(bench, DISTINCT.n, false),
    () => timeCount(bench, DISTINCT.n, true),
  );
  yield { what: `distinct count, n=${DISTINCT.n}`, measured: quantity(distinct, 'ms') };
  yield atMost('that against the plain count', distinct / plain, 1.1, '× the time');

  const [counting = 0, seeking = 0] = await bench.medians(
    () => timeCount(bench, LATE.n, false),
    () => timeLateStart(bench),
  );
  const what = `first board of \`solutions(${LATE.n}, {from: ${LATE.from}})\``;
  yield { what, measured: quantity(seeking, 'ms') };
  yield atMost(`that against \`count(${LATE.n})\``, seeking / counting, 4, '× the time');
}

function timeCount(bench: Bench, n: number, distinct: boolean): Promise<number> {
  return bench.withApi(async (page) => {
    const { found, elapsed } = await page.evaluate(
      async ({ n, distinct }) => {
        await api.solve(8);
        const started = performance.now();
        const found = await api.count(n, { distinct, workers: 1 });
        return { found, elapsed: performance.now() - started };
      },
      { n, distinct },
    );
    if (!distinct) checkCount('Chromium', n, found);
    else if (found !== DISTINCT.published) throw new Error(`${found} classes at n=${n} is wrong`);
    return elapsed;
  });
}

function timeLateStart(bench: Bench): Promise<number> {
  return bench.withApi(async (page) => {
    const { board, elapsed } = await page.evaluate(async ({ n, from }) => {
      await api.solve(8);
      const started = performance.now();
      const { value: board } = await api.solutions(n, { from }).next();
      return { board, elapsed: performance.now() - started };
    }, LATE);
    if (!board || !isSolution(board, LATE.n)) throw new Error(`the list began with ${board}`);
    return elapsed;
  });
}
