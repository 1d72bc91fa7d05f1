// One game for each puzzle: nothing that a player opens or presses may cost a saved move.
import { expect, type Page } from '@playwright/test';
import { button, expectAccessible, test } from './support/page.ts';
import {
  cell,
  clickAll,
  comeBack,
  commentary,
  expectMoves,
  expectQueens,
  FREE_PLAY,
  missingQueens,
  placeAll,
  queensOf,
  standing,
  store,
  stored,
} from './support/play.ts';

const NAUCK = '#/play?v=1&puzzle=nauck';
const NAUCK_POSITION = '#/play?v=1&n=8&queens=3,3+4,1&puzzle=nauck';
const backToOwn = (page: Page) => page.getByRole('button', { name: 'Back to my game' });

async function playNauck(page: Page): Promise<void> {
  await page.goto(NAUCK);
  await expectQueens(page, '3,3 4,1');
  await cell(page, 0, 4).click();
  await cell(page, 1, 6).click();
}

/** Adds an element that no address is tied to, as on an author's page. */
async function embed(page: Page, id: string, attributes: Record<string, string>) {
  await page.evaluate(
    (all) => {
      const element = document.createElement('n-queens');
      for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
      document.body.append(element);
      return element.ready;
    },
    { id, mode: 'play', ...attributes },
  );
  return page.locator(`#${id}`);
}

async function openHost(page: Page): Promise<void> {
  await comeBack(page, '#/check');
  await page.evaluate(() => customElements.whenDefined('n-queens'));
}

test('each day keeps its own game', async ({ page }) => {
  const moves = new Map<string, string>();
  for (const day of ['2030-01-30', '2030-01-31']) {
    await page.goto(`#/play?v=1&puzzle=${day}`);
    await expect(page).toHaveURL(new RegExp(`blocked=.*${day}`));
    const two = (await missingQueens(page)).slice(0, 2);
    await clickAll(page, two);
    moves.set(day, two.join(' '));
  }
  for (const [day, placed] of moves) {
    await comeBack(page, `#/play?v=1&puzzle=${day}`);
    await expectMoves(page, placed);
  }
});

for (const kind of ['free', 'easy']) {
  test(`the size stepper keeps the ${kind} game of each size`, async ({ page }) => {
    await page.goto(`#/play?v=1&n=7&puzzle=${kind}`);
    await clickAll(page, (await missingQueens(page, 7)).slice(0, 1));
    const seven = await queensOf(page);
    await button(page, 'Smaller board').click();
    await expect(standing(page)).toContainText('of 6');
    await clickAll(page, (await missingQueens(page, 6)).slice(0, 1));
    const six = await queensOf(page);
    await button(page, 'Larger board').click();
    await expectQueens(page, seven);
    await button(page, 'Smaller board').click();
    await expectQueens(page, six);
  });
}

test('a new puzzle leaves the last among the unfinished games', async ({ page }) => {
  await page.goto('#/play?v=1&puzzle=medium');
  await clickAll(page, (await missingQueens(page)).slice(0, 1));
  const left = await queensOf(page);
  await button(page, 'New puzzle').click();
  await expectMoves(page, null);
  await page.getByText('Unfinished games (1)').click();
  await expectAccessible(page);
  await button(page, 'Medium, 8×8 3 of 8 queens').click();
  await expectQueens(page, left);
});

test('a link from before the first move goes on with the game', async ({ page }) => {
  await playNauck(page);
  await page.goto(NAUCK_POSITION);
  await expect(page).toHaveURL(/placed=0,4\+1,6$/);
});

test('an older link shows its position, and the later moves outlive a move from it', async ({
  page,
}) => {
  await playNauck(page);
  await page.goto(`${NAUCK_POSITION}&placed=0,4`);
  await expectQueens(page, '3,3 4,1 0,4');
  await expect(button(page, 'Redo')).toHaveAttribute('aria-disabled', 'false');
  await cell(page, 7, 0).click();
  await backToOwn(page).click();
  await expectMoves(page, '0,4 1,6');
});

test('a friend’s link can be played and reloaded, and the own game stays the one resumed', async ({
  page,
}) => {
  await playNauck(page);
  await comeBack(page, `${NAUCK_POSITION}&placed=7,2&marks=5,5`);
  await expect(backToOwn(page)).toBeVisible();
  await cell(page, 6, 0).click();
  await page.reload();
  await expectQueens(page, '3,3 4,1 7,2 6,0');
  await expect(backToOwn(page)).toBeVisible();
  await comeBack(page, NAUCK);
  await expectMoves(page, '0,4 1,6');
});

