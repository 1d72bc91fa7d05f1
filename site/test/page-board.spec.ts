// The board on its own, given views that no mode makes yet.
import { expect, type Page } from '@playwright/test';
import { build } from 'esbuild';
import type { BoardView } from '../element/board/view.ts';
import { siteDir } from '../scripts/paths.ts';
import { elementStyles } from '../scripts/plugins.ts';
import { drawnSolution, test } from './support/page.ts';

const SIDE = 400;
const HARNESS = `
  import { render } from 'lit';
  import { board } from './element/board/board.ts';
  import styles from './element/board/board.css';
  import { Translator } from './element/i18n/translator.ts';
  import tokens from './element/tokens.css';
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(tokens + styles + '.board { inset: 0; width: ${SIDE}px; height: ${SIDE}px }');
  document.adoptedStyleSheets = [sheet];
  globalThis.draw = (view) => void render(board(view, new Translator('en')), document.body);`;

const draw = (page: Page, view: BoardView) => page.evaluate(`draw(${JSON.stringify(view)})`);

test.beforeEach(async ({ page }) => {
  const { outputFiles } = await build({
    stdin: { contents: HARNESS, resolveDir: siteDir },
    bundle: true,
    write: false,
    plugins: [elementStyles],
  });
  await page.evaluate(outputFiles.map((file) => file.text).join(''));
});

test('each layer lies on its squares', async ({ page }) => {
  await draw(page, {
    size: 4,
    queens: [[0, 1]],
    given: [[1, 3]],
    blocked: [[2, 1]],
    marked: [[3, 0]],
    lines: [
      [
        [0, 1],
        [2, 3],
      ],
    ],
    labels: [[[3, 2], '<i>']],
  });
  const squareOf = async (selector: string) => {
    const box = await page.locator(selector).evaluate((shape) => shape.getBoundingClientRect());
    const middle = [box.y + box.height / 2, box.x + box.width / 2];
    return middle.map((pixels) => Math.floor(pixels / (SIDE / 4)));
  };
  expect(await squareOf('.queen:not(.given)')).toEqual([0, 1]);
  expect(await squareOf('.given')).toEqual([1, 3]);
  expect(await squareOf('.blocked')).toEqual([2, 1]);
  expect(await squareOf('.marked')).toEqual([3, 0]);
  expect(await squareOf('.attack')).toEqual([1, 2]);
  expect(await squareOf('.square-label')).toEqual([3, 2]);
  await expect(page.locator('.square-label')).toHaveText('<i>');
  await expect(page.getByRole('img')).toHaveAccessibleName(
    '4 by 4 board with 2 queens: row 1, column 3; row 0, column 1',
  );
});

test('a board of hundreds keeps its queens in place and its numbers apart', async ({ page }) => {
  // Knight's moves solve any size that neither 2 nor 3 divides.
  const size = 301;
  const columns = Array.from({ length: size }, (_, row) => (2 * row) % size);
  await draw(page, { size, queens: columns.map((column, row) => [row, column]) });
  expect(await drawnSolution(page, size)).toEqual(columns);
  const gaps = await page.locator('.coordinate.column').evaluateAll((numbers) => {
    const boxes = numbers.map((number) => number.getBoundingClientRect());
    return boxes.slice(1).map((box, before) => box.left - (boxes[before]?.right ?? Infinity));
  });
  expect(gaps.length).toBeGreaterThan(3);
  expect(Math.min(...gaps)).toBeGreaterThan(0);
});
