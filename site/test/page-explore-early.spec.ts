// Explore before the solver has arrived, on the home page, which knows its first board.
import { expect } from '@playwright/test';
import {
  allSolutions,
  cell,
  chooseFormat,
  downloaded,
  FIRST_OF_8,
  holdFiles,
  WASM,
} from './support/explore.ts';
import { button, chooseSize, drawnSolution, expectAccessible, test } from './support/page.ts';

const EIGHTS = allSolutions(8);
let release: () => void;

test.beforeEach(async ({ page }) => {
  release = await holdFiles(page, WASM);
  await page.goto('./');
  await expect(page.locator('n-queens .panel')).toBeVisible();
  expect(await drawnSolution(page, 8)).toEqual(FIRST_OF_8);
});

test('the first board shows uncovered, and nothing moves when the solver comes', async ({
  page,
}) => {
  await expect(page.getByText('Loading the solver…', { exact: true })).toBeVisible();
  await expect(page.getByText('Solution 1', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await expect(page.locator('.notice')).toHaveText('');
  const panel = await page.locator('.panel').boundingBox();
  release();
  await expect(page.getByText('Solution 1 of 92')).toBeVisible();
  await expect(page.getByText('Loading')).toBeHidden();
  expect(await page.locator('.panel').boundingBox()).toEqual(panel);
});

for (const [name, value] of [
  ['n', '9'],
  ['solution', '2'],
  ['seed', '3'],
  ['queens', '0,1'],
  ['blocked', '0,0'],
] as const) {
  test(`the known board is not shown for ${name}=${value}`, async ({ page }) => {
    await page.goto(`#/explore?v=1&${name}=${value}`);
    await page.reload();
    await expect(page.locator('.loading').getByText('Loading the solver…')).toBeVisible();
    await expect(page.locator('n-queens .queen:not(.given):visible')).toHaveCount(0);
  });
}

test('a link draws its board at once, and a phone shows what it waits for', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto('#?v=1&n=9&queens=0,3&blocked=1,0');
  await page.reload();
  await expect(cell(page, 0, 3)).toHaveAccessibleName(/pinned queen/);
  await expect(cell(page, 1, 0)).toHaveAccessibleName(/blocked/);
  await expect(page.locator('.loading p')).toHaveText('Loading the solver…');
  await expect(page.locator('.loading p')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await cell(page, 1, 1).click();
  release();
  const first = allSolutions(9).find(([a, b]) => a === 3 && b === 1);
  expect(await drawnSolution(page, 9)).toEqual(first);
  await expect(page.getByText('Loading')).toBeHidden();
});

test('three presses of Next are three steps', async ({ page }) => {
  await button(page, 'Next solution').click({ clickCount: 3 });
  await expect(page.getByText('Noted. Loading the solver…')).toBeVisible();
  release();
  await expect(page.getByText('Solution 4 of 92')).toBeVisible();
  expect(await drawnSolution(page, 8)).toEqual(EIGHTS[3]);
});

test('pins show at once, and Next steps among their solutions', async ({ page }) => {
  await cell(page, 0, 3).click();
  await cell(page, 1, 1).click();
  await expect(page.locator('.queen.given')).toHaveCount(2);
  await expect(page.locator('.queen:visible'), 'the old solution goes').toHaveCount(2);
  await expect(page.locator('.notice')).toHaveText('');
  await button(page, 'Next solution').click({ clickCount: 2 });
  release();
  const left = EIGHTS.filter(([first, second]) => first === 3 && second === 1);
  await expect(page.getByText(`Solution 3 of ${left.length}`)).toBeVisible();
  expect(await drawnSolution(page, 8)).toEqual(left[2]);
});

test('a new size shows at once, and takes a pin', async ({ page }) => {
  await chooseSize(page, 10);
  await cell(page, 9, 9).click();
  release();
  expect(await drawnSolution(page, 10)).toEqual(allSolutions(10).find((board) => board[9] === 9));
});

test('Next after a size too large to list finds another by seed', async ({ page }) => {
  await chooseSize(page, 500);
  await button(page, 'Next solution').click({ clickCount: 2 });
  release();
  await expect(page.getByText('Solution from seed 2')).toBeVisible();
});

test('Random draws from the size just chosen, and Gallery does not cancel it', async ({ page }) => {
  await chooseSize(page, 13);
  await button(page, 'Random').click();
  await button(page, 'Gallery').click();
  // A step from the draw, so that even a draw of the first solution leaves it.
  await button(page, 'Next solution').click();
  release();
  await expect(page.locator('n-queens')).toHaveAttribute('solution', /^\d+$/);
  await expect(page.getByText(/^Solution [\d,]+ of 73,712/)).toBeVisible();
  await expect(page.locator('nq-gallery [aria-current="true"]:not(.awaited)')).toBeVisible();
});

test('the gallery opens, and fills', async ({ page }) => {
  await button(page, 'Gallery').click();
  await expect(page.locator('nq-gallery .awaited').first()).toBeVisible();
  release();
  await expect(page.locator('nq-gallery .awaited')).toHaveCount(0);
  await button(page, 'Solution 6').click();
  expect(await drawnSolution(page, 8)).toEqual(EIGHTS[5]);
});

test('a number, a mirror and Download give that board mirrored', async ({ page }) => {
  await page.getByRole('textbox', { name: 'Go to solution number' }).fill('40');
  await page.keyboard.press('Enter');
  await page.getByText('Turn, mirror and group').click();
  await button(page, 'Mirror').click();
  await chooseFormat(page, 'csv');
  const { text } = await downloaded(page, release);
  expect(text).toBe(`${EIGHTS[39]?.map((column) => 7 - column)}\n`);
});

test('the heat map comes when it can', async ({ page }) => {
  await button(page, 'Pins, blocks and heat map').click();
  await page.getByLabel('Heat map').check();
  release();
  await expect(cell(page, 0, 3)).toHaveAccessibleName(/ 18 solutions$/);
});
