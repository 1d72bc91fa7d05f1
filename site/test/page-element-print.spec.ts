// The element on paper. The tests tagged @full read a real PDF, with poppler-utils.
import { execFileSync } from 'node:child_process';
import { expect, type Page } from '@playwright/test';
import { allReady, host } from './support/host-page.ts';
import { test } from './support/page.ts';

const OUT_OF_SIGHT = '@media screen { hr { margin-bottom: 500vh } }';
const NOT_PRINTED = 'had not loaded when the page was printed';

/** Each with the first and the last text that it prints. */
const MODES = {
  'board n=5 coordinates=a1': ['5', 'e'],
  'figure n=4 only="place dead-end" strategy=backtrack caption=Search': ['1. Place', 'Search'],
  'figure n=4 strategy=backtrack caption=Whole': ['1. Place', 'Whole'],
  'race n=4 step=5': ['Tick 5', 'one tick'],
  'explore n=6': ['0', '4 solutions'],
  'learn n=4 step=3': ['Tries', 'dead end'],
  'play puzzle=nauck coordinates=a1': ['8', 'h'],
  'count n=9': ['352', 'Published'],
  'check text="1 3 2 0"': ['Wrong', '0-based list'],
  'schedule n=12': ['Alternative 1', 'on Lane'],
};
const tag = (attributes: string) => `<n-queens mode=${attributes}></n-queens>`;
const EVERY_MODE = Object.keys(MODES).map(tag).join('');
/** With the one that is in sight. */
const DRAWN = Object.keys(MODES).length + 1;

/** The text of each page. */
async function print(page: Page): Promise<string[]> {
  const input = await page.pdf();
  return execFileSync('pdftotext', ['-', '-'], { input, encoding: 'utf8' })
    .split('\f')
    .slice(0, -1);
}

/** `ready` would load them, so this waits for their events. */
async function openAndWaitForAnswers(page: Page, body: string, count: number, css = '') {
  await page.addInitScript(
    'window.drawn = new Set(); addEventListener("ready", ({ target }) => drawn.add(target))',
  );
  await host(page, body, `${OUT_OF_SIGHT} ${css}`);
  await expect.poll(() => page.evaluate('drawn.size')).toBe(count);
}

test('once one element is drawn, the quick ones out of sight follow', async ({ page }) => {
  const heavy = [
    'board n=10000000',
    'board n=10 strategy=brute-force',
    'count n=20',
    'explore n=20',
    'race n=9 step=999999999',
  ];
  const body = `<n-queens></n-queens><hr><main>${heavy.map(tag).join('')}</main>${EVERY_MODE}`;
  await openAndWaitForAnswers(page, body, DRAWN);
  await expect(page.locator('main .not-printed')).toHaveCount(heavy.length);

  const small = page.locator('main + n-queens');
  await expect(small.locator('.queen')).toHaveCount(5);
  await small.evaluate((element) => element.setAttribute('n', '10000000'));
  await expect(small.locator('.not-printed')).toHaveCount(1);
});

test('on paper it has no controls, and dark text even on a dark page', async ({ page }) => {
  await host(page, EVERY_MODE, 'body { background: #111; color: #eee }');
  await allReady(page.locator('n-queens'));
  await page.emulateMedia({ media: 'print' });
  for (const role of ['button', 'slider', 'combobox', 'checkbox', 'radio', 'switch'] as const) {
    await expect(page.getByRole(role)).toHaveCount(0);
  }
  for (const theme of await page.locator('.theme').all()) {
    await expect(theme).toHaveCSS('color', 'rgb(38, 35, 30)');
    await expect(theme).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  }
});

test('every mode prints whole on one page, though never scrolled to @full', async ({ page }) => {
  // Each starts near the foot of a page, where it would be split.
  const sections = Object.keys(MODES).map((mode) => `<section></section>${tag(mode)}`);
  const css = 'section { break-before: page; height: 85vh } body { background: #111; color: #eee }';
  await openAndWaitForAnswers(page, `<n-queens></n-queens><hr>${sections.join('')}`, DRAWN, css);
  const pages = (await print(page)).slice(1).filter((text) => text.trim());
  expect(pages).toHaveLength(sections.length);
  for (const [index, texts] of Object.values(MODES).entries()) {
    for (const text of texts) expect.soft(pages[index]).toContain(text);
  }
  expect(pages.join()).not.toMatch(
    /Random|Undo|Export|Download|Keys:|Choose a|New luck|Pin queens/,
  );
});

test('printing loads a page on which no element was ever in sight @full', async ({ page }) => {
  const body = `<hr>${tag('explore n=6')}${tag('board n=10000000')}`;
  // Chromium waits only two seconds, which a busy machine may overrun.
  await expect(async () => {
    const requests = await host(page, body, OUT_OF_SIGHT);
    expect(requests.join()).not.toContain('.wasm');
    const text = (await print(page)).join();
    expect(text).toContain('Solution 1');
    expect(text.split(NOT_PRINTED)).toHaveLength(2);
  }).toPass();
});

test('an element whose solver does not come in time says so on paper @full', async ({ page }) => {
  await host(page, `<hr>${tag('schedule')}`, OUT_OF_SIGHT);
  await page.context().route('**/*.wasm', () => {});
  const text = (await print(page)).join();
  expect(text).toContain(NOT_PRINTED);
  expect(text, 'an empty timeline would mislead').not.toContain('Lane');
});
