import { expect } from '@playwright/test';
import { PUBLISHED_COUNTS } from './support/boards.ts';
import { FIRST_OF_8 } from './support/explore.ts';
import { button, chooseSize, drawnSolution, sizeField, test } from './support/page.ts';

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await expect(page.getByText('92 solutions')).toBeVisible();
  expect(await drawnSolution(page, 8)).toEqual(FIRST_OF_8);
});

test('pages through every solution in order, and back', async ({ page }) => {
  await chooseSize(page, 6);
  const seen = [await drawnSolution(page, 6)];
  await expect(button(page, 'Previous solution')).toBeDisabled();
  for (const number of [2, 3, 4]) {
    await button(page, 'Next solution').click();
    await expect(page.getByText(`Solution ${number}`)).toBeVisible();
    seen.push(await drawnSolution(page, 6));
  }
  expect(seen.map((columns) => columns.join(''))).toEqual(['135024', '251403', '304152', '420531']);
  await expect(page.getByText('Solution 4 of 4')).toBeVisible();
  await expect(button(page, 'Next solution')).toBeDisabled();

  await button(page, 'Previous solution').click();
  await expect(page.getByText('Solution 3 of 4')).toBeVisible();
  expect(await drawnSolution(page, 6)).toEqual(seen[2]);
});

test('arrow keys turn the pages of a board with far too many to list', async ({ page }) => {
  await chooseSize(page, 21);
  const first = await drawnSolution(page, 21);
  await button(page, 'Next solution').focus();
  for (let i = 0; i < 5; i++) await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Solution 6')).toBeVisible();
  expect(await drawnSolution(page, 21)).not.toEqual(first);
  for (let i = 0; i < 9; i++) await page.keyboard.press('ArrowLeft');
  await expect(page.getByText('Solution 1')).toBeVisible();
  expect(await drawnSolution(page, 21)).toEqual(first);
});

test('the size follows typing, the buttons and the arrow keys', async ({ page }) => {
  await sizeField(page).fill('12');
  await drawnSolution(page, 12);
  await button(page, 'Larger board').click();
  await drawnSolution(page, 13);
  await sizeField(page).press('ArrowDown');
  await button(page, 'Smaller board').click();
  await drawnSolution(page, 11);
  await expect(sizeField(page)).toHaveValue('11');
});

test('1 has one solution, and 2 and 3 have none, which is no error', async ({ page }) => {
  await chooseSize(page, 1);
  await drawnSolution(page, 1);
  await expect(page.getByText('Solution 1 of 1')).toBeVisible();
  for (const n of [2, 3]) {
    await chooseSize(page, n);
    await expect(page.getByRole('img')).toHaveAccessibleName(`${n} by ${n} board with no queens`);
    await expect(page.getByText(`There is no solution: ${n} queens`)).toBeVisible();
    await expect(page.getByRole('alert').filter({ hasText: /\S/ })).toHaveCount(0);
    await expect(button(page, 'Next solution')).toBeDisabled();
  }
});

