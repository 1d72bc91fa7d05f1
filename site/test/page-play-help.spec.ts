// Hints, crossed-out squares, and play while the solver is late or missing.
import { expect, type Page } from '@playwright/test';
import { button, expectAccessible, test } from './support/page.ts';
import {
  alert,
  cell,
  comeBack,
  commentary,
  expectMoves,
  expectQueens,
  FREE_PLAY,
  followHint,
  placeAll,
  queensOf,
  solutionsOf,
  squaresNamed,
  standing,
  store,
} from './support/play.ts';

const ALL = '#/play?v=1&puzzle=all';
const SOLUTION = [0, 4, 7, 5, 2, 6, 1, 3];
/** Its first move takes 26 reasons. */
const HARD = '#/play?v=1&puzzle=2030-02-02';

/** The least of a board's eight turns and mirror images. */
function classOf(board: number[]): string {
  const transposed = board.map((_, column) => board.indexOf(column));
  const flipped = [board, transposed].flatMap((one) => [one, one.toReversed()]);
  const images = flipped.flatMap((one) => [one, one.map((column) => 7 - column)]);
  return String(images.map(String).sort()[0]);
}

const CLASSES = solutionsOf(8).filter((board) => String(board) === classOf(board));

test('attacked squares are crossed out on request, and follow the moves', async ({ page }) => {
  await page.goto('#/play?v=1&n=4&queens=0,1&blocked=0,2');
  const crossed = () => squaresNamed(page, 'attacked by a queen');
  await expectQueens(page, '0,1');
  expect(await crossed()).toEqual([]);
  await page.getByRole('checkbox', { name: 'Cross out attacked squares' }).check();
  await expect.poll(crossed).toEqual('0,0 0,3 1,0 1,1 1,2 2,1 2,3 3,1'.split(' '));
  await cell(page, 1, 3).click();
  await page.reload();
  await expect.poll(crossed).toEqual('0,0 0,3 1,0 1,1 1,2 2,1 2,2 2,3 3,1 3,3'.split(' '));
  await expect(page.locator('.sign-covered')).toHaveCount(10);
});

test('a long hint takes three presses, and steps back even from its move', async ({ page }) => {
  await page.goto(HARD);
  const start = await queensOf(page);
  await button(page, 'Hint').click();
  await expect(commentary(page)).toContainText('The crossed squares drop out');
  await expectAccessible(page);
  await button(page, 'And then?').click();
  await expect(commentary(page)).toContainText('one safe square left');
  await button(page, 'Show move').click();
  expect(await queensOf(page)).not.toBe(start);

  await button(page, 'Step back').click();
  await expectQueens(page, start);
  await expect(commentary(page)).toContainText('Step 2 of 2');
  await button(page, 'Step back').click();
  await expect(commentary(page)).toContainText('Step 1 of 2');
  await button(page, 'Explain in 26 steps').click();
  await button(page, 'And then?').click();
  await expect(commentary(page)).toContainText('Step 2 of 26');
  await cell(page, 0, 0).press('b');
  await cell(page, 0, 0).press('b');
  await expect(button(page, 'Hint')).toBeVisible();
});

for (const [coordinates, line, square] of [
  ['0', 'row 1', 'row 1, column 3'],
  ['1', 'row 2', 'row 2, column 4'],
  ['a1', 'row 3', 'row 3, column d'],
] as const) {
  test(`a hint speaks in coordinates from ${coordinates}`, async ({ page }) => {
    await page.goto('#/play?v=1&n=4&placed=0,1');
    await button(page, 'Hint').click();
    await page
      .locator('n-queens')
      .evaluate((element, to) => element.setAttribute('coordinates', to), coordinates);
    await expect(commentary(page)).toHaveText(`${line} has one safe square left`);
    await button(page, 'Show move').click();
    await expect(commentary(page)).toHaveText(`So a queen goes on ${square}.`);
  });
}

