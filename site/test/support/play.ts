/** Probes for tests of the play page. */
import { expect, type Page } from '@playwright/test';
import type { NQueensElement } from '../../element/n-queens.ts';
import { button } from './page.ts';

export const cell = (page: Page, row: number, column: number) =>
  page.getByRole('gridcell', { name: `Row ${row}, column ${column}:` });
export const standing = (page: Page) => page.locator('.standing');
export const commentary = (page: Page) => page.locator('.commentary');

/** The queens on show, once the page has answered its attributes, as "0,1 2,3". */
export function queensOf(page: Page): Promise<string> {
  return page.locator('n-queens').evaluate(async (element: NQueensElement) => {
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
