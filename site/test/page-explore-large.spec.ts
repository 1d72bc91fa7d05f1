// Millions of solutions in the gallery, and millions of queens on the canvas.
import { expect, type Page } from '@playwright/test';
import type { NQueensElement } from '../element/index.ts';
import { button, drawnSolution, test } from './support/page.ts';

const canvasBoard = (page: Page) => page.getByRole('application');
const readout = (page: Page) => page.locator('.readout');

async function findRow(page: Page, row: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Go to the queen of a row' }).fill(row);
  await page.keyboard.press('Enter');
}

test('a gallery of millions scrolls by the row, and reaches its end', async ({ page }) => {
  await page.goto('#/explore?v=1&n=15&view=gallery');
  await expect(page.getByText('2,279,184 solutions')).toBeVisible();
  const gallery = page.getByRole('group', { name: 'Gallery' });
  const tiles = gallery.getByRole('button');
  const firstNumber = async () => Number((await tiles.first().innerText()).replace(/\D/g, ''));
  const scrollTo = (share: number) =>
    gallery.evaluate((box, share) => box.scrollTo(0, share * box.scrollHeight), share);

  await scrollTo(0.5);
  await expect.poll(firstNumber).toBeGreaterThan(1_000_000);
  const middle = await firstNumber();
  await gallery.hover();
  await page.mouse.wheel(0, 400);
  await expect.poll(firstNumber).toBeGreaterThan(middle);
  expect(await firstNumber()).toBeLessThan(middle + 30);
  expect(await tiles.count()).toBeLessThan(50);

  await expect(async () => {
    await scrollTo(1);
    await expect(button(page, 'Solution 2,279,184')).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expect(gallery.locator('.awaited')).toHaveCount(0);
  await button(page, 'Solution 2,279,184').click();
  await expect(page.getByText('Solution 2,279,184 of')).toBeVisible();
  const last = await drawnSolution(page, 15);
  await page.goto('#/explore?v=1&n=15');
  await expect(page.getByText('Solution 1 of')).toBeVisible();
  expect(await drawnSolution(page, 15)).toEqual(last.map((column) => 14 - column));
});

for (const [n, last] of [
  [10, '724'],
  [12, '14,200'],
  [15, '2,279,184'],
] as const) {
  test(`End and Home reach the ends of the gallery of ${n}`, async ({ page }) => {
    await page.goto(`#/explore?v=1&n=${n}&view=gallery`);
    await button(page, 'Solution 2').press('End');
    for (const [name, key] of [
      [`Solution ${last}`, 'Home'],
      ['Solution 1', 'End'],
      [`Solution ${last}`, 'Enter'],
    ] as const) {
      await expect(button(page, name)).toBeFocused();
      await expect(button(page, name)).toBeInViewport({ ratio: 0.99 });
      await page.keyboard.press(key);
    }
    await expect(page.getByText(`Solution ${last} of ${last}`)).toBeVisible();
  });
}

test('End says that an uncounted gallery has no known end', async ({ page }) => {
  await page.goto('#/explore?v=1&n=18&view=gallery');
  await button(page, 'Solution 1').press('End');
  await expect(page.getByText('no number until they are all counted')).toBeVisible();
  await page.keyboard.press('Home');
  await expect(page.getByText('no number until they are all counted')).toBeHidden();
});

test('the gallery keeps the focus as it scrolls, and its place as it narrows', async ({ page }) => {
  await page.goto('#/explore?v=1&n=10&view=gallery');
  const gallery = page.getByRole('group', { name: 'Gallery' });
  // Until the count is known, the gallery is shorter.
  await expect(page.getByText('Solution 1 of 724')).toBeVisible();
  await button(page, 'Solution 1').focus();
  await gallery.evaluate((box) => box.scrollTo(0, box.scrollHeight / 2));
  await expect(gallery).toBeFocused();
  const firstNumber = async () => Number(await gallery.getByRole('button').first().innerText());
  const before = await firstNumber();
  expect(before).toBeGreaterThan(300);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => gallery.getByRole('button').count()).toBeLessThan(10);
  expect(Math.abs((await firstNumber()) - before)).toBeLessThan(5);
});

test('at 100 a click does what its cursor says: it zooms, and then pins', async ({ page }) => {
  await page.goto('#/explore?v=1&n=100');
  const corner = { position: { x: 2, y: 2 } };
  await expect(readout(page)).toHaveText('100 squares across');
  await expect(canvasBoard(page)).toHaveCSS('cursor', 'zoom-in');
  await canvasBoard(page).dblclick(corner);
  await expect(canvasBoard(page)).toHaveCSS('cursor', 'pointer');
  await expect(page.locator('n-queens')).not.toHaveAttribute('queens');
  await expect(readout(page)).toHaveText('Row 1, column 1');
  await canvasBoard(page).click(corner);
  await expect(page.locator('n-queens')).toHaveAttribute('queens', '0,0');
});

for (const width of [1280, 320]) {
  test(`at ${width} px nothing lies over a canvas's squares`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.goto('#/explore?v=1&n=100');
    await expect(readout(page)).toHaveText('100 squares across');
    const boxOf = (selector: string) =>
      page.locator(selector).evaluate((part) => part.getBoundingClientRect());
    const [canvas, stage] = [await boxOf('canvas'), await boxOf('nq-zoom-board')];
    expect(canvas.width).toBeCloseTo(canvas.height);
    for (const part of [await boxOf('.tools'), await boxOf('.readout')]) {
      expect(part.top).toBeGreaterThanOrEqual(canvas.bottom);
      expect(part.bottom).toBeLessThanOrEqual(stage.bottom);
    }
  });
}