test('a friend’s game of today’s puzzle is never called mine', async ({ page }) => {
  await page.goto('#/play');
  const moves = await missingQueens(page);
  await clickAll(page, moves.slice(0, 3));
  const mine = moves.slice(0, 3).join(' ');
  await expect(page).toHaveURL(/placed=.*\+.*\+/);
  await comeBack(page, page.url().replace(/placed=[^&]*/, `placed=${moves[3]}`));
  await queensOf(page);
  await clickAll(page, moves.slice(0, 1));
  await comeBack(page, '#/play');
  await page.getByText('Unfinished games (1)').click();
  await expect(page.locator('.offer')).toHaveCount(0);
  await page.getByRole('button', { name: /^Daily puzzle, .*, from a link/ }).click();
  await expectMoves(page, `${moves[3]} ${moves[0]}`);
  await backToOwn(page).click();
  await expectMoves(page, mine);
});

test('with no game of my own, the one from an earlier link is offered as that', async ({
  page,
}) => {
  await page.goto(`${NAUCK_POSITION}&placed=7,2`);
  await expectQueens(page, '3,3 4,1 7,2');
  await cell(page, 6, 0).click();
  await comeBack(page, `${NAUCK_POSITION}&placed=0,4`);
  await expect(page.locator('.offer')).toHaveText('Back to the game from a link 4 of 8 queens');
  await comeBack(page, '#/play');
  await button(page, 'Continue: Nauck, 1850, from a link 4 of 8 queens').click();
  await expectMoves(page, '7,2 6,0');
});

test('a link that gives another board a puzzle’s name does not replace that puzzle', async ({
  page,
}) => {
  await page.goto('#/play?v=1&n=8&queens=0,0&puzzle=nauck');
  await cell(page, 1, 2).click();
  await button(page, 'Nauck, 1850').click();
  await expectQueens(page, '3,3 4,1');
});

test('Back to an earlier address of a game costs none of its later moves', async ({ page }) => {
  await playNauck(page);
  await button(page, 'Free play').click();
  await expectQueens(page, '');
  await button(page, 'Nauck, 1850').click();
  await expectMoves(page, '0,4 1,6');
  await cell(page, 7, 0).click();
  await page.goBack();
  await expectQueens(page, '');
  await page.goBack();
  await expectMoves(page, '0,4 1,6');
  await backToOwn(page).click();
  await expectMoves(page, '0,4 1,6 7,0');
});

test('undo and redo survive a reload, in the order of the moves and marks', async ({ page }) => {
  await page.goto(FREE_PLAY);
  await cell(page, 0, 0).click();
  await cell(page, 2, 2).click({ button: 'right' });
  await cell(page, 1, 4).click();
  await cell(page, 0, 0).click();
  await cell(page, 2, 2).click();
  await button(page, 'Clear').click();
  await button(page, 'Undo').click();
  await page.reload();
  await button(page, 'Redo').click();
  await expectMoves(page, null);
  await page.reload();
  for (const [placed, marks] of [
    ['1,4 2,2', null],
    ['1,4', '2,2'],
    ['0,0 1,4', '2,2'],
    ['0,0', '2,2'],
    ['0,0', null],
    [null, null],
  ] as const) {
    await button(page, 'Undo').click();
    await expectMoves(page, placed, marks);
  }
});

test('two tabs show one game, and each keeps what the other played', async ({ page, context }) => {
  await playNauck(page);
  const other = await context.newPage();
  await other.goto(NAUCK);
  await expectMoves(other, '0,4 1,6');
  await cell(other, 7, 0).click();
  await expectMoves(page, '0,4 1,6 7,0');
  await button(other, 'Free play').click();
  await expectQueens(other, '');
  await cell(other, 5, 5).click();
  await button(page, 'Undo').click();
  await button(page, 'Free play').click();
  await expectMoves(page, '5,5');
  await button(other, 'Nauck, 1850').click();
  await expectMoves(other, '0,4 1,6');
});

