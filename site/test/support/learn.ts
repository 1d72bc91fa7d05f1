/** Probes for the learn mode, on a page that holds nothing else. */
import { expect, type Locator, type Page } from '@playwright/test';
import type { NQueensElement } from '../../element/index.ts';

export async function openLearn(page: Page, attributes: string, siteUrl = '/'): Promise<Locator> {
  await page.goto(siteUrl);
  await page.locator('main').evaluate((main, attributes) => {
    const host = document.createElement('div');
    host.innerHTML = `<h1>Host</h1><n-queens mode="learn" ${attributes}></n-queens>`;
    main.replaceChildren(host);
  }, attributes);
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
