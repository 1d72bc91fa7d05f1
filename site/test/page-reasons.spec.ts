// Why a board has no solution, in words and on the board.
import { expect, type Page } from '@playwright/test';
import { strokeOf } from '../element/board/bands.ts';
import { host } from './support/host-page.ts';
import { expectAccessible, test } from './support/page.ts';

const remarks = (page: Page) => page.locator('.remarks');
const bands = (page: Page, role: string) =>
  page.locator(`.band.${role}`).evaluateAll((all) => all.map((band) => band.getAttribute('d')));

/** The blocked squares that leave some rows only these columns. */
function confining(n: number, rows: number[], columns: number[]): string {
  const others = [...Array(n).keys()].filter((column) => !columns.includes(column));
  return rows.flatMap((row) => others.map((column) => `${row},${column}`)).join('+');
}

test('a band runs through the middle of its squares', () => {
  const ends = (line: 'rising' | 'falling', number: number) => {
    const { from, to } = strokeOf({ line, number, role: 'scarce' }, 8);
    return [from, to].map(([x, y]) => [Math.floor(y), Math.floor(x)].join());
  };
  expect(ends('rising', 0)).toEqual(['0,0', '0,0']);
  expect(ends('rising', 3)).toEqual(['3,0', '0,3']);
  expect(ends('rising', 12)).toEqual(['7,5', '5,7']);
  expect(ends('falling', 2)).toEqual(['2,0', '7,5']);
  expect(ends('falling', -6)).toEqual(['0,6', '1,7']);
});

test('rows with too few columns are shaded, until a square is freed', async ({ page }) => {
  await page.goto(`#/explore?v=1&n=8&blocked=${confining(8, [0, 2, 7], [2, 6])}`);
  await expect(remarks(page)).toContainText('Red lines need a queen each');
  await expect(remarks(page)).toContainText(
    'No solution: 3 rows (1, 3, 8) each need a queen, but their open squares lie in only 2 columns (3, 7).',
  );
  expect(await bands(page, 'starved')).toEqual(['M0 0.5L8 0.5', 'M0 2.5L8 2.5', 'M0 7.5L8 7.5']);
  expect(await bands(page, 'scarce')).toEqual(['M2.5 0L2.5 8', 'M6.5 0L6.5 8']);
  await expectAccessible(page);
  await page.getByRole('gridcell').nth(4).click();
  await expect(page.locator('.band.scarce')).toHaveCount(0);
});

test('a lone board has its reason under it, in the room that it held', async ({ page }) => {
  await host(page, '<n-queens n="4" queens="0,0 1,2"></n-queens>', 'n-queens { width: 300px }');
  const sentence = page.getByText('No solution: every square of row 2');
  await expect(sentence).toBeVisible();
  const [board, text, whole] = await Promise.all(
    [page.locator('.board'), sentence, page.locator('n-queens')].map((part) => part.boundingBox()),
  );
  expect(text?.y).toBeGreaterThanOrEqual(Number(board?.y) + Number(board?.height));
  expect(whole?.height).toBe(300);
});

test('the queens that a reason relies on are drawn, and it is told in Spanish', async ({
  page,
}) => {
  await page.goto('#/explore?v=1&n=6&queens=0,1+1,3+2,0');
  await expect(remarks(page)).toContainText(
    'No solution: queens are forced at (4, 3), (5, 5), and then every square of row 6 is blocked',
  );
  await expect(page.locator('.stage .queen:not(.given):visible')).toHaveCount(2);
  await expect(page.locator('.band.starved')).toHaveCount(1);
  await expect(page.locator('.stage .reach').last()).toHaveAttribute('d', /^(M[^M]+){6}$/);
  await page.getByRole('combobox', { name: 'Language' }).selectOption('es');
  await expect(remarks(page)).toContainText(
    'No hay solución: quedan forzadas reinas en (4, 3), (5, 5)',
  );
});

test('an empty row shows on the canvas of a large board', async ({ page }) => {
  await page.goto(`#/explore?v=1&n=100&blocked=${confining(100, [30], [])}`);
  await expect(remarks(page)).toHaveText(
    'No solution: every square of row 31 is blocked or attacked.',
  );
  await expect(page.locator('.solution-count')).toHaveText('0 solutions left');
  const reddestRow = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const side = (canvas.nextElementSibling as Element).clientWidth * devicePixelRatio;
      const image = canvas.getContext('2d')?.getImageData(canvas.width - side, 0, side, side);
      const redness = Array<number>(100).fill(0);
      for (let at = 0; image && at < image.data.length; at += 4) {
        const row = Math.floor((100 * Math.floor(at / 4 / side)) / side);
        redness[row] = Number(redness[row]) + Number(image.data[at]) - Number(image.data[at + 1]);
      }
      return redness.indexOf(Math.max(...redness));
    });
  await expect.poll(reddestRow).toBe(30);
});
