// mode="learn": the tree, the code, the stack, and how it all looks.
import { expect, type Locator, type Page } from '@playwright/test';
import type { ToWorker } from '../lib/messages/protocol.ts';
import { test as apiTest } from './support/api.ts';
import {
  expectCounters,
  illegible,
  openLearn,
  ready,
  scrubber,
  sentence,
  setAttribute,
} from './support/learn.ts';
import { button, expectAccessible, test } from './support/page.ts';
import { openCalls } from './support/spy.ts';

/** For a page whose workers the spy watches. */
async function openSpied(page: Page, n: number): Promise<Locator> {
  await page.evaluate(async (n) => {
    document.body = document.createElement('body');
    document.body.innerHTML = `<n-queens mode="learn" n="${n}"></n-queens>`;
    await import(new URL('nqueens-element.js', location.href).href);
  }, n);
  const element = page.locator('n-queens');
  await ready(element);
  return element;
}

test('the tree folds, zooms, pans, and goes to a clicked node', async ({ page }) => {
  await openLearn(page, 'step="982" panes="tree"');
  const nodes = page.locator('.window .node');
  const firstBox = async () => (await nodes.first().boundingBox()) as DOMRect;
  await expect(nodes.first()).toBeVisible();
  expect(await nodes.count()).toBeLessThan(60);
  await button(page, 'Unfold finished branches').click();
  await expect(nodes).toHaveCount(113);
  const before = await firstBox();
  await button(page, 'Zoom out').click();
  const zoomed = await firstBox();
  expect(zoomed.width).toBeLessThan(before.width);
  const window = (await page.locator('.window').boundingBox()) as DOMRect;
  await page.mouse.move(window.x + 200, window.y + 20);
  await page.mouse.down();
  await page.mouse.move(window.x + 240, window.y + 20);
  await page.mouse.up();
  await page.keyboard.press('Shift+ArrowLeft');
  expect((await firstBox()).x).toBeCloseTo(zoomed.x + 100, 0);
  await expectCounters(page, 876, 113, 105, 1);

  await setAttribute(page.locator('n-queens'), 'n', '4');
  await expect(nodes).toHaveCount(16);
  const { x, y, width, height } = await firstBox();
  await page.mouse.click(x + width / 2, y + 1.4 * height);
  await expect(nodes).toHaveCount(13);
  await page.locator('.window .solution').first().click({ force: true });
  await expectCounters(page, 26, 8, 4, 1);
});

test('the panes and the listing follow their attributes, and the code copies', async ({ page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.install({ time: '2030-01-01' });
  const element = await openLearn(page, 'n="6" step="2" panes="code" listing="java"');
  await expect(page.locator('.panes > *')).toHaveCount(1);
  await expect(page.locator('.lit').first()).toBeInViewport();
  await setAttribute(element, 'listing', 'python');
  await expect(scrubber(page)).toBeEnabled();
  await page.clock.pauseAt('2030-01-02');
  await button(page, 'Copy').click();
  await expect(button(page, 'Copied')).toBeVisible();
  await page.clock.resume();
  await expect(button(page, 'Copy')).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain('def place(row):');
  expect(copied).toBe(`${(await page.locator('.line').allTextContents()).join('\n')}\n`);
  await setAttribute(element, 'panes', 'tree board');
  await expect(page.locator('.window .node')).toHaveCount(1);
  await expect(page.locator('.line')).toHaveCount(0);
});

test('in forced colours, only the lit line has a bar', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await openLearn(page, 'n="4" step="1" panes="code"');
  const bar = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((line) => getComputedStyle(line).borderLeftColor);
  expect(await bar('.lit')).not.toBe(await bar('.line:not(.lit)'));
});

apiTest('a seek asks the worker once for its steps and once for its tree', async ({ page }) => {
  const element = await openSpied(page, 9);
  await expect(scrubber(page)).toBeEnabled();
  const questions = () =>
    page.evaluate(
      () => spy.workers.flatMap((w) => w.sent).filter((m) => m.type === 'resume').length,
    );
  const before = await questions();
  await setAttribute(element, 'step', '50000');
  expect((await questions()) - before).toBe(2);
  await expect(page.locator('.window .standing')).toHaveCount(await page.locator('.queen').count());
});

test('a fitted tree of n=8 is whole and legible, and says what it leaves out', async ({ page }) => {
  const element = await openLearn(page, 'step="982"');
  await button(page, 'Fit the whole tree').click();
  const numbers = page.locator('.window .node text');
  const caption = page.locator('.tree-caption');
  await expect(caption).toContainText(`Left out: ${876 - 113} cuts`);
  await expect(numbers).toHaveCount(113);

  await setAttribute(element, 'step', '17868');
  await expect(caption).toHaveText('Left out: 13,664 cuts, and any number that has no room.');
  await expect(page.locator('.window .solution')).toHaveCount(92);
  await expect(page.locator('.level text:first-child')).toHaveCount(8);
  await expect(page.locator('.legend')).toContainText('dead end');
  const edges = await page.locator('.thin-edge').getAttribute('d');
  expect(edges?.match(/M/g)).toHaveLength(2056);
  expect(await illegible(page.locator('.window'))).toEqual([]);

  const fitted = await numbers.count();
  for (let i = 0; i < 4; i++) await button(page, 'Zoom in').click();
  expect(await numbers.count(), 'zooming makes room for numbers').toBeGreaterThan(fitted);
  await button(page, 'Follow the search').click();
  await expect(page.locator('.window .strip').first()).toBeAttached();
  await button(page, 'Fit the whole tree').click();
  await page.locator('.window .solution').first().click({ force: true });
  await expectCounters(page, 876, 113, 105, 1);
});

