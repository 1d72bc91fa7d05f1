// On a phone the panel is under the board, and what it says must be seen with the board.
import { expect, type Page } from '@playwright/test';
import { button, test } from './support/page.ts';
import { queensOf, solvePuzzle, store } from './support/play.ts';

test.use({ viewport: { width: 375, height: 667 } });

const WHOLE = { ratio: 0.99 };
const UNFINISHED =
  '[{"puzzle":"free","n":"5","queens":null,"blocked":null,"placed":"2,2","marks":null}]';

async function open(page: Page, address: string): Promise<void> {
  // The first hint of this day's puzzle has a long summary.
  await page.clock.setFixedTime('2030-02-02T12:00');
  await page.goto(address);
  await queensOf(page);
}

for (const address of ['play/', 'es/play/']) {
  test(`${address} shows each reason with the board, and Hint stays put`, async ({ page }) => {
    await store(page, { 'nqueens.play.v1': UNFINISHED });
    await open(page, address);
    const hint = page.locator('button.hint');
    await hint.evaluate((element) => element.scrollIntoView({ block: 'end' }));
    const place = await hint.boundingBox();
    for (const shown of [/1 \w+ 2$/, /2 \w+ 2$/, /^(So a queen|Así que va)/]) {
      await hint.click();
      await expect(page.locator('.commentary p').last()).toHaveText(shown);
      await expect(page.locator('.commentary')).toBeInViewport(WHOLE);
      await expect(page.getByRole('grid')).toBeInViewport(WHOLE);
      expect(await hint.boundingBox()).toEqual(place);
    }
  });

  test(`${address} loads with no layout shift`, async ({ page }) => {
    await open(page, address);
    await expect(page.getByRole('button', { name: /12$/ })).toBeVisible();
    const shifts = await page.evaluate(async () => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().map((shift) => shift.toJSON().value);
    });
    expect(shifts).toEqual([]);
  });
}

test('a win brings the streak and Share into view, with the board', async ({ page }) => {
  await open(page, 'play/');
  await solvePuzzle(page);
  await expect(page.getByText('1-day streak')).toBeInViewport(WHOLE);
  await expect(button(page, 'Share result')).toBeInViewport(WHOLE);
  await expect(page.getByRole('grid')).toBeInViewport(WHOLE);
});
