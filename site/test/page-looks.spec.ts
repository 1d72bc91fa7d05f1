import { expect } from '@playwright/test';
import { button, chooseSize, drawnSolution, expectAccessible, test } from './support/page.ts';

for (const [colorScheme, width] of [
  ['light', 320],
  ['dark', 320],
  ['light', 1280],
  ['dark', 1280],
] as const) {
  test(`${colorScheme} at ${width} px is accessible, fits, and holds still`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 1000 });
    await page.goto('./');
    await drawnSolution(page, 8);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().length;
    });
    expect(shifts).toBe(0);

    const stepper = await button(page, 'Larger board').boundingBox();
    const check = async () => {
      await expectAccessible(page);
      expect(await button(page, 'Larger board').boundingBox()).toEqual(stepper);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    };
    await expect(page.getByText('92 solutions')).toBeVisible();
    await check();
    await chooseSize(page, 3);
    await expect(page.getByText('There is no solution')).toBeVisible();
    await check();
    await chooseSize(page, 13);
    await drawnSolution(page, 13);
    await chooseSize(page, '1e9');
    await expect(page.getByRole('alert')).toContainText('must be');
    await check();
  });
}

test('the page and the board follow the colour scheme', async ({ page }) => {
  await page.goto('./');
  await drawnSolution(page, 8);
  const colours = async (colorScheme: 'light' | 'dark') => {
    await page.emulateMedia({ colorScheme });
    return {
      page: await page.locator('html').evaluate((root) => getComputedStyle(root).backgroundColor),
      board: await page
        .locator('.stage .dark-squares')
        .evaluate((path) => getComputedStyle(path).fill),
    };
  };
  const light = await colours('light');
  const dark = await colours('dark');
  expect(dark.page).not.toBe(light.page);
  expect(dark.board).not.toBe(light.board);
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`queens glide unless motion is reduced: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto('./');
    await drawnSolution(page, 8);
    const glides = await page.getByRole('img').evaluateHandle((board) => {
      const seen: Event[] = [];
      board.addEventListener('transitionrun', (event) => seen.push(event));
      return seen;
    });
    await button(page, 'Next solution').click();
    await expect(page.getByText('Solution 2')).toBeVisible();
    await drawnSolution(page, 8);
    expect(await glides.evaluate((seen) => seen.length > 0)).toBe(reducedMotion !== 'reduce');
  });
}
