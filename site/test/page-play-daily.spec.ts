// Today's puzzle, the timer, the win, the streak and the result.
import { expect, type Page } from '@playwright/test';
import { button, expectAccessible, test } from './support/page.ts';
import {
  cell,
  clickAll,
  comeBack,
  expectMoves,
  followHint,
  missingQueens,
  placeAll,
  queensOf,
  solvePuzzle,
  squaresNamed,
  standing,
  store,
  stored,
} from './support/play.ts';

test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });

/** In Auckland, where this is still the day before by the clock of Greenwich. */
const morningOf = (day: string) => `${day}T09:00+13:00`;
const SMALL = '#/play?v=1&n=4';
const timer = (page: Page) => page.getByRole('timer');
const score = (page: Page) => page.locator('.score');
const days = async (page: Page) => JSON.parse((await stored(page))['nqueens.play-days.v1'] ?? '[]');

function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

async function sharedText(page: Page): Promise<string> {
  await button(page, 'Share result').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('the bare address is the puzzle of the local day, and stays bare', async ({ page }) => {
  await page.clock.setFixedTime(morningOf('2030-01-31'));
  await page.goto('#/play');
  await expect(page.getByText('Daily puzzle, Jan 31, 2030')).toBeVisible();
  // Frozen: a date names the same puzzle in every release.
  expect(await squaresNamed(page, 'pinned queen')).toEqual(['4,0', '6,6']);
  expect(await squaresNamed(page, 'blocked')).toEqual(['0,7', '3,5', '3,7']);
  await expect(page).not.toHaveURL(/puzzle=/);
});

test('today’s game is resumed, and yesterday’s is one press away', async ({ page }) => {
  await page.clock.setFixedTime(morningOf('2030-01-31'));
  await page.goto('#/play');
  const two = (await missingQueens(page)).slice(0, 2);
  await clickAll(page, two);
  const left = await queensOf(page);
  await comeBack(page, '#/play');
  expect(await queensOf(page)).toBe(left);

  await page.clock.setFixedTime(morningOf('2030-02-01'));
  await comeBack(page, '#/play');
  await expect(page.getByText('Daily puzzle, Feb 1, 2030')).toBeVisible();
  await page.getByRole('button', { name: 'Continue: Daily puzzle, Jan 31' }).click();
  await expectMoves(page, two.join(' '));
});

test.describe('a tab left open overnight', () => {
  const offer = (page: Page) => page.getByRole('button', { name: 'Play today’s puzzle Feb 1' });
  const title = (page: Page) => page.locator('.heading');
  const sleep = (page: Page) => page.clock.setFixedTime(morningOf('2030-02-01'));
  const focus = (page: Page) => page.evaluate(() => dispatchEvent(new Event('focus')));

  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: '2030-01-31T23:50+13:00' });
    await page.goto('#/play');
    await expect(title(page)).toContainText('Jan 31');
    await expect(offer(page)).toHaveCount(0);
  });

  for (const [how, see] of [
    ['focused', focus],
    ['shown', (page: Page) => setHidden(page, false)],
  ] as const) {
    test(`moves to today’s puzzle when it is ${how}, if untouched`, async ({ page }) => {
      await sleep(page);
      await see(page);
      await expect(title(page)).toContainText('Feb 1');
      await expect(page).not.toHaveURL(/puzzle=/);
    });
  }

  test('keeps the board of someone who is looking at it, and offers today’s', async ({ page }) => {
    await page.clock.fastForward('15:00');
    await expect(offer(page)).toBeVisible();
    await expect(title(page)).toContainText('Jan 31');
    await expect(button(page, 'Daily puzzle')).toHaveAttribute('aria-pressed', 'false');
  });

  test('keeps a game with a move, and offers today’s, after a reload too', async ({ page }) => {
    const move = (await missingQueens(page)).slice(0, 1);
    await clickAll(page, move);
    const left = await queensOf(page);
    await comeBack(page, '#/play');
    expect(await queensOf(page)).toBe(left);
    await sleep(page);
    await focus(page);
    await expect(offer(page)).toBeVisible();
    await button(page, 'Undo').click();
    await button(page, 'Redo').click();
    await page.reload();
    await expectMoves(page, move.join(' '));
    await offer(page).click();
    await expect(title(page)).toContainText('Feb 1');
    await expect(offer(page)).toHaveCount(0);
  });

  test('leads from a win to today’s puzzle', async ({ page }) => {
    await solvePuzzle(page);
    await expect(button(page, 'Next puzzle')).toBeVisible();
    await sleep(page);
    await focus(page);
    await button(page, 'Today’s puzzle').click();
    await expect(title(page)).toContainText('Feb 1');
  });
});

test('the timer starts with a move, survives a reload, rests while hidden or asleep, and stops at the win', async ({
  page,
}) => {
  await page.goto(SMALL);
  await expect(standing(page)).toHaveText('0 of 4 queens');
  // Only the page's measure of time is taken over, since the solver needs its timers.
  const takeOverTime = () => {
    performance.now = () => Number(sessionStorage.now ?? 0);
  };
  const pass = (seconds: number) =>
    page.evaluate((ms) => {
      sessionStorage.now = Number(sessionStorage.now ?? 0) + ms;
    }, seconds * 1000);
  await page.evaluate(takeOverTime);
  await page.addInitScript(takeOverTime);

  await pass(100);
  await cell(page, 0, 1).click();
  for (const shown of ['0:20', '0:40', '1:00']) {
    await pass(20);
    await expect(timer(page)).toHaveText(shown);
  }
  // The laptop sleeps with the tab on show, and a move is the first thing to happen after.
  await pass(13 * 3600);
  await cell(page, 3, 3).click();
  await cell(page, 3, 3).click();
  await expect(timer(page)).toHaveText('1:00');
  await pass(5);
  await expect(timer(page)).toHaveText('1:05');
  await page.reload();
  await expect(timer(page)).toHaveText('1:05');
  await setHidden(page, true);
  await pass(25);
  await setHidden(page, false);
  await pass(5);
  await clickAll(page, [
    [1, 3],
    [2, 0],
    [3, 2],
  ]);
  await expect(score(page)).toHaveText('1:10 · no hints');
  await pass(30);
  await page.reload();
  await expect(score(page)).toHaveText('1:10 · no hints');
});