test('ten million queens zoom down to one square, by every means', async ({ page }) => {
  await page.goto('#/explore?v=1&n=10000000');
  await expect(readout(page)).toContainText('10,000,000 squares across');
  await canvasBoard(page).press('+');
  await expect(readout(page)).toContainText('5,000,000 squares across');
  await canvasBoard(page).hover();
  await page.mouse.wheel(0, -100);
  await expect(readout(page)).toContainText(/^3,\d{3},\d{3} squares across/);

  await findRow(page, '7,654,321');
  await expect(readout(page)).toHaveText(/^Row 7,654,321, column [\d,]+: queen$/);
  await page.mouse.move(0, 0);
  const darkness = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const [x, y] = [(canvas.width + 24) / 2, (canvas.height - 24) / 2];
      return canvas.getContext('2d')?.getImageData(x, y, 1, 1).data[1];
    });
  await expect.poll(darkness, 'a queen is painted in the middle').toBeLessThan(60);
  await canvasBoard(page).press('ArrowDown');
  await expect(readout(page)).toHaveText(/^Row 7,654,322, column [\d,]+$/);
  await expect.poll(darkness).toBeGreaterThan(120);

  const { x, y, height } = (await canvasBoard(page).boundingBox()) ?? { x: 0, y: 0, height: 0 };
  await page.mouse.move(x + 100, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 100 + height / 3, { steps: 4 });
  await page.mouse.up();
  await expect(readout(page)).toContainText('Row 7,654,319');
  await findRow(page, '10000001');
  await expect(readout(page)).toContainText('no row “10000001”');
});

test('two fingers zoom', async ({ page, context }) => {
  await page.goto('#/explore?v=1&n=4000');
  await expect(readout(page)).toContainText('4,000 squares across');
  const { x, y } = (await canvasBoard(page).boundingBox()) ?? { x: 0, y: 0 };
  const device = await context.newCDPSession(page);
  for (const [type, gap] of [
    ['touchStart', 100],
    ['touchMove', 150],
    ['touchMove', 200],
  ] as const) {
    const touchPoints = [0, gap].map((along, id) => ({ id, x: x + 100 + along, y: y + 200 }));
    await device.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await expect(readout(page)).toContainText('2,000 squares across');
});

test('a board too large to list offers another by seed, and takes pins', async ({ page }) => {
  const queens = () =>
    page.locator('n-queens').evaluate(async (element: NQueensElement) => {
      await element.ready;
      return element.queens;
    });
  await page.goto('#/explore?v=1&n=200');
  await expect(page.getByText('Too large to list in order')).toBeVisible();
  await expect(page.locator('.panel')).not.toContainText('seed');
  const first = await queens();
  await button(page, 'Another solution').click();
  await expect(page.getByText('Solution from seed 1')).toBeVisible();
  expect(await queens()).not.toEqual(first);

  await findRow(page, '1');
  for (const key of ['ArrowDown', 'Enter']) await canvasBoard(page).press(key);
  await expect(readout(page)).toHaveText(/^Row 2, .*pinned queen$/);
  const column = Number(/queens=1,(\d+)/.exec(page.url())?.[1]);
  expect((await queens())[1]).toEqual([1, column]);
});

test('mode="board" keeps to pins and blocks, and zooms a huge board', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByText('92 solutions')).toBeVisible();
  const show = (attributes: string) =>
    page.evaluate((attributes) => {
      document.body.innerHTML = `<n-queens ${attributes}></n-queens>`;
    }, attributes);
  await show('queens="0,0" blocked="1,4 1,5"');
  expect(await drawnSolution(page, 8)).toEqual([0, 6, 3, 5, 7, 1, 4, 2]);
  await show('queens="0,0 0,5"');
  await expect(page.getByText('attack each other')).toBeVisible();
  await show('n="100000" queens="5,99"');
  await findRow(page, '5');
  await expect(readout(page)).toHaveText('Row 5, column 99: pinned queen');
});

test('in Spanish, the digits of a huge count read forwards', async ({ page }) => {
  await page.goto('es/#?v=1&n=1000');
  await expect(page.getByText('unas 2200 cifras en el número de soluciones')).toBeVisible();
});
