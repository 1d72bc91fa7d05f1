// Finding a solution among many: by number, by chance, by symmetry, and under pins and blocks.
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { cell } from './support/explore.ts';
import { button, drawnSolution, expectAccessible, test } from './support/page.ts';

/** Links like this one are out in the world. Never edit it. */
const FROZEN_LINK = '#/explore?v=1&n=8&queens=0,0&blocked=1,4&solution=2&heat=1';

async function jump(page: Page, number: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Go to solution number' }).fill(number);
  await page.keyboard.press('Enter');
}

test('the first board needs only the first wasm file', async ({ page }) => {
  const files: string[] = [];
  page.on('request', (request) => files.push(request.url()));
  await page.goto('./');
  await expect(page.getByText('Solution 1 of 92')).toBeVisible();
  expect(files.filter((file) => /solver-full|gallery|zoom-board|png-/.test(file))).toEqual([]);
});

test('a link of the first version opens', async ({ page }) => {
  await page.goto(FROZEN_LINK);
  await expect(page.getByText('Solution 2 of 3')).toBeVisible();
  expect(await drawnSolution(page, 8)).toEqual([0, 6, 3, 5, 7, 1, 4, 2]);
  await expect(cell(page, 1, 6)).toHaveAccessibleName(/queen, 2 solutions$/);
  await expect(cell(page, 1, 4)).toHaveAccessibleName(/blocked, 0 solutions$/);
});

test('jumps to a number and to a random one, and reload and Back follow', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByText('Solution 1 of 92')).toBeVisible();
  await jump(page, '93');
  await expect(page.getByText(/no number “93”.*1 to 92/)).toBeVisible();
  await jump(page, '92');
  await expect(page.getByText('Solution 92 of 92')).toBeVisible();
  await button(page, 'Previous solution').click();
  await expect(page.getByText('Solution 91 of 92')).toBeVisible();
  expect(await drawnSolution(page, 8)).toEqual([7, 2, 0, 5, 1, 4, 6, 3]);
  await page.goBack();
  await expect(page.getByText('Solution 1 of 92')).toBeVisible();

  for (const [n, kept] of [
    [13, 'solution'],
    [24, 'seed'],
  ] as const) {
    await page.goto(`#/explore?v=1&n=${n}`);
    const first = await drawnSolution(page, n);
    await expect(async () => {
      await button(page, 'Random').click();
      await expect(page).toHaveURL(new RegExp(`${kept}=`), { timeout: 5000 });
    }).toPass();
    await expect(page.getByText(/^Solution 1( of|$)/)).toBeHidden();
    const drawn = await drawnSolution(page, n);
    expect(drawn).not.toEqual(first);
    await page.reload();
    expect(await drawnSolution(page, n)).toEqual(drawn);
  }
  await expect(page.getByText('not all solutions are equally likely')).toBeVisible();
});

test('pins and blocks leave fewer solutions, and an attack is drawn', async ({ page }) => {
  await page.goto('./');
  await cell(page, 0, 0).click();
  await expect(page.getByText('4 solutions left')).toBeVisible();
  await expect(cell(page, 1, 6)).toHaveAccessibleName(/2 solutions$/);
  await page.keyboard.press('PageDown');
  await expect(page.getByText('Solution 2 of 4')).toBeVisible();

  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText(/row 1, column 1 and row 2, column 2 attack/)).toBeVisible();
  await expect(page.locator('.attack')).toHaveCount(1);
  await page.keyboard.press('Enter');

  await button(page, 'Block').click();
  await cell(page, 1, 6).click();
  await expect(page.getByText('2 solutions left')).toBeVisible();
  await expect(page).toHaveURL(/queens=0,0&blocked=1,6/);
  await button(page, 'Clear').click();
  await expect(page.getByText('Solution 1 of 92')).toBeVisible();
});

test('a pin shows while the solver is busy, and its late answer is dropped', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByText('Solution 1 of 92')).toBeVisible();
  await page.evaluate(() => gate.holdNextCall());
  await cell(page, 0, 1).click();
  await expect(cell(page, 0, 1)).toHaveAccessibleName(/pinned queen/);
  await expect.poll(() => page.evaluate(() => gate.held())).toBeGreaterThan(0);
  await cell(page, 1, 3).click();
  await expect(page.getByText('1 solution left')).toBeVisible();
  await page.evaluate(() => gate.release());
  expect(await drawnSolution(page, 8)).toEqual([1, 3, 5, 7, 2, 0, 6, 4]);
  await expect(page.locator('.queen.given')).toHaveCount(2);
});

