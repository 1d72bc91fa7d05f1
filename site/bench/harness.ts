/** What the sections share: the browser, the settings, and ways to measure and report. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { PUBLISHED_COUNTS } from '../test/support/boards.ts';
import { openApi } from '../test/support/spy.ts';

export interface Row {
  what: string;
  measured: string;
  /** Absent from a row that is only for information. */
  target?: { text: string; met: boolean };
}

export type Section = (bench: Bench) => AsyncIterable<Row>;

/** A size whose count outlasts any measurement that ends by stopping it. */
export const ENDLESS_N = 20;

/** The size of the rows that count only one. */
export const USUAL_N = 18;

const SETTLE_MS = 1000;

export class Bench {
  /** The sizes to count. */
  readonly sizes = (process.env.SIZES || '17 18 19').split(/[ ,]+/).map(Number);
  readonly runs = Number(process.env.RUNS || 5);
  readonly baseline = process.env.BASELINE || undefined;
  readonly localBaseline = process.env.LOCAL_BASELINE || undefined;
  readonly linesBaseline = process.env.LINES_BASELINE || undefined;

  constructor(
    readonly browser: Browser,
    readonly siteUrl: string,
  ) {}

  /** Lends a blank page with an empty cache. */
  async withPage<T>(use: (page: Page) => Promise<T>): Promise<T> {
    const page = await this.browser.newPage();
    try {
      // tsx wraps named functions in this helper, also those that are sent to the page.
      await page.addInitScript('globalThis.__name = (f) => f');
      // Chromium is busy with a new window's own parts for a while, which a visitor's is not.
      await page.waitForTimeout(SETTLE_MS);
      return await use(page);
    } finally {
      await page.close();
    }
  }

  /** Lends a page that has the globals `api` and `spy`, and no worker yet. */
  withApi<T>(use: (page: Page) => Promise<T>): Promise<T> {
    return this.withPage(async (page) => {
      await openApi(page, this.siteUrl);
      return use(page);
    });
  }

  /** The median of each measurement. They take turns, so that a noisy minute hits them alike. */
  async medians(...measurements: (() => Promise<number> | number)[]): Promise<number[]> {
    const samples = measurements.map((measure) => ({ measure, values: [] as number[] }));
    for (let run = 0; run < this.runs; run++) {
      for (const { measure, values } of samples) values.push(await measure());
    }
    return samples.map(({ values }) => median(values));
  }

  async median(measure: () => Promise<number>): Promise<number> {
    return Number(...(await this.medians(measure)));
  }
}

/** Lends an empty folder. */
export async function withFolder<T>(use: (folder: string) => T | Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'nqueens-bench-'));
  try {
    return await use(folder);
  } finally {
    // A browser's helper processes may still be writing there.
    rmSync(folder, { recursive: true, maxRetries: 10 });
  }
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (Number(sorted[(sorted.length - 1) >> 1]) + Number(sorted[sorted.length >> 1])) / 2;
}

export function checkCount(who: string, n: number, count: bigint): void {
  if (count !== PUBLISHED_COUNTS[n]) {
    throw new Error(
      `${who} counted ${count} at n=${n}; the published count is ${PUBLISHED_COUNTS[n]}`,
    );
  }
}

/** The milliseconds that a native program takes to print the count for n. */
export function timeProgram(program: string, n: number, ...before: string[]): number {
  const started = performance.now();
  const output = execFileSync(program, [...before, String(n)], { encoding: 'utf8' });
  const elapsed = performance.now() - started;
  checkCount(program, n, BigInt(output));
  return elapsed;
}

/** Each sample is a page's first count, with the wasm loaded but the kernels not yet optimised. */
export function timeCount(bench: Bench, n: number, workers: number): Promise<number> {
  return bench.withApi(async (page) => {
    const { found, elapsed } = await page.evaluate(
      async ({ n, workers }) => {
        await api.solve(8);
        const started = performance.now();
        const found = await api.count(n, { workers });
        return { found, elapsed: performance.now() - started };
      },
      { n, workers },
    );
    checkCount('Chromium', n, found);
    return elapsed;
  });
}

/** Wasm memory never shrinks, so its size after a call is that call's peak. */
export function workerMegabytes(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const worker = spy.workers.find(({ terminated }) => !terminated);
        if (!worker) throw new Error('the pool has let every worker go');
        spy.onMessage = (message) => {
          if (message.type === 'pong') resolve(message.memoryBytes / 1e6);
        };
        worker.postMessage({ type: 'ping' });
      }),
  );
}

export function quantity(value: number, unit: string): string {
  return `${value.toLocaleString('en', { maximumSignificantDigits: value < 1000 ? 3 : 4 })} ${unit}`;
}

export function atMost(what: string, value: number, limit: number, unit: string): Row {
  const target = { text: `at most ${limit} ${unit}`, met: value <= limit };
  return { what, measured: quantity(value, unit), target };
}

export function atLeast(what: string, value: number, limit: number, unit: string): Row {
  const target = { text: `at least ${limit} ${unit}`, met: value >= limit };
  return { what, measured: quantity(value, unit), target };
}
