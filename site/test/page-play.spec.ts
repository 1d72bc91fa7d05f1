import { expect } from '@playwright/test';
import { isSolution } from './support/boards.ts';
import { button, chooseSize, expectAccessible, test } from './support/page.ts';
import {
  cell,
  centreOf,
  commentary,
  expectQueens,
  FREE_PLAY,
  followHint,
  placeAll,
  queensOf,
  standing,
} from './support/play.ts';

const SOLUTION = [0, 4, 7, 5, 2, 6, 1, 3];

test('clicks place and remove queens, conflicts are drawn, and moves can be undone', async ({
  page,
}) => {
  await page.goto(FREE_PLAY);
  await cell(page, 0, 0).click();
  await cell(page, 3, 3).click();
  await expect(standing(page)).toHaveText('2 of 8 queens 1 conflict');
  await expect(page.locator('line.attack')).toHaveCount(1);
  await expect(cell(page, 3, 3)).toHaveAccessibleName(/queen, under attack/);

  await cell(page, 3, 3).click();
  await expect(page.locator('line.attack')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expectQueens(page, '0,0 3,3');
  await button(page, 'Redo').click();
  await expectQueens(page, '0,0');

  await button(page, 'Clear').click();
  await placeAll(page, SOLUTION);
  await expect(standing(page)).toContainText('Solved');
});

test('the keyboard plays, marks and undoes, and its keys stay in the element', async ({ page }) => {
  await page.goto(FREE_PLAY);
  await cell(page, 0, 0).focus();
  await page.evaluate(() =>
    addEventListener('keydown', ({ key }) => {
      if (key !== 'Control') document.title = `leaked ${key}`;
    }),
  );
  for (const key of [
    'ArrowRight',
    'Enter',
    'ArrowDown',
    'm',
    'End',
    'Space',
    'Delete',
    'Control+z',
  ]) {
    await page.keyboard.press(key);
  }
  await expectQueens(page, '0,1 1,7');
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/pencil mark/);
  await page.keyboard.press('Control+y');
  await page.keyboard.press('f');
  await expectQueens(page, '0,1');
  await expect(commentary(page)).toContainText('Yes');
  await expect(page).not.toHaveTitle(/leaked/);
});

test('a right click and the pencil make marks', async ({ page }) => {
  await page.goto(FREE_PLAY);
  await cell(page, 2, 2).click({ button: 'right' });
  await button(page, 'Pencil').click();
  await cell(page, 4, 5).click();
  await expect(page).toHaveURL(/marks=2,2\+4,5$/);
  await expectQueens(page, '');
});

test('a dragged queen moves, goes back from a taken square, and leaves over the edge', async ({
  page,
}) => {
  await page.goto('#/play?v=1&n=6&blocked=5,5&placed=1,1');
  const drag = async (from: { x: number; y: number }, to: { x: number; y: number }) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  };
  const there = await centreOf(page, 2, 4);
  await drag(await centreOf(page, 1, 1), there);
  await expectQueens(page, '2,4');
  await drag(there, await centreOf(page, 5, 5));
  await expectQueens(page, '2,4');
  await drag(there, { x: there.x, y: 5 });
  await expectQueens(page, '');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test('a finger places and carries a queen without scrolling the page', async ({ page }) => {
    await page.goto(FREE_PLAY);
    await cell(page, 5, 2).tap();
    const touch = await page.context().newCDPSession(page);
    for (const row of [5, 4, 3, 1]) {
      await touch.send('Input.dispatchTouchEvent', {
        type: row === 5 ? 'touchStart' : 'touchMove',
        touchPoints: [await centreOf(page, row, 2)],
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expectQueens(page, '1,2');
    expect(
      await page.evaluate(() => [scrollY, document.documentElement.scrollWidth <= 320]),
    ).toEqual([0, true]);
  });
});

test('a hint gives its reason before its move, and takes back a mistake', async ({ page }) => {
  await page.goto('#/play?v=1&n=4&placed=0,1');
  await expectQueens(page, '0,1');
  await button(page, 'Hint').click();
  await expect(commentary(page)).toHaveText('row 2 has one safe square left');
  await expectQueens(page, '0,1');
  await button(page, 'Show move').click();
  await expectQueens(page, '0,1 1,3');

  await cell(page, 3, 0).click();
  await button(page, 'Can it be finished?').click();
  await expect(commentary(page)).toContainText('No, this position cannot');
  await followHint(page);
  await expectQueens(page, '0,1 1,3');
});

test('a move shows while the solver is busy, and the late answer is dropped', async ({ page }) => {
  await page.goto('#/play?v=1&n=4&placed=0,1');
  await expectQueens(page, '0,1');
  await page.evaluate(() => gate.holdNextCall());
  await button(page, 'Can it be finished?').click();
  await expect.poll(() => page.evaluate(() => gate.held())).toBeGreaterThan(0);
  await cell(page, 1, 1).click();
  await expect(standing(page)).toContainText('1 conflict');
  await page.evaluate(() => gate.release());
  await expectQueens(page, '0,1 1,1');
  await expect(commentary(page)).not.toContainText('Yes');
});

test('a graded puzzle goes into the link as a position, and hints solve it', async ({ page }) => {
  await page.goto(FREE_PLAY);
  await button(page, 'Hard').click();
  await chooseSize(page, 17);
  await expect(page.getByRole('alert').filter({ hasText: '17' })).toContainText('6 to 16');
  await chooseSize(page, 6);
  await expect(page).toHaveURL(/n=6&.*blocked=.*puzzle=hard/);
  const given = (await queensOf(page)).match(/,/g)?.length ?? 0;
  for (let move = given; move < 6; move++) await followHint(page);
  await expect(standing(page)).toContainText('Solved');
  const columns = (await queensOf(page))
    .split(' ')
    .sort()
    .map((square) => Number(square[2]));
  expect(isSolution(columns, 6)).toBe(true);
});

test.describe('east of Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('the daily puzzle follows the local date', async ({ page }) => {
    await page.clock.setFixedTime('2030-01-30T20:00:00Z');
    await page.goto(FREE_PLAY);
    await button(page, 'Daily puzzle').click();
    await expect(page).toHaveURL(/puzzle=2030-01-31/);
    await expect(page.getByText('The puzzle of January 31, 2030')).toBeVisible();
    await page.clock.setFixedTime('2030-01-31T20:00:00Z');
    await button(page, 'Daily puzzle').click();
    await expect(page).toHaveURL(/puzzle=2030-02-01/);
  });
});

test('the hunt for all 12 tells a new solution from a mirror image', async ({ page }) => {
  await page.goto(FREE_PLAY);
  await button(page, 'Find all 12').click();
  await expect(page.getByText('Found 0 of 12')).toBeVisible();
  await expectQueens(page, '');
  await placeAll(page, SOLUTION);
  await expect(commentary(page)).toContainText('A new one');
  await button(page, 'Clear').click();
  await placeAll(page, SOLUTION.toReversed());
  await expect(commentary(page)).toContainText('You have this one already');
  await page.reload();
  await expect(page.getByText('Found 1 of 12')).toBeVisible();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto('#/play?v=1&blocked=5,5&queens=0,0&puzzle=easy&placed=1,1&marks=4,2');
    await expect(standing(page)).toContainText('1 conflict');
    await expectAccessible(page);
    await button(page, 'Find all 12').click();
    await expect(page.getByText('Found 0 of 12')).toBeVisible();
    await expectQueens(page, '');
    await placeAll(page, SOLUTION);
    await expect(page.getByText('Found 1 of 12')).toBeVisible();
    await expectAccessible(page);
  });
}