test('bad sizes are named, and the last good board stays', async ({ page }) => {
  await button(page, 'Next solution').click();
  await expect(page.getByText('Solution 2')).toBeVisible();
  const good = await drawnSolution(page, 8);
  const cases = [
    ['0', ' 0;'],
    ['-1', '-1'],
    ['8.5', '8.5'],
    ['', 'Type a size'],
    ['1e9', '1,000,000,000'],
    ['0x8', '0x8'],
    ['<b>{n}</b>', '<b>{n}</b>'],
  ] as const;
  for (const [typed, named] of cases) {
    await chooseSize(page, typed);
    await expect(page.getByRole('alert')).toContainText(named);
    await expect(page.getByRole('alert')).toContainText('must be');
    await expect(sizeField(page)).toHaveAttribute('aria-invalid', 'true');
    expect(await drawnSolution(page, 8)).toEqual(good);
    await expect(sizeField(page)).toHaveValue(typed);
    await expect(page).toHaveURL(/[#?]v=1&n=8&solution=2$/);
  }

  await button(page, 'Next solution').click();
  await expect(page.getByText('Solution 3')).toBeVisible();
  await button(page, 'Larger board').click();
  await drawnSolution(page, 9);
  await expect(sizeField(page)).toHaveAttribute('aria-invalid', 'false');
});

test('a slow search shows itself, and its late answer replaces nothing', async ({ page }) => {
  await page.evaluate(() => gate.holdNextCall());
  await chooseSize(page, 10);
  await expect(page.getByText('Searching the 10 × 10 board')).toBeVisible();
  await expect.poll(() => page.evaluate(() => gate.held())).toBeGreaterThan(0);
  await chooseSize(page, 5);
  const newer = await drawnSolution(page, 5);
  await page.evaluate(() => gate.release());
  expect(await drawnSolution(page, 5)).toEqual(newer);
  await expect(page.getByText('Searching')).toBeHidden();
});

for (const [size, hints] of [
  [30, [/^\s*Place 30 queens/]],
  [500, []],
] as const) {
  test(`a slow search of ${size} says nothing of the board before`, async ({ page }) => {
    await page.goto('#?v=1&heat=1');
    await expect(page.locator('.tints')).toBeVisible();
    await page.evaluate(() => gate.holdNextCall());
    await chooseSize(page, size);
    await expect(page.getByText(`Searching the ${size} × ${size} board`)).toBeVisible();
    await expect(page.locator('.panel')).not.toContainText(/92|Solution 1|Each number/);
    await expect(page.locator('.panel').getByText(/Place \d+ queens/)).toHaveText([...hints]);
    await expect(page.locator('.tints')).toHaveCount(0);
    await button(page, 'Stop searching').click();
    await expect(page.getByText('Solution 1 of 92')).toBeVisible();
    await expect(page.locator('.tints')).toBeVisible();
  });
}

test('a slow search can be stopped and tried again', async ({ page }) => {
  await page.evaluate(() => gate.holdNextCall());
  await chooseSize(page, 10);
  await button(page, 'Stop searching').click();
  await expect(page.getByText('The search was stopped')).toBeVisible();
  await page.evaluate(() => gate.release());
  expect(await drawnSolution(page, 8)).toEqual(FIRST_OF_8);
  await sizeField(page).press('Enter');
  await drawnSolution(page, 10);
});

test('counts a small board unasked, and forgets the count with its board', async ({ page }) => {
  await chooseSize(page, 12);
  await drawnSolution(page, 12);
  const total = PUBLISHED_COUNTS[12]?.toLocaleString('en');
  await expect(page.getByText(`${total} solutions`)).toBeVisible();
  await expect(page.getByText(`Solution 1 of ${total}`)).toBeVisible();
  await chooseSize(page, 9);
  await drawnSolution(page, 9);
  await expect(page.locator('n-queens').getByText(`${total}`)).toHaveCount(0);
});

test('a long count shows progress, lets the pages turn, and stops', async ({ page }) => {
  await chooseSize(page, 23);
  await drawnSolution(page, 23);
  await button(page, 'Count solutions').click();
  await expect(page.getByText(/about .+ left/)).toBeVisible({ timeout: 45_000 });
  expect(Number(await page.getByRole('progressbar').getAttribute('value'))).toBeGreaterThan(0);
  await button(page, 'Next solution').click();
  await expect(page.getByText('Solution 2', { exact: true })).toBeVisible();
  await button(page, 'Stop').click();
  await expect(page.getByText(/Stopped at \d+%, so this is not the total/)).toBeVisible();
  await expect(button(page, 'Count solutions')).toBeFocused();
});

test('counts the size just typed, and says if it is too large', async ({ page }) => {
  await chooseSize(page, 21);
  await drawnSolution(page, 21);
  await sizeField(page).fill('29');
  await button(page, 'Count solutions').click();
  await expect(page.getByText(/29.*must be at most/)).toBeVisible();
});

test('an unknown address offers the way back', async ({ page, baseURL }) => {
  const home = await page.title();
  await page.goto('./#/nowhere');
  await expect(page.getByRole('heading', { name: 'No such page' })).toBeFocused();
  await page.getByRole('link', { name: 'Go to the board' }).click();
  await expect(page).toHaveURL(String(baseURL));
  await expect(page).toHaveTitle(home);
  await drawnSolution(page, 8);
});