for (const missing of [0, 11]) {
  test(`with only class ${missing + 1} missing, hints lead there from a solution found`, async ({
    page,
  }) => {
    const found = CLASSES.filter((_, index) => index !== missing);
    await store(page, { 'nqueens.play-found.v1': JSON.stringify(found) });
    await page.goto(ALL);
    await placeAll(page, found[3] ?? []);
    await expect(commentary(page)).toContainText('You have this one already');
    await button(page, 'Can it be finished?').click();
    await expect(commentary(page)).toContainText('only as a solution that you have found');
    await followHint(page);
    const left = (await queensOf(page)).match(/,/g)?.length ?? 0;
    for (let queens = left; queens < 8; queens++) await followHint(page);
    await expect(commentary(page)).toContainText('You have found all 12');
    const board = (await queensOf(page))
      .split(' ')
      .sort()
      .map((square) => Number(square[2]));
    expect(classOf(board)).toBe(String(CLASSES[missing]));
  });
}

test('a solution in a friend’s link does not count as found', async ({ page }) => {
  await page.goto(`${ALL}&placed=${[...SOLUTION.entries()].join('+')}`);
  await expect(standing(page)).toContainText('Solved');
  await expect(page.getByText('Found 0 of 12')).toBeVisible();
});

/** Holds the solver's files back until the function returned is called. */
async function delaySolver(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/*.wasm', (route) => released.then(() => route.continue()));
  return release;
}

const breakSolver = (page: Page) =>
  page.route('**/*.wasm', (route) => route.fulfill({ body: 'Sign in to this network' }));

test('moves and a hint asked for before the puzzle arrives are made on it', async ({ page }) => {
  const release = await delaySolver(page);
  await page.goto('#/play?v=1&puzzle=nauck');
  await cell(page, 0, 4).click();
  await cell(page, 3, 3).click();
  await cell(page, 6, 6).click({ button: 'right' });
  await button(page, 'Hint').click();
  await expect(cell(page, 0, 4)).toHaveAccessibleName(/queen/);
  release();
  await expectMoves(page, '0,4', '6,6');
  await expectQueens(page, '3,3 4,1 0,4');
  await expect(page.locator('.reason')).toBeVisible();
});

test('a solution that is cleared before the solver arrives is still found', async ({ page }) => {
  const release = await delaySolver(page);
  await page.goto(ALL);
  await placeAll(page, SOLUTION);
  await button(page, 'Clear').click();
  release();
  await expect(page.getByText('Found 1 of 12')).toBeVisible();
});

test('after a failed download, Retry judges the board and counts the twelve', async ({ page }) => {
  await breakSolver(page);
  await page.goto(ALL);
  await placeAll(page, SOLUTION);
  await expect(alert(page, 'could not be downloaded')).toBeVisible();
  await expect(page.getByText(/Found \d/)).toHaveCount(0);
  await expectAccessible(page);
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await expect(page.getByText('Found 1 of 12')).toBeVisible();
  await expect(commentary(page)).toContainText('A new one');
  await expect(button(page, 'Retry')).toHaveCount(0);
});

test('after a failed download, Retry brings the puzzle and keeps the moves', async ({ page }) => {
  await breakSolver(page);
  await page.goto('#/play?v=1&puzzle=nauck');
  await expect(alert(page, 'could not be downloaded')).toBeVisible();
  await cell(page, 0, 4).click();
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await expectQueens(page, '3,3 4,1 0,4');
  await expect(button(page, 'Find all 12')).toBeVisible();
});

test('after a failed download, Retry gives the hint that was asked for', async ({ page }) => {
  await breakSolver(page);
  await page.goto('#/play?v=1&n=4');
  await button(page, 'Hint').click();
  await expect(alert(page, 'could not be downloaded')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await expect(page.locator('.reason')).toBeVisible();
});

test('an unfinished game can be continued while the solver is missing', async ({ page }) => {
  await breakSolver(page);
  await page.goto(FREE_PLAY);
  await cell(page, 2, 5).click();
  await comeBack(page, '#/play?v=1&puzzle=daily');
  await expect(alert(page, 'could not be downloaded')).toBeVisible();
  await button(page, 'Continue: Free play, 8×8 1 of 8 queens').click();
  await expectMoves(page, '2,5');
});
