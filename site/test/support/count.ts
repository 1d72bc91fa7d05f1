/** Probes for tests of the count page's saves. */
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { FromWorker, ToWorker } from '../../lib/messages/protocol.ts';
import { button } from './page.ts';

declare global {
  /** While it is on, workers do a sliver of each hand four times a second, so no machine ends a count. */
  var braking: boolean;
  /** The first task of each batch that this page has handed to a worker. */
  var firstTasks: number[];
}

export function installBrake(): void {
  const later = setTimeout.bind(globalThis);
  const delayed = new WeakSet<Event>();
  globalThis.braking = true;
  globalThis.firstTasks = [];
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener('message', (event: MessageEvent<FromWorker>) => {
        const { data } = event;
        const isBatch = data.type === 'yield' && 'sum' in Object(data.value);
        if (!braking || !isBatch || delayed.has(event)) return;
        event.stopImmediatePropagation();
        const copy = new MessageEvent('message', { data });
        delayed.add(copy);
        later(() => this.dispatchEvent(copy), 250);
      });
    }

    override postMessage(message: ToWorker): void {
      const { first, end } = Object(message.type === 'resume' && message.value);
      if (message.type === 'resume' && first !== undefined) {
        firstTasks.push(first);
        if (braking) message.value = { first, end: first + Math.ceil((end - first) / 1000) };
      }
      super.postMessage(message);
    }
  };
}

export const total = (page: Page) => page.locator('.total');
export const outcome = (page: Page) => page.locator('.outcome');
export const primary = (page: Page) => page.locator('.actions .primary');
export const saves = (page: Page) => page.getByRole('region', { name: 'Saved counts' });
export const rows = (page: Page) => saves(page).getByRole('listitem');
export const gauge = (page: Page, hasText: string) =>
  page.locator('.gauges div').filter({ hasText }).locator('dd');

/** The count so far in the first saved row, or 0 if there is none. */
export async function savedCount(page: Page): Promise<number> {
  const [text = ''] = await rows(page).allInnerTexts();
  return Number(/([\d,]+) (?:so far|at the last save)/.exec(text)?.[1]?.replaceAll(',', '') ?? 0);
}

/** Counts or resumes until the save has moved on, and returns its count. */
export async function countAWhile(page: Page): Promise<number> {
  await expect(primary(page)).toBeEnabled();
  const before = await savedCount(page);
  await primary(page).click();
  await expect.poll(() => savedCount(page), { intervals: [50] }).toBeGreaterThan(before);
  return savedCount(page);
}

/** Stops, and waits for the last save. The list may show it later. */
export async function stop(page: Page): Promise<void> {
  await button(page, 'Stop').click();
  await expect
    .poll(() => page.evaluate(async () => (await navigator.locks?.query())?.held?.length ?? 0))
    .toBe(0);
}

export function releaseBrake(page: Page): Promise<void> {
  return page.evaluate(() => {
    braking = false;
  });
}

export async function exportFile(page: Page): Promise<{ name: string; text: string }> {
  const downloading = page.waitForEvent('download');
  await button(page, 'Export').click();
  const download = await downloading;
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

export function importFile(page: Page, text: string | Buffer, name = 'count.txt'): Promise<void> {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(text) };
  return page.getByLabel('Import a file').setInputFiles(file);
}

/** Writes to the database as an earlier release, or a fault, would have. */
export function plant(page: Page, values: Record<string, unknown>): Promise<unknown> {
  return page.evaluate(
    (values) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('nqueens.counts.v1', 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore('saves');
        opening.onsuccess = () => {
          const writing = opening.result.transaction('saves', 'readwrite');
          for (const [slot, value] of Object.entries(values)) {
            writing.objectStore('saves').put(value, slot);
          }
          writing.oncomplete = () => resolve(opening.result.close());
        };
      }),
    values,
  );
}

export async function shownCount(page: Page): Promise<number> {
  return Number((await total(page).innerText()).replace(/\D/g, ''));
}
