/** Fixtures and probes for tests of what a visitor sees. */
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import axe from 'axe-core';
import type { FromWorker, ToWorker } from '../../lib/messages/protocol.ts';
import { isSolution } from './boards.ts';

declare global {
  /** Makes the solver as slow as a test needs, by holding back its answers to one call. */
  var gate: { holdNextCall(): void; held(): number; release(): void };
}

function installGate(): void {
  let armed = false;
  // Each worker numbers its own calls.
  let held: { worker: Worker; id: number } | undefined;
  const waiting: (() => void)[] = [];
  globalThis.gate = {
    holdNextCall() {
      armed = true;
    },
    held: () => waiting.length,
    release() {
      held = undefined;
      for (const deliver of waiting.splice(0)) deliver();
    },
  };
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener('message', (event: MessageEvent<FromWorker>) => {
        const { data } = event;
        if (!('id' in data) || this !== held?.worker || data.id !== held.id) return;
        event.stopImmediatePropagation();
        waiting.push(() => this.dispatchEvent(new MessageEvent('message', { data })));
      });
    }

    override postMessage(message: ToWorker): void {
      if (armed && message.type === 'call')
        [armed, held] = [false, { worker: this, id: message.id }];
      super.postMessage(message);
    }
  };
}

/** Tests that fail if the page logs an error, breaks its policy or asks another origin. */
export const test = base.extend({
  async page({ page, baseURL }, use) {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      if (!request.url().startsWith(String(baseURL))) faults.push(request.url());
    });
    await page.addInitScript(installGate);
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** For a script that runs before the page's own, or before its first call. */
export function pretendCores(value: number): void {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value, configurable: true });
}

export const sizeField = (page: Page) => page.getByRole('textbox', { name: 'Board size' });
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

export async function chooseSize(page: Page, size: number | string): Promise<void> {
  await sizeField(page).fill(String(size));
  await sizeField(page).press('Enter');
}

/** The placement as the eye reads it: where each queen's picture lies on the squares. */
export function drawnColumns(board: Locator, n: number): Promise<number[]> {
  return board.evaluate(async (diagram, n) => {
    await Promise.allSettled(diagram.getAnimations({ subtree: true }).map((a) => a.finished));
    const frame = diagram.getBoundingClientRect();
    const columns: number[] = new Array(n).fill(-1);
    for (const queen of diagram.querySelectorAll('.queen')) {
      const { x, y, width, height } = queen.getBoundingClientRect();
      const row = Math.floor(((y + height / 2 - frame.y) / frame.height) * n);
      columns[row] = Math.floor(((x + width / 2 - frame.x) / frame.width) * n);
    }
    return columns;
  }, n);
}

/** Waits for a full board of this size that is no poster, checks it pair by pair, and returns it. */
export async function drawnSolution(scope: Page | Locator, n: number): Promise<number[]> {
  const named = scope.getByRole('img', { name: new RegExp(`^${n} by ${n} board`) });
  const board = named.and(scope.locator(':not(.poster *)'));
  await expect(board.locator('.queen')).toHaveCount(n);
  const columns = await drawnColumns(board, n);
  expect(isSolution(columns, n), `${columns} is a solution`).toBe(true);
  return columns;
}

export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ preload: false })');
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}