test('a fitted tree that is too large counts the queens that it folds away', async ({ page }) => {
  const element = await openLearn(page, 'n="5" step="999999"');
  // The pane's buttons must act on the new search.
  await setAttribute(element, 'n', '9');
  await button(page, 'Fit the whole tree').click();
  // Of the 8,393 queens of n=9, 9 stand in the first row, and 9 × 9 − 9 − 2 × 8 in the second.
  await expect(page.locator('.tree-caption')).toContainText('8,328 folded queens');
});

// Step 7 of n=4 tries the third square of the third row, under queens in the first and third columns.
for (const { name, attributes, head, rows, note } of [
  {
    name: 'Python counts from 0, beside a board from 1',
    attributes: 'listing="python" coordinates="1"',
    head: 'column | row + column | row - column + N',
    rows: ['place(row=0) 0 0 4', 'place(row=1) 2 3 3', 'place(row=2) 2 4 4'],
    note: 'The program counts from 0, the board from 1.',
  },
  {
    name: 'Go agrees with a board from 0',
    attributes: 'listing="go" coordinates="0" order="columns"',
    head: 'row | row + column | row - column + N',
    rows: ['place(column=0) 0 0 4', 'place(column=1) 2 3 5', 'place(column=2) 2 4 4'],
  },
  {
    name: 'Java says where it starts on a chess board',
    attributes: 'listing="java" coordinates="a1"',
    head: 'column | row + column | row - column + N',
    rows: ['place(row=0) 0 0 4', 'place(row=1) 2 3 3', 'place(row=2) 2 4 4'],
    note: 'The program’s row 0, column 0 is a4.',
  },
  {
    name: 'pseudocode counts as the board does, and has no diagonals',
    attributes: 'coordinates="1"',
    head: 'column',
    rows: ['place(row=1) 1', 'place(row=2) 3', 'place(row=3) 3'],
  },
  {
    name: 'with no listing, the numbers are the board’s',
    attributes: 'listing="python" coordinates="a1" panes="board stack"',
    head: 'column | row + column | row − column',
    rows: ['place(row=4) a 5 3', 'place(row=3) c 6 0', 'place(row=2) c 5 −1'],
  },
  {
    name: 'the call for a given queen has no loop variable',
    attributes: 'listing="cpp" queens="0,1" step="1"',
    head: 'column | row + column | row - column + N',
    rows: ['place(row=0) given – –', 'place(row=1) 0 1 5'],
  },
]) {
  test(`the stack: ${name}`, async ({ page }) => {
    await openLearn(page, `${attributes} n="4" step="7"`);
    await expect(page.getByRole('columnheader')).toHaveText(['call', ...head.split(' | ')]);
    await expect(page.locator('tbody tr')).toHaveText(rows, { useInnerText: true });
    await expect(page.locator('.stack-note')).toHaveText(note ? [note] : []);
  });
}

for (const [colorScheme, width, lang] of [
  ['light', 1280, 'en'],
  ['dark', 320, 'es'],
] as const) {
  test(`is accessible and holds still: ${colorScheme}, ${width} px, ${lang}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const element = await openLearn(page, `n="4" lang="${lang}" listing="go" labels="sum"`);
    const boxes = () =>
      page
        .locator('.controls, .board-pane, .pane, .window, .settings')
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    const atStart = await boxes();
    for (const step of [0, 2, 9, 31, 32, 78]) {
      await setAttribute(element, 'step', String(step));
      expect(await boxes()).toEqual(atStart);
      const hidden = await sentence(page).evaluate((p) => p.scrollHeight - p.clientHeight);
      expect(hidden, `the sentence of step ${step} fits`).toBe(0);
    }
    await expect(sentence(page)).toContainText(lang === 'es' ? 'con 2 soluciones' : '2 solutions');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      width,
    );
    await expectAccessible(page);
  });
}

apiTest('a removed element stops its search', async ({ page }) => {
  await openSpied(page, 32);
  // The worker never hears the question, so no machine is quick enough to end the search.
  await page.evaluate(() => {
    for (const worker of spy.workers) {
      const post = worker.postMessage.bind(worker);
      worker.postMessage = (message: ToWorker) => message.type === 'resume' || post(message);
    }
  });
  await button(page, 'Next solution').click();
  await expect(sentence(page)).toContainText('Running ahead');
  expect(await openCalls(page)).toBe(1);
  await page.locator('n-queens').evaluate((element) => element.remove());
  await expect.poll(() => openCalls(page)).toBe(0);
});
