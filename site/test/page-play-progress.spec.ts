import { expect } from '@playwright/test';
import { button, test } from './support/page.ts';
import {
  alert,
  cell,
  comeBack,
  expectMoves,
  expectQueens,
  FREE_PLAY,
  standing,
  store,
  stored,
} from './support/play.ts';

// Frozen: links and storage like these are out there, and every later release must open them.
const LINK_V1 = '#/play?v=1&n=8&queens=3,3+4,1&blocked=7,7&puzzle=nauck&placed=0,4&marks=1,1+2,2';
const STORAGE_V1 = {
  'nqueens.play.v1':
    '[{"puzzle":"nauck","n":"8","queens":"3,3 4,1","blocked":null,"placed":"0,4","marks":"1,1"},' +
    '{"puzzle":"free","n":"5","queens":null,"blocked":null,"placed":"2,2","marks":null}]',
  'nqueens.play-found.v1': '[[0,4,7,5,2,6,1,3],[0,5,7,2,6,3,1,4]]',
};

const STORAGE_V2 = {
  'nqueens.play-game.v2:nauck;8;3,3 4,1;':
    '{"start":{"puzzle":"nauck","n":"8","queens":"3,3 4,1","blocked":null,"placed":null,"marks":null},' +
    '"genuine":true,"playedAt":1896000000000,"attempts":[{"steps":["Q0,4","M1,1","Q0,4 Q0,5","Q7,7"],' +
    '"done":3,"origin":"here","ms":83000,"hints":2,"begun":"2030-01-30","solved":false}]}',
  'nqueens.play-days.v1': '["2030-01-27","2030-01-29","2030-01-30"]',
  'nqueens.play-settings.v1': '{"timer":true,"crossOut":true}',
};

test('a link of the first version opens', async ({ page }) => {
  await page.goto(LINK_V1);
  await expectQueens(page, '3,3 4,1 0,4');
  await expect(cell(page, 3, 3)).toHaveAccessibleName(/pinned queen/);
  await expect(cell(page, 7, 7)).toHaveAccessibleName(/blocked/);
  await expect(cell(page, 2, 2)).toHaveAccessibleName(/pencil mark/);
  await expect(button(page, 'Nauck, 1850')).toHaveAttribute('aria-pressed', 'true');
});

test('stored progress of the first version opens', async ({ page }) => {
  await store(page, STORAGE_V1);
  await page.goto('#/play');
  await button(page, 'Continue: Nauck, 1850 3 of 8 queens').click();
  await expectQueens(page, '3,3 4,1 0,4');
  await expectMoves(page, '0,4', '1,1');
  await button(page, 'Free play').click();
  await expect(standing(page)).toHaveText('1 of 5 queens');
  await button(page, 'Find all 12').click();
  await expect(page.getByText('Found 2 of 12')).toBeVisible();
  expect(await stored(page)).toMatchObject(STORAGE_V1);
});

test('of the first version’s full boards, only one with a conflict is unfinished', async ({
  page,
}) => {
  const game = (puzzle: string, n: string, placed: string) => ({
    puzzle,
    n,
    queens: null,
    blocked: null,
    placed,
    marks: null,
  });
  const games = [
    game('free', '4', '0,1 1,3 2,0 3,2'),
    game('all', '8', '0,0'),
    game('easy', '4', '0,0 1,1 2,2 3,3'),
  ];
  await store(page, { 'nqueens.play.v1': JSON.stringify(games) });
  await page.goto('#/play');
  await expect(page.locator('.offer')).toHaveText('Continue: Find all 12 1 of 8 queens');
  await expect(page.locator('.unfinished li')).toHaveText([/Find all 12/, /Easy, 4×4/]);
  await expect
    .poll(async () => (await stored(page))['nqueens.play-game.v2:free;4;;'])
    .toContain('"solved":true');
});

test('the first version is copied once, and again when an older page has played', async ({
  page,
}) => {
  await store(page, STORAGE_V1);
  await page.goto('#/play?v=1&n=5');
  await expectMoves(page, '2,2');
  await button(page, 'Undo').click();
  await cell(page, 0, 0).click();
  await comeBack(page, '#/play?v=1&n=5');
  await expectMoves(page, '0,0');
  await expect(page.getByText('Unfinished games (1)')).toBeVisible();

  await page.evaluate(
    (text) => localStorage.setItem('nqueens.play.v1', text),
    '[{"puzzle":"free","n":"6","queens":null,"blocked":null,"placed":"5,5","marks":null}]',
  );
  await comeBack(page, '#/play?v=1&n=6');
  await expectMoves(page, '5,5');
});

test('stored progress of the second version opens, with its history, time and streak', async ({
  page,
}) => {
  await page.clock.setFixedTime('2030-01-31T12:00');
  await store(page, STORAGE_V2);
  await page.goto('#/play');
  await expect(page.getByText('2-day streak')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: 'Cross out' })).toBeChecked();
  await button(page, 'Nauck, 1850').click();
  await expectMoves(page, '0,5', '1,1');
  await expect(page.getByRole('timer')).toHaveText(/^[12]:\d\d$/);
  await button(page, 'Redo').click();
  await expectMoves(page, '0,5 7,7', '1,1');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expectMoves(page, '0,4', '1,1');
});

