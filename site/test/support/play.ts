/** Probes for tests of the play page. */
import { expect, type Locator, type Page } from '@playwright/test';
import type { NQueensElement } from '../../element/n-queens.ts';
import { isSolution } from './boards.ts';
import { button } from './page.ts';

export const FREE_PLAY = '#/play?v=1&n=8&puzzle=free';

/** By its place from 0, whatever the coordinates call it. */
export const cell = (scope: Page | Locator, row: number, column: number) =>
  scope.getByRole('grid').getByRole('row').nth(row).getByRole('gridcell').nth(column);
export const alert = (page: Page, hasText: string) => page.getByRole('alert').filter({ hasText });
export const standing = (page: Page) => page.locator('.standing');
export const commentary = (page: Page) => page.locator('.commentary');

/** The queens on show, once the page has answered its attributes, as "0,1 2,3". */
export function queensOf(page: Page): Promise<string> {
  return page.locator('n-queens').evaluate(async (element: NQueensElement) => {
    await customElements.whenDefined('n-queens');
    await element.ready;
    return element.queens.join(' ');
  });
}

export const expectQueens = (page: Page, squares: string) =>
  expect.poll(() => queensOf(page)).toBe(squares);

export async function placeAll(page: Page, columns: number[]): Promise<void> {
  for (const [row, column] of columns.entries()) await cell(page, row, column).click();
}

export async function centreOf(page: Page, row: number, column: number) {
  const box = await cell(page, row, column).boundingBox();
  if (!box) throw new Error(`square ${row},${column} is not drawn`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Asks for a hint, reads its reasons, and lets it move. */
export async function followHint(page: Page): Promise<void> {
  await button(page, 'Hint').click();
  await expect(page.locator('.reason')).toBeVisible();
  while (await button(page, 'And then?').isVisible()) await button(page, 'And then?').click();
  await button(page, 'Show move').click();
}

/** Fills the storage once, so that a reload finds what the page has made of it. */
export function store(page: Page, items: Record<string, string>) {
  return page.addInitScript((items) => {
    if (location.protocol === 'http:' && localStorage.length === 0)
      Object.assign(localStorage, items);
  }, items);
}

export const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

/** Leaves the site and comes back, as a visitor does on another day. */
export async function comeBack(page: Page, address: string): Promise<void> {
  await page.goto('about:blank');
  await page.goto(address);
}

/** The squares whose spoken name holds these words, as "0,1". */
export async function squaresNamed(page: Page, words: string): Promise<string[]> {
  const names = await page
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const n = Math.sqrt(names.length);
  return names.flatMap((name, i) =>
    name?.includes(words) ? [`${Math.floor(i / n)},${i % n}`] : [],
  );
}

/** Every solution of the empty board, with none of the solver's code. */
export function solutionsOf(n: number, start: number[] = []): number[][] {
  if (start.length === n) return isSolution(start, n) ? [start] : [];
  const free = [...Array(n).keys()].filter((column) => !start.includes(column));
  return free.flatMap((column) => solutionsOf(n, [...start, column]));
}

/** The moves that solve the puzzle on show, in which the player has not yet moved. */
export async function missingQueens(page: Page, n = 8): Promise<[number, number][]> {
  await queensOf(page);
  const given = await squaresNamed(page, 'pinned queen');
  const blocked = await squaresNamed(page, 'blocked');
  const solution = solutionsOf(n)
    .map((columns) => [...columns.entries()])
    .find((squares) => {
      const names = squares.map(String);
      return given.every((at) => names.includes(at)) && !blocked.some((at) => names.includes(at));
    });
  if (!solution) throw new Error('the puzzle on show has no solution');
  return solution.filter((square) => !given.includes(String(square)));
}

export async function clickAll(page: Page, squares: [number, number][]): Promise<void> {
  for (const [row, column] of squares) await cell(page, row, column).click();
}

export async function solvePuzzle(page: Page, n = 8): Promise<void> {
  await clickAll(page, await missingQueens(page, n));
  await expect(standing(page)).toContainText('Solved');
}

/** The player's queens and marks, as the element's attributes list them. */
export const expectMoves = (page: Page, placed: string | null, marks: string | null = null) =>
  expect
    .poll(() =>
      page
        .locator('n-queens')
        .evaluate((element) => ['placed', 'marks'].map((name) => element.getAttribute(name))),
    )
    .toEqual([placed, marks]);
