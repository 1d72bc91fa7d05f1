// <n-queens> on a page that is not ours.
import { expect, type Page } from '@playwright/test';
import type { NQueensElement } from '../element/index.ts';
import { test } from './support/api.ts';
import { button, chooseSize, drawnSolution, pretendCores, sizeField } from './support/page.ts';
import { openCallsOf } from './support/spy.ts';

async function embed(page: Page, markup: string) {
  await page.evaluate(async (markup) => {
    // The body that Chromium makes for a text file upgrades no custom elements.
    document.body = document.createElement('body');
    document.body.innerHTML = markup;
    await import(new URL('nqueens-element.js', location.href).href);
  }, markup);
  return page.locator('n-queens');
}

async function queensWhenReady(element: NQueensElement) {
  await element.ready;
  return element.queens;
}

test('shows one solution by default, and `queens` is what is drawn', async ({ page }) => {
  const element = await embed(page, '<n-queens></n-queens>');
  const queens = await element.evaluate(queensWhenReady);
  expect(queens).toEqual((await drawnSolution(page, 8)).map((column, row) => [row, column]));
  await expect(page.getByRole('button')).toHaveCount(0);
  expect(await page.evaluate(() => spy.workers.length), 'one board needs one worker').toBe(1);
});

test('`ready` waits for the latest size and mode', async ({ page }) => {
  const element = await embed(page, '<n-queens n="5"></n-queens>');
  const count = await element.evaluate(async (element: NQueensElement) => {
    const ready = element.ready;
    await element.updateComplete;
    element.setAttribute('n', '11');
    element.setAttribute('mode', 'explore');
    await ready;
    return element.queens.length;
  });
  expect(count).toBe(11);
  await expect(sizeField(page)).toHaveValue('11');
  await drawnSolution(page, 11);
});

test('a bad attribute shows its error in place, and spares its neighbours', async ({ page }) => {
  const elements = await embed(
    page,
    '<n-queens n="8.5"></n-queens><n-queens mode="fly"></n-queens><n-queens n="4"></n-queens>',
  );
  expect(await elements.nth(0).evaluate(queensWhenReady)).toEqual([]);
  await expect(elements.nth(0).getByRole('alert')).toHaveText(/8\.5.*must be/);
  await expect(elements.nth(1).getByRole('alert')).toHaveText(/board, figure, explore.*fly/);
  await elements.nth(2).scrollIntoViewIfNeeded();
  await drawnSolution(elements.nth(2), 4);
});

test('keys that the element uses do not reach its host', async ({ page }) => {
  await embed(page, '<n-queens mode="explore"></n-queens>');
  await drawnSolution(page, 8);
  const heard = await page.evaluateHandle(() => {
    const keys: string[] = [];
    for (const type of ['keydown', 'keypress', 'keyup'] as const) {
      document.addEventListener(type, (event) => keys.push(event.key));
    }
    return keys;
  });
  for (const key of ['ArrowRight', 'ArrowLeft', 'Enter', 'Space', 'Escape']) {
    await button(page, 'Next solution').press(key);
  }
  for (const key of ['s', '/', 'ArrowLeft', 'ArrowUp']) await sizeField(page).press(key);
  expect(await heard.jsonValue()).toEqual(['Escape', 'Escape']);
});

test('a new size ends the count, and so does removing the element', async ({ page }) => {
  await page.evaluate(pretendCores, 2);
  const element = await embed(page, '<n-queens mode="explore" n="21"></n-queens>');
  const startCounting = async (n: number) => {
    await drawnSolution(page, n);
    await button(page, 'Count solutions').click();
    await expect(page.getByText('so far')).toBeVisible();
  };
  await startCounting(21);
  await chooseSize(page, 23);
  await expect(button(page, 'Count solutions')).toBeVisible();
  await startCounting(23);
  const counting = async () => (await openCallsOf(page, 'countTasks')).filter(Boolean).length;
  await expect.poll(counting).toBe(2);

  const removed = await element.evaluateHandle((element: NQueensElement) => {
    element.remove();
    return element;
  });
  const callsBesideOneSolve = await page.evaluate(async () => {
    const calls = () => spy.workers.flatMap(({ sent }) => sent).filter((m) => m.type === 'call');
    const before = calls().length;
    await spy.idle();
    await api.solve(4);
    return calls().length - before - 1;
  });
  expect(callsBesideOneSolve).toBe(0);
  await removed.evaluate((element) => document.body.append(element));
  await drawnSolution(page, 23);
});