test('a released link with only a size is free play', async ({ page }) => {
  await page.goto('#/play?v=1&n=8');
  await expect(standing(page)).toHaveText('0 of 8 queens');
  await expect(button(page, 'Free play')).toHaveAttribute('aria-pressed', 'true');
});

test('an address that only names a puzzle goes on with it, and an empty position stays empty', async ({
  page,
}) => {
  await store(page, STORAGE_V1);
  await page.goto('#/play?v=1&puzzle=nauck');
  await expectQueens(page, '3,3 4,1 0,4');
  await page.goto('#/play?v=1&n=5&puzzle=free');
  await expect(standing(page)).toHaveText('0 of 5 queens');
});

test('progress survives a reload, Back, and a return to the plain address', async ({ page }) => {
  await page.goto('#/play?v=1&n=8');
  await expect(standing(page)).toHaveText('0 of 8 queens');
  await expectQueens(page, '');
  await button(page, 'Nauck, 1850').click();
  await expectQueens(page, '3,3 4,1');
  await page.goBack();
  await expectQueens(page, '');
  await page.goForward();
  await expectQueens(page, '3,3 4,1');

  await cell(page, 0, 4).click();
  await cell(page, 1, 6).click();
  await page.reload();
  await expectQueens(page, '3,3 4,1 0,4 1,6');
  await comeBack(page, '#/play');
  await page.getByRole('button', { name: 'Continue: Nauck' }).click();
  await expectQueens(page, '3,3 4,1 0,4 1,6');
  await button(page, 'Undo').click();
  await expectQueens(page, '3,3 4,1 0,4');
});

for (const [query, named] of [
  ['n=abc', 'abc'],
  ['n=500', '500'],
  ['puzzle=evil', 'evil'],
  ['puzzle=2030-02-31', '2030-02-31'],
  ['puzzle=all&n=6', 'chessboard'],
  ['placed=9,9', '9'],
  ['marks=x', 'marks is “x”'],
] as const) {
  test(`${query} gets a message and a working board`, async ({ page }) => {
    await page.goto(`#/play?v=1&${query}`);
    await expect(alert(page, 'could not be opened')).toContainText(named);
    await cell(page, 1, 2).click();
    await expectQueens(page, '1,2');
    await expect(alert(page, 'could not be opened')).toHaveCount(0);
  });
}

const GAME_V2 = 'nqueens.play-game.v2:nauck;8;3,3 4,1;';
for (const [what, key, value] of [
  ['half a list of games', 'nqueens.play.v1', '{"half'],
  [
    'a queen off the board',
    'nqueens.play.v1',
    STORAGE_V1['nqueens.play.v1'].replace('0,4', '0,44'),
  ],
  ['half a game', GAME_V2, STORAGE_V2[GAME_V2].slice(0, 99)],
  ['a step off the board', GAME_V2, STORAGE_V2[GAME_V2].replace('Q7,7', 'Q7,8')],
  ['more steps done than made', GAME_V2, STORAGE_V2[GAME_V2].replace('"done":3', '"done":5')],
  ['a day that is none', 'nqueens.play-days.v1', '["2030-02-31"]'],
] as const) {
  test(`${what} in storage gets a message and a working board`, async ({ page }) => {
    await store(page, { [key]: value });
    await page.goto('#/play?v=1&n=8');
    await expect(alert(page, 'damaged')).toBeVisible();
    await cell(page, 1, 2).click();
    await expectQueens(page, '1,2');
    await page.reload();
    await expectQueens(page, '1,2');
    await expect(alert(page, 'damaged')).toHaveCount(0);
  });
}

test('one damaged game of the first version costs no other', async ({ page }) => {
  await store(page, { 'nqueens.play.v1': STORAGE_V1['nqueens.play.v1'].replace('"0,4"', '4') });
  await page.goto('#/play?v=1&n=5');
  await expect(alert(page, 'damaged')).toBeVisible();
  await expectQueens(page, '2,2');
});

test('a stored board that is no solution does not count as found', async ({ page }) => {
  await store(page, { 'nqueens.play-found.v1': '[[0,4,7,5,2,6,1,3],[0,1,2,3,4,5,6,7],null]' });
  await page.goto('#/play?v=1&puzzle=all');
  await expect(alert(page, 'damaged')).toBeVisible();
  await expect(page.getByText('Found 1 of 12')).toBeVisible();
});

test('blocked storage breaks nothing', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    }),
  );
  await page.goto(FREE_PLAY);
  await cell(page, 1, 2).click();
  await expect(page.getByText('not saving your progress')).toBeVisible();
  await button(page, 'Nauck, 1850').click();
  await expectQueens(page, '3,3 4,1');
  await button(page, 'Free play').click();
  await expectQueens(page, '1,2');
});

test('full storage keeps what it has, and the page keeps the rest', async ({ page }) => {
  await store(page, STORAGE_V1);
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.goto('#/play?v=1&n=5');
  await cell(page, 0, 1).click();
  await expect(page.getByText('not saving your progress')).toBeVisible();
  await button(page, 'Nauck, 1850').click();
  await expectQueens(page, '3,3 4,1 0,4');
  await button(page, 'Free play').click();
  await expectQueens(page, '2,2 0,1');
  expect(await stored(page)).toEqual(STORAGE_V1);
});
