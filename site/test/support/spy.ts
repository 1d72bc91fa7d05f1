/** Lets tests and benchmarks watch the pool from inside the page, without the pool's help. */
import type { Page } from '@playwright/test';
import type { Range } from '../../lib/counting/tally.ts';
import type * as Api from '../../lib/index.ts';
import type { FromWorker, ToWorker } from '../../lib/messages/protocol.ts';

export interface SpiedWorker extends Worker {
  terminated: boolean;
  /** The calls that a living worker was sent, and has not yet answered for the last time. */
  openCalls: Set<number>;
  sent: ToWorker[];
}

export interface Spy {
  workers: SpiedWorker[];
  /** Sees each message from a worker before the pool does, and may change it. */
  onMessage?(message: FromWorker, worker: SpiedWorker): void;
  /** The most tasks that a worker gets at once, so that a count has many steps on any machine. */
  largestHand?: number;
  /** Resolves when no living worker has an open call. */
  idle(): Promise<void>;
}

declare global {
  /** These exist in a page that `openApi` has opened. */
  var api: typeof Api;
  var spy: Spy;
}

/** Opens a page that has imported the `nqueens.js` under `siteUrl`, and nothing else. */
export async function openApi(page: Page, siteUrl: string): Promise<void> {
  // Any document will do that has the site's origin and policy, and runs no script of its own.
  await page.goto(new URL('THIRD-PARTY-NOTICES.txt', siteUrl).href);
  await page.evaluate(installSpy);
  await page.evaluate(async (url) => {
    globalThis.api = await import(url);
  }, new URL('nqueens.js', siteUrl).href);
}

/** How many calls are open on all the workers together. */
export function openCalls(page: Page): Promise<number> {
  return page.evaluate(() => spy.workers.flatMap((worker) => [...worker.openCalls]).length);
}

/** How many calls of one operation are open on each worker. */
export function openCallsOf(page: Page, operation: string): Promise<number[]> {
  return page.evaluate(
    (operation) =>
      spy.workers.map(
        ({ sent, openCalls }) =>
          sent.filter(
            (m) => m.type === 'call' && m.request.operation === operation && openCalls.has(m.id),
          ).length,
      ),
    operation,
  );
}

/** Runs in the page, before it starts any worker. */
export function installSpy(): void {
  const waiting: (() => void)[] = [];
  const wakeIfIdle = () => {
    if (spy.workers.some((worker) => worker.openCalls.size > 0)) return;
    for (const wake of waiting.splice(0)) wake();
  };
  globalThis.spy = {
    workers: [],
    idle: () =>
      new Promise((resolve) => {
        waiting.push(resolve);
        wakeIfIdle();
      }),
  };
  globalThis.Worker = class extends Worker implements SpiedWorker {
    terminated = false;
    openCalls = new Set<number>();
    sent: ToWorker[] = [];

    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      spy.workers.push(this);
      this.addEventListener('message', ({ data }: MessageEvent<FromWorker>) => {
        if (data.type === 'return' || data.type === 'throw') this.openCalls.delete(data.id);
        spy.onMessage?.(data, this);
        wakeIfIdle();
      });
    }

    override postMessage(message: ToWorker): void {
      if (message.type === 'resume' && spy.largestHand) {
        const { first, end } = message.value as Range;
        message.value = { first, end: Math.min(end, first + spy.largestHand) };
      }
      this.sent.push(message);
      if (message.type === 'call') this.openCalls.add(message.id);
      super.postMessage(message);
    }

    override terminate(): void {
      this.terminated = true;
      this.openCalls.clear();
      super.terminate();
      wakeIfIdle();
    }
  };
}
