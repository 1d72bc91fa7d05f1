// Each file that Explore and Board fetch may fail to come, and Retry must then recover.
import { expect, type Page, test } from '@playwright/test';
import { allSolutions, cell, chooseFormat, WASM } from './support/explore.ts';
import { button, drawnSolution } from './support/page.ts';

const FULL_WASM = /solver-full.*\.wasm$/;

async function openWithout(page: Page, files: RegExp, address: string): Promise<void> {
  await page.route(files, (route) => route.abort());
  await page.goto(address);
}

/** Checks the message, brings the files back, and presses the first Retry. */
async function retry(page: Page): Promise<void> {
  const alert = page.getByRole('alert').filter({ hasText: 'could not be downloaded' }).first();
  await expect(alert).toBeVisible();
  await expect(alert).not.toContainText(/http|\.wasm|\.js/);
  await page.unrouteAll();
  await button(page, 'Retry').first().click();
  await expect(button(page, 'Retry')).toHaveCount(0);
}

test('without the solver, presses wait for Retry', async ({ page }) => {
  await openWithout(page, WASM, './');
  await expect(button(page, 'Retry')).toBeVisible();
  await button(page, 'Next solution').click({ clickCount: 2 });
  await retry(page);
  await expect(page.getByText('Solution 3 of 92')).toBeVisible();
  expect(await drawnSolution(page, 8)).toEqual(allSolutions(8)[2]);
});

test('a gallery that was opened without the solver fills', async ({ page }) => {
  await openWithout(page, WASM, '#/explore?v=1&view=gallery');
  await expect(button(page, 'Retry')).toHaveCount(2);
  await page.unrouteAll();
  await page.locator('.notice').getByRole('button').click();
  await expect(page.locator('nq-gallery .awaited')).toHaveCount(0);
  await expect(button(page, 'Solution 2')).toBeVisible();
  await expect(button(page, 'Retry')).toHaveCount(0);
});

test('mode="board" without the solver', async ({ page }) => {
  await openWithout(page, WASM, '#/frame?v=1&mode=board&n=6');
  await retry(page);
  await drawnSolution(page, 6);
});

test('without the second file, a verdict comes and its reason follows Retry', async ({ page }) => {
  await openWithout(page, FULL_WASM, '#/explore?v=1&queens=0,0+1,1');
  await expect(page.getByText('No solution fits these pinned queens')).toBeVisible();
  await retry(page);
  await expect(page.getByText('attack each other')).toBeVisible();
});

test('one Retry brings both the heat map and the mirrored view', async ({ page }) => {
  await openWithout(page, FULL_WASM, '#/explore?v=1&heat=1&symmetry=mirror');
  await expect(button(page, 'Retry')).toHaveCount(2);
  await retry(page);
  await expect(page.getByText('View: Mirror')).toBeVisible();
  await expect(cell(page, 0, 0)).toHaveAccessibleName(/ 4 solutions$/);
});

test('an estimate without the second file', async ({ page }) => {
  await openWithout(page, FULL_WASM, '#/explore?v=1&n=17');
  await retry(page);
  await expect(page.getByText('The published count is 95,815,104')).toBeVisible({
    timeout: 45_000,
  });
});

for (const [format, files] of [
  ['list', FULL_WASM],
  ['png', /\/png-.*\.js$/],
] as const) {
  test(`a download as ${format} without its code`, async ({ page }) => {
    await openWithout(page, files, './');
    await chooseFormat(page, format);
    await button(page, 'Download').click();
    const started = page.waitForEvent('download');
    await retry(page);
    expect((await started).suggestedFilename()).toMatch(/^queens-8\./);
  });
}

test('the gallery without its code', async ({ page }) => {
  await openWithout(page, /\/gallery-.*\.js$/, '#/explore?v=1&view=gallery');
  await retry(page);
  await expect(button(page, 'Solution 2')).toBeVisible();
});

test('a large board without the code that zooms', async ({ page }) => {
  await openWithout(page, /\/zoom-board-.*\.js$/, '#/explore?v=1&n=500');
  await retry(page);
  await expect(page.getByText('500 squares across')).toBeVisible();
});

test('a Copy with no solution to write leaves the clipboard as it was', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/explore?v=1&n=3');
  await page.evaluate(() => navigator.clipboard.writeText('mine'));
  await chooseFormat(page, 'list');
  await button(page, 'Copy').click();
  await expect(page.getByText('This board has no solution to write')).toBeVisible();
  await expect(button(page, 'Retry')).toHaveCount(0);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('mine');
});
