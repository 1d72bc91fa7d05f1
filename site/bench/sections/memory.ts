import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import {
  atMost,
  type Bench,
  checkCount,
  quantity,
  type Row,
  USUAL_N,
  workerMegabytes,
} from '../harness.ts';

const HUGE_N = 10_000_000;
const ITERATORS = 1000;
/** The pool lets a swollen worker go after three seconds, and the browser takes two more. */
const RELEASE_MS = 7000;

/** The peak memory of a count, and what a page keeps after its calls. */
export async function* memory(bench: Bench): AsyncIterable<Row> {
  const n = USUAL_N;
  const megabytes = await bench.withApi(async (page) => {
    checkCount('Chromium', n, await page.evaluate((n) => api.count(n, { workers: 1 }), n));
    return workerMegabytes(page);
  });
  yield atMost(`wasm memory of a worker, n=${n}`, megabytes, 64, 'MB');

  const { atEnd, later } = await bench.withApi((page) => growthOfHugeCheck(bench, page));
  yield { what: 'growth of the page in a `check`, n=10^7', measured: quantity(atEnd, 'MB') };
  yield atMost(`what is left of it ${RELEASE_MS / 1000} s later`, later, 100, 'MB');

  const what = `wasm memory after ${ITERATORS.toLocaleString('en')} dropped iterators`;
  yield atMost(what, await bench.withApi(afterDroppedIterators), 64, 'MB');
}

async function growthOfHugeCheck(bench: Bench, page: Page) {
  await page.evaluate(() => api.check('1 3 0 2'));
  const before = await residentMegabytes(bench);
  await page.evaluate(async (n) => {
    const board = (await api.solve(n)) ?? [];
    if (!(await api.check(await api.format(board, 'list'))).ok)
      throw new Error('it is no solution');
    // The spy would keep the board and its text.
    for (const worker of spy.workers) worker.sent = [];
  }, HUGE_N);
  const atEnd = (await residentMegabytes(bench)) - before;
  await page.waitForTimeout(RELEASE_MS);
  await page.requestGC();
  await page.waitForTimeout(1000);
  return { atEnd, later: (await residentMegabytes(bench)) - before };
}

/** Of the browser's renderers, which hold the pages and their workers. */
async function residentMegabytes({ browser }: Bench): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return sizes.split('\n').reduce((sum, kibibytes) => sum + (Number(kibibytes) * 1024) / 1e6, 0);
}

async function afterDroppedIterators(page: Page): Promise<number> {
  const perRound = 20;
  for (let dropped = 0; dropped < ITERATORS; dropped += perRound) {
    await page.evaluate(async (iterators) => {
      for (let i = 0; i < iterators; i++) await api.trace(8).next();
    }, perRound);
    await page.requestGC();
  }
  return workerMegabytes(page);
}
