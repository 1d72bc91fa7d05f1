import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { serve } from '../../scripts/server.ts';
import { isSolution } from '../../test/support/boards.ts';
import { openApi } from '../../test/support/spy.ts';
import { atMost, type Bench, quantity, type Row } from '../harness.ts';

/** Lighthouse's slow mobile connection. */
const SLOW = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

const ONE_WORD = 'one-word.html';

/** What a first visit costs. */
export async function* loading(bench: Bench): AsyncIterable<Row> {
  const bytes = await firstSolveBytes(bench);
  yield atMost('all that the first `solve(8)` downloads, gzipped', bytes / 1000, 900, 'KB');
  yield* firstBoard(bench);
}

async function* firstBoard(bench: Bench): AsyncIterable<Row> {
  const server = await compressingServer();
  const visit =
    (path: string, measure: (page: Page) => Promise<number>, slow = false) =>
    () =>
      bench.withPage(async (page) => {
        if (slow)
          await (await page.context().newCDPSession(page)).send(
            'Network.emulateNetworkConditions',
            SLOW,
          );
        await page.goto(server.url + path, { waitUntil: 'commit' });
        return measure(page);
      });
  try {
    const [word = 0, board = 0, slow = 0, press = 0, slowPress = 0] = await bench.medians(
      visit(ONE_WORD, firstPaint),
      visit('', boardPainted),
      visit('', boardPainted, true),
      visit('', pressAnswered),
      visit('', pressAnswered, true),
    );
    yield { what: 'a page of one word, on loopback', measured: quantity(word, 'ms') };
    yield atMost('first board, against that page', board / word, 1.5, '×');
    yield atMost('first board, at 1.6 Mbit/s and 150 ms', slow, 1500, 'ms');
    yield {
      what: 'a press on that board is answered, on loopback',
      measured: quantity(press, 'ms'),
    };
    yield { what: 'the same at 1.6 Mbit/s', measured: quantity(slowPress, 'ms') };
  } finally {
    await server.close();
  }
}

/** Compresses each file once, as a static host does. */
function compressingServer() {
  const packed = new Map<string, Buffer>();
  return serve({
    intercept(path, reply) {
      if (path === ONE_WORD) Object.assign(reply, { status: 200, body: '<!doctype html>Queens' });
      if (!packed.has(path)) packed.set(path, gzipSync(reply.body));
      reply.body = packed.get(path) as Buffer;
      reply.headers['Content-Encoding'] = 'gzip';
    },
  });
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

/** By the page's own clock, from the navigation. */
function firstPaint(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        new PerformanceObserver((list) => {
          const [paint] = list.getEntriesByName('first-contentful-paint');
          if (paint) resolve(paint.startTime);
        }).observe({ type: 'paint', buffered: true });
      }),
  );
}

/** The board is in the HTML, so it is in the first paint if that came after the HTML was parsed. */
async function boardPainted(page: Page): Promise<number> {
  const painted = await firstPaint(page);
  const parsed = await page.evaluate(
    () =>
      (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming).domInteractive,
  );
  if (!parsed || parsed > painted) throw new Error('the first paint came before the whole page');
  return painted;
}

/** Presses the corner as soon as there is a board, and waits for the count of what is left. */
async function pressAnswered(page: Page): Promise<number> {
  await firstPaint(page);
  const corner = await page.evaluate(() => {
    const element = document.querySelector('n-queens');
    const board =
      element?.querySelector('.diagram') ?? element?.shadowRoot?.querySelector('.diagram');
    return board?.getBoundingClientRect().toJSON() as DOMRect | undefined;
  });
  if (!corner) throw new Error('there is no board to press');
  await page.mouse.click(corner.x + 10, corner.y + 10);
  await page.getByText('Solution 1 of 4').waitFor();
  return page.evaluate(() => performance.now());
}