test('the timer can be hidden, for good and in the result too', async ({ page }) => {
  await page.goto(SMALL);
  await expect(timer(page)).toBeVisible();
  await page.getByRole('checkbox', { name: 'Show the timer' }).uncheck();
  await page.reload();
  await placeAll(page, [1, 3, 0, 2]);
  await expect(score(page)).toHaveText('no hints');
  await expect(timer(page)).toHaveCount(0);
});

test('a daily win extends the streak, and its result names no move', async ({ page }) => {
  await page.clock.setFixedTime(morningOf('2030-02-01'));
  await store(page, { 'nqueens.play-days.v1': '["2030-01-28","2030-01-30","2030-01-31"]' });
  await page.goto('#/play');
  await expect(page.getByText('2-day streak')).toBeVisible();
  await solvePuzzle(page);
  await expect(page.getByText('3-day streak')).toBeVisible();
  const [title, outcome, streak, link, ...rest] = (await sharedText(page)).split('\n');
  expect([title, streak, rest]).toEqual([
    '♛ N-Queens · Daily puzzle, Feb 1, 2030',
    '3-day streak',
    [],
  ]);
  expect(outcome).toMatch(/^Solved · \d:\d\d · no hints$/);
  expect(link).toMatch(/[#?]v=1&puzzle=2030-02-01$/);
  await expectAccessible(page);

  await button(page, 'Next puzzle').click();
  await expect(page).toHaveURL(/puzzle=medium$/);
  await page.clock.setFixedTime(morningOf('2030-02-03'));
  await comeBack(page, '#/play');
  await expect(page.getByText('Daily puzzle, Feb 3')).toBeVisible();
  await expect(page.getByText('streak')).toHaveCount(0);
});

test('a puzzle begun on its day counts after midnight', async ({ page }) => {
  await page.clock.setFixedTime('2030-01-31T23:58+13:00');
  await page.goto('#/play');
  const moves = await missingQueens(page);
  await clickAll(page, moves.slice(0, 1));
  await page.clock.setFixedTime('2030-02-01T00:03+13:00');
  await clickAll(page, moves.slice(1));
  await expect.poll(() => days(page)).toEqual(['2030-01-31']);
});

test('another day’s puzzle, a made-up one and a solution in a link earn no streak', async ({
  page,
}) => {
  await page.clock.setFixedTime(morningOf('2030-01-31'));
  await page.goto('#/play?v=1&n=4&queens=0,1&puzzle=2030-01-31');
  await solvePuzzle(page, 4);
  await comeBack(page, '#/play?v=1&puzzle=2030-01-30');
  await solvePuzzle(page);
  await button(page, 'Today’s puzzle').click();
  await expect(page).toHaveURL(/puzzle=2030-01-31$/);
  await page.goto(`${page.url()}&placed=${(await missingQueens(page)).join('+')}`);
  await expect(standing(page)).toContainText('Solved');
  await expect(button(page, 'Share result')).toHaveCount(0);
  expect(await days(page)).toEqual([]);
});

test('the result owns up to hints, through undo and a reload, and links the bare puzzle', async ({
  page,
}) => {
  await page.goto('#/play?v=1&n=6&puzzle=easy');
  const moves = await missingQueens(page, 6);
  const puzzle = page.url();
  await followHint(page);
  await button(page, 'Undo').click();
  await page.reload();
  await clickAll(page, moves);
  const text = await sharedText(page);
  expect(text).toMatch(/Solved · \d:\d\d · 1 hint\n/);
  const parameters = (address = '') => address.split('v=1&')[1]?.split('&').sort();
  expect(parameters(text)).toEqual(parameters(puzzle));
  expect(text).toContain('puzzle=easy');
});

test('a game continued from a link claims neither a time nor no hints', async ({ page }) => {
  await page.goto(`${SMALL}&placed=0,1+1,3+2,0`);
  await cell(page, 3, 2).click();
  await expect(score(page)).toHaveText('continued from a link');
  await button(page, 'Try 5×5').click();
  await expect(standing(page)).toHaveText('0 of 5 queens');
});

test('a result that cannot be copied is shown', async ({ page }) => {
  await page.goto(SMALL);
  await placeAll(page, [1, 3, 0, 2]);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
  });
  await button(page, 'Share result').click();
  await expect(page.getByText('did not allow copying')).toBeVisible();
  await expect(page.locator('.shared')).toContainText('Free play, 4×4');
});

for (const [reducedMotion, bursts] of [
  ['no-preference', 4],
  ['reduce', 0],
] as const) {
  test(`a win sets off ${bursts} bursts where motion is ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto(SMALL);
    const animated = await page.evaluateHandle(() => {
      const elements: Element[] = [];
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...call) {
        elements.push(this);
        return animate.apply(this, call);
      };
      return elements;
    });
    await placeAll(page, [1, 3, 0, 2]);
    await expect(score(page)).toBeVisible();
    await button(page, 'Pencil').click();
    expect(await animated.evaluate((elements) => elements.length)).toBe(bursts);
  });
}
