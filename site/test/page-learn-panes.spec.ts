// mode="learn": the tree, the code, the files, and how it all looks.
import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import type { ToWorker } from '../lib/messages/protocol.ts';
import { test as apiTest } from './support/api.ts';
import {
  expectCounters,
  openLearn,
  ready,
  scrubber,
  sentence,
  setAttribute,
} from './support/learn.ts';
import { button, expectAccessible, test } from './support/page.ts';
import { openCalls } from './support/spy.ts';

async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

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
  await button(page, 'Fit the whole tree').click();
  expect((await firstBox()).width).toBeLessThan(before.width);
  await button(page, 'Zoom in').click();
  const zoomed = await firstBox();
  await page.mouse.move(zoomed.x, zoomed.y);
  await page.mouse.down();
  await page.mouse.move(zoomed.x + 40, zoomed.y);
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

test('the steps download as a table, and the tree as a picture', async ({ page }) => {
  const element = await openLearn(page, 'n="4" step="31" base="1"');
  const rows = (await download(page, 'Steps (CSV)')).trim().split('\r\n');
  expect(rows).toHaveLength(1 + 78);
  expect(rows[1]).toBe('1,place,1,1,1,1,0,0,"Row 1, column 1 is safe, so a queen goes there."');
  expect(rows[31]).toMatch(/^31,solution,,,26,8,4,1,/);

  const drawn = await page.evaluate(
    async (text) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
      await image.decode();
      return { nodes: text.match(/class="node /g)?.length, needsStyles: /var\(|<style/.test(text) };
    },
    await download(page, 'Tree (SVG)'),
  );
  expect(drawn).toEqual({ nodes: 8, needsStyles: false });
  await setAttribute(element, 'n', '9');
  expect((await download(page, 'Steps (CSV)')).trim().split('\r\n')).toHaveLength(1 + 20_000);
});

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
        .locator('.deck, .panes > *, .window, .settings')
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