test('the heat map of a large board waits to be asked, and stops', async ({ page }) => {
  await page.goto('#/explore?v=1&n=20&heat=1');
  await button(page, 'Work out the heat map').click();
  await expect(page.getByRole('progressbar', { name: 'Progress of the heat map' })).toBeVisible();
  await button(page, 'Stop the heat map').click();
  await expect(button(page, 'Work out the heat map')).toBeFocused();
});

test('turns a board, and groups by symmetry with the size of each class', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByText('92 solutions')).toBeVisible();
  const first = await drawnSolution(page, 8);
  await page.getByText('Turn, mirror and group').click();
  await button(page, 'Mirror').click();
  await expect(page.getByText('View: Mirror')).toBeVisible();
  expect(await drawnSolution(page, 8)).toEqual(first.map((column) => 7 - column));

  await page.getByLabel('Group by symmetry class').check();
  await expect(page.getByText('Class 1 of 12')).toBeVisible();
  await button(page, 'Gallery').click();
  await expect(page.getByRole('button', { name: /^Class \d+ \(8 boards/ })).toHaveCount(11);
  await page.getByRole('button', { name: /^Class \d+ \(4 boards/ }).click();
  await expect(page.getByText('Its class has 4 solutions')).toBeVisible();
  expect(await drawnSolution(page, 8)).toEqual([2, 4, 1, 7, 0, 6, 3, 5]);
});

test('copies, and downloads in every format', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/explore?v=1&n=4');
  await drawnSolution(page, 4);
  await page.getByText('Copy or download').click();
  await button(page, 'Copy').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^1, 3, 0, 2/);

  const signs = {
    list: '1, 3, 0, 2',
    grid: '- Q - -',
    matrix: '0 1 0 0',
    json: '[1, 3, 0, 2]',
    fen: '1Q2/3Q/Q3/2Q1',
    algebraic: 'Qb4',
    pairs: '(1, 3)',
    csv: '1,3,0,2',
    png: 'PNG\r\n',
    svg: '<svg',
    latex: 'tikzpicture',
    dimacs: 'p cnf',
    minizinc: 'solve satisfy',
  };
  for (const [name, sign] of Object.entries(signs)) {
    // Chromium drops downloads that come in too quick a run on one page.
    if (name === 'pairs') {
      await page.reload();
      await drawnSolution(page, 4);
      await page.getByText('Copy or download').click();
    }
    await page.getByRole('combobox', { name: 'Format' }).selectOption(name);
    const download = page.waitForEvent('download');
    await button(page, 'Download').click();
    expect(await readFile(await (await download).path(), 'latin1'), name).toContain(sign);
  }
});

for (const [damage, named] of [
  ['n=zebra', 'zebra'],
  ['queens=9,77', '(10, 78)'],
  ['blocked=%3Cb%3E,1', '<b>'],
  ['solution=-4', '-4'],
  ['solution=9007199254740993', '9,007,199,254,740,993'],
  ['seed=99999999999999999999999', '99999999999999999999999'],
  ['symmetry=twist', 'twist'],
] as const) {
  test(`a link with ${damage} names it, and the page works`, async ({ page }) => {
    await page.goto(`#/explore?v=1&${damage}`);
    await expect(page.getByRole('alert').filter({ hasText: named })).toBeVisible();
    await drawnSolution(page, 8);
    await button(page, 'Next solution').click();
    await expect(page.getByText('Solution 2 of 92')).toBeVisible();
    await expect(page.getByRole('alert').filter({ hasText: /\S/ })).toHaveCount(0);
  });
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every view is accessible and fits a phone in Spanish, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 700 });
    for (const [query, sign] of [
      ['queens=0,0', '.tints'],
      ['view=gallery&distinct=1', 'nq-gallery button:not(.awaited)'],
      ['n=5000', 'canvas'],
    ] as const) {
      await page.goto(`#/explore?v=1&${query}`);
      await expect(page.locator(sign).first()).toBeVisible();
      await page.locator('n-queens').evaluate((element) => {
        element.setAttribute('lang', 'es');
        for (const part of element.shadowRoot?.querySelectorAll('details') ?? []) part.open = true;
      });
      await expect(button(page, 'Espejo')).toBeVisible();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });
}
