import { gzipSync } from 'node:zlib';
import { serve } from '../../scripts/server.ts';
import { isSolution } from '../../test/support/boards.ts';
import { openApi } from '../../test/support/spy.ts';
import { atMost, type Bench, type Row } from '../harness.ts';

/** What a first visit costs. */
export async function* loading(bench: Bench): AsyncIterable<Row> {
  const bytes = await firstSolveBytes(bench);
  yield atMost('all that the first `solve(8)` downloads, gzipped', bytes / 1000, 900, 'KB');
  const elapsed = await bench.median(() => timeFirstBoard(bench));
  yield atMost('first board, from navigation on loopback', elapsed, 300, 'ms');
}

async function firstSolveBytes(bench: Bench): Promise<number> {
  let bytes = 0;
  const server = await serve({
    intercept(path, { body }) {
      if (/\.(js|wasm)$/.test(path)) bytes += gzipSync(body).length;
    },
  });
  try {
    const board = await bench.withPage(async (page) => {
      await openApi(page, server.url);
      return page.evaluate(() => api.solve(8));
    });
    if (!board || !isSolution(board, 8)) throw new Error(`solve(8) gave ${board}`);
    return bytes;
  } finally {
    await server.close();
  }
}

/** Until the first frame that has queens in it, by the page's own clock. */
function timeFirstBoard(bench: Bench): Promise<number> {
  return bench.withPage(async (page) => {
    await page.addInitScript(() => {
      const look = () => {
        const drawn = document.querySelector('n-queens')?.shadowRoot?.querySelector('.queen');
        if (drawn) performance.mark('first board');
        else requestAnimationFrame(look);
      };
      look();
    });
    await page.goto(bench.siteUrl);
    const mark = await page.waitForFunction(
      () => performance.getEntriesByName('first board')[0]?.startTime,
      undefined,
      { polling: 500 },
    );
    return Number(await mark.jsonValue());
  });
}
