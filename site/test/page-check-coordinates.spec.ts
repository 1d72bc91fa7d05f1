// Check's boards, and its sentences about them, name squares alike.
import { expect, type Page } from '@playwright/test';
import { test } from './support/page.ts';

async function check(page: Page, text: string, attributes: Record<string, string>): Promise<void> {
  const query = new URLSearchParams({ v: '1', mode: 'check', text, ...attributes });
  await page.goto(`#/frame?${query}`);
}

const GRID = 'Q...\n.Q..\n...Q\n..Q.';

// Each text has queens on the first two squares of the falling diagonal.
for (const [name, text, coordinates, squares, topRow, firstColumn] of [
  ['a list from 0', '0 1 3 2', 'a1', '(0, 0) and (1, 1)', '0', '0'],
  ['a list from 1', '1 2 4 3', '0', '(1, 1) and (2, 2)', '1', '1'],
  ['chess squares', 'a4 b3 d2 c1', '1', 'a4 and b3', '4', 'a'],
  ['a grid, under the setting from 0', GRID, '0', '(0, 0) and (1, 1)', '0', '0'],
  ['a grid, under the setting from 1', GRID, '1', '(1, 1) and (2, 2)', '1', '1'],
  ['a grid, under the chess setting', GRID, 'a1', 'a4 and b3', '4', 'a'],
] as const) {
  test(`the coordinates of ${name}`, async ({ page }) => {
    await page.goto(`#/check?${new URLSearchParams({ v: '1', text })}`);
    const card = page.locator('.boards .card');
    await expect(card).toBeVisible();
    await page.getByLabel('Coordinates').selectOption(coordinates);
    await expect(card.locator('.remarks')).toContainText(`${squares} share a falling diagonal`);
    await expect(card.locator('.coordinate.row').first()).toHaveText(topRow);
    await expect(card.locator('.coordinate.column').first()).toHaveText(firstColumn);
  });
}

for (const [name, text, attributes, missing] of [
  ['from 0', '0 2 4 1 3', {}, '0, 3, 1, 4, 2'],
  ['from 1', '1 3 5 2 4', {}, '1, 4, 2, 5, 3'],
  ['by column', '1 4 2 5 3', { order: 'columns' }, '1, 3, 5, 2, 4'],
  ['in chess squares', 'a5 c4 e3 b2 d1', {}, 'a5, d4, b3, e2, c1'],
] as const) {
  test(`a missing solution is written as the text is: ${name}`, async ({ page }) => {
    await check(page, text, { all: 'true', ...attributes });
    await expect(page.locator('.missing .remarks').first()).toHaveText(missing);
  });
}

for (const [lang, size, said] of [
  ['en', '1,000', 'it must be 1000×1000'],
  ['es', '10.000', 'debe ser de 10000×10000'],
] as const) {
  test(`the size field reads ${size} as the page prints it`, async ({ page }) => {
    await check(page, '1 3 0 2', { lang });
    await page.locator('input.size').fill(size);
    await expect(page.locator('.boards .remarks')).toContainText(said);
  });
}

for (const count of ['14,200 solutions', '14.200 soluciones']) {
  test(`the count ${count}, as the Count page prints it, is right`, async ({ page }) => {
    await check(page, `n=12: ${count}`, {});
    await expect(page.locator('.verdict')).toContainText('the count holds');
  });
}