test('two tabs add to the same twelve', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto('#/play?v=1&puzzle=all');
    await expect(tab.getByText('Found 0 of 12')).toBeVisible();
  }
  await placeAll(page, [0, 4, 7, 5, 2, 6, 1, 3]);
  await expect(other.getByText('Found 1 of 12')).toBeVisible();
  await expect(standing(other)).toContainText('Solved');
  await button(other, 'Find another').click();
  await placeAll(other, [1, 3, 5, 7, 2, 0, 6, 4]);
  await expect(commentary(other)).toContainText('A new one');
  await expect(page.getByText('Found 2 of 12')).toBeVisible();
});

test('two elements of one size play apart, and both games are kept', async ({ page }) => {
  await openHost(page);
  const [first, second] = [await embed(page, 'a', { n: '6' }), await embed(page, 'b', { n: '6' })];
  await cell(first, 0, 1).click();
  await cell(second, 5, 4).click();
  await cell(first, 1, 3).click();
  await expect(second).toHaveAttribute('placed', '5,4');
  await comeBack(page, '#/play?v=1&n=6');
  await expectMoves(page, '0,1 1,3');
  await page.getByText('Unfinished games (1)').click();
  await button(page, 'Free play, 6×6 1 of 6 queens').click();
  await expectMoves(page, '5,4');
});

test('an element with no attributes is free play, and a script can clear it', async ({ page }) => {
  await openHost(page);
  const element = await embed(page, 'a', {});
  await expect(element.locator('.standing')).toHaveText('0 of 8 queens');
  await element.getByRole('button', { name: 'Nauck' }).click();
  await expect(element.locator('.standing')).toHaveText('2 of 8 queens');
  await cell(element, 0, 4).click();
  await expect(element.locator('.standing')).toHaveText('3 of 8 queens');
  await element.evaluate((board) => board.removeAttribute('placed'));
  await expect(element.locator('.standing')).toHaveText('2 of 8 queens');
});

test('a read-only element shows its attributes, and stores nothing', async ({ page }) => {
  await playNauck(page);
  await openHost(page);
  const before = await stored(page);
  const puzzle = await embed(page, 'a', { puzzle: 'nauck', readonly: '' });
  await expect(puzzle.locator('.standing')).toHaveText('2 of 8 queens');
  const placed = '0,0 1,4 2,7 3,5 4,2 5,6 6,1 7,3';
  const solved = await embed(page, 'b', { puzzle: 'all', placed, readonly: '' });
  await solved.getByRole('gridcell').first().press('Control+z');
  await expect(solved.locator('.standing')).toContainText('Solved');
  expect(await stored(page)).toEqual(before);
});

function savedGame(index: number, steps: string[]): [string, string] {
  const blocked = `${Math.floor(index / 16)},${index % 16}`;
  const start = { puzzle: 'free', n: '16', queens: null, blocked, placed: null, marks: null };
  const attempt = {
    steps,
    done: steps.length,
    origin: 'here',
    ms: 0,
    hints: 0,
    begun: null,
    solved: false,
  };
  const entry = { start, genuine: false, playedAt: index + 1, attempts: [attempt] };
  return [`nqueens.play-game.v2:free;16;;${blocked}`, JSON.stringify(entry)];
}

test('past 200 puzzles, one with no moves goes before the oldest unfinished one', async ({
  page,
}) => {
  const games = Array.from({ length: 200 }, (_, i) => savedGame(i, i === 50 ? [] : ['Q15,15']));
  const gone = async () => {
    const now = await stored(page);
    return games.flatMap(([key], i) => (key in now ? [] : [i]));
  };
  await store(page, Object.fromEntries(games));
  await page.goto(FREE_PLAY);
  await cell(page, 0, 0).click();
  expect(await gone()).toEqual([50]);
  await button(page, 'Larger board').click();
  await expect.poll(gone).toEqual([0, 50]);
});

test('past 1,000 steps, the earliest are undone as one and the position stays', async ({
  page,
}) => {
  const [key, game] = savedGame(0, ['Q1,1', 'M2,2', ...Array(998).fill('Q9,9')]);
  await store(page, { [key]: game });
  await page.goto('#/play?v=1&n=16&blocked=0,0');
  await expectMoves(page, '1,1', '2,2');
  await cell(page, 3, 5).click();
  await page.reload();
  await expectMoves(page, '1,1 3,5', '2,2');
  const { steps } = JSON.parse(String((await stored(page))[key])).attempts[0];
  expect([steps.length, steps[0]]).toEqual([1000, 'M2,2 Q1,1']);
});
