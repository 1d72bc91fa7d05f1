/** Probes for the learn mode, on a page that holds nothing else. */
import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import type { NQueensElement } from '../../element/index.ts';
import { CONTENT_SECURITY_POLICY } from '../../scripts/server.ts';

export async function openLearn(page: Page, attributes: string): Promise<Locator> {
  const css = ':root { color-scheme: light dark; background: Canvas }';
  await page.route('**/host.css', (route) => route.fulfill({ contentType: 'text/css', body: css }));
  await page.route('**/host.html', (route) =>
    route.fulfill({
      headers: { 'Content-Security-Policy': CONTENT_SECURITY_POLICY },
      contentType: 'text/html; charset=utf-8',
      body: `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">
        <link rel="stylesheet" href="host.css">
        <script type="module" src="nqueens-element.js"></script>
        <main><h1>Host</h1><n-queens mode="learn" ${attributes}></n-queens></main>`,
    }),
  );
  await page.goto('host.html');
  await page.evaluate(() => customElements.whenDefined('n-queens').then(() => {}));
  const element = page.locator('n-queens');
  await ready(element);
  return element;
}

export const ready = (element: Locator) => element.evaluate((e: NQueensElement) => e.ready);

export async function setAttribute(element: Locator, name: string, value: string): Promise<void> {
  await element.evaluate((e, { name, value }) => e.setAttribute(name, value), { name, value });
  await ready(element);
}

export const sentence = (page: Page) => page.locator('.sentence');
export const scrubber = (page: Page) => page.getByRole('slider', { name: 'Step', exact: true });

/** Tries, placements, backtracks and solutions. */
export function expectCounters(page: Page, ...counts: number[]): Promise<void> {
  return expect(page.locator('.counters dd')).toHaveText(counts.map((c) => c.toLocaleString('en')));
}

export async function download(page: Page, name: string) {
  const pressed = page.getByRole('button', { name }).click();
  const [file] = await Promise.all([page.waitForEvent('download'), pressed]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

/** The texts of a picture that are drawn under 10 px high, outside it, or on top of another. */
export function illegible(picture: Locator): Promise<string[]> {
  return picture.evaluate((picture) => {
    const frame = picture.getBoundingClientRect();
    const texts = [...picture.querySelectorAll('text')]
      .filter(({ textContent }) => textContent)
      .map((text) => ({ words: String(text.textContent), box: text.getBoundingClientRect() }));
    const overlap = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    const outside = ({ left, right, top, bottom }: DOMRect) =>
      left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom;
    return texts
      .filter(
        ({ box }) =>
          box.height < 10 ||
          outside(box) ||
          texts.some((other) => other.box !== box && overlap(box, other.box)),
      )
      .map(({ words }) => words);
  });
}
