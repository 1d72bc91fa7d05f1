// Numbers as visitors type them, and squares as the chosen coordinates name them.
import { expect, type Page } from '@playwright/test';
import { type Axis, labelledLines } from '../element/board/coordinates.ts';
import { type Coordinates, Numbering } from '../element/board/numbering.ts';
import { typedSize } from '../element/parts/typed-size.ts';
import { typedNumber } from '../element/parts/whole-number.ts';
import { button, chooseSize, drawnSolution, sizeField, test } from './support/page.ts';

const element = (page: Page) => page.locator('n-queens');
const readout = (page: Page) => page.locator('.readout');
const chooseCoordinates = (page: Page, coordinates: Coordinates) =>
  page.getByRole('combobox', { name: 'Coordinates' }).selectOption(coordinates);

test('a field reads every number as its language prints it', () => {
  for (const language of ['en', 'es', 'fr']) {
    for (const number of [0n, 8n, 1000n, 10_000n, 1_000_000n, 234_907_967_154_122_528n]) {
      const printed = number.toLocaleString(language);
      expect(typedNumber(printed, language), printed).toBe(number);
    }
  }
});

for (const [name, typed, language, read] of [
  ['spaces around it', ' 12 ', 'en', 12n],
  ['spaces between its groups', '1 000 000', 'es', 1_000_000n],
  ['a point in a Spanish thousand', '1.000', 'es', 1000n],
  ['English groups that can be no Spanish fraction', '1,000,000', 'es', 1_000_000n],
  ['what may be an English fraction', '1.500', 'en', undefined],
  ['what may be a Spanish fraction', '1,500', 'es', undefined],
  ['a fraction', '1.5', 'es', undefined],
  ['a short group', '10,00', 'en', undefined],
  ['two kinds of separator', '1,000.000', 'en', undefined],
  ['a first group of zero', '0,008', 'en', undefined],
] as const) {
  test(`a typed number with ${name} is ${read ?? 'refused'}`, () => {
    expect(typedNumber(typed, language)).toBe(read);
  });
}

for (const [typed, read] of [
  ['10x10', { size: '10' }],
  ['12 × 12', { size: '12' }],
  ['1,000 X 1000', { size: '1000' }],
  ['n=9', { size: '9' }],
  [' N = 8 ', { size: '8' }],
  ['8x10', { fault: 'notSquare' }],
  ['8x', { fault: 'unreadable' }],
  ['8x8x8', { fault: 'unreadable' }],
  ['n=', { fault: 'unreadable' }],
  [' ', { fault: 'empty' }],
] as const) {
  test(`the size “${typed}” reads as ${Object.values(read)}`, () => {
    expect(typedSize(typed, 'en')).toEqual(read);
  });
}

for (const mode of ['explore', 'learn', 'play', 'count']) {
  test(`${mode} reads 6 × 6, and keeps what it cannot read out of the address`, async ({
    page,
  }) => {
    await page.goto(`#/${mode}?v=1&n=5`);
    await chooseSize(page, '6 × 6');
    await expect(page).toHaveURL(/&n=6(&|$)/);
    for (const typed of ['6x7', 'seven']) {
      await chooseSize(page, typed);
      await expect(page.getByRole('alert').filter({ hasText: `not “${typed}”` })).toBeVisible();
      await expect(page).toHaveURL(/&n=6(&|$)/);
    }
  });
}

test('the size may be typed in groups, with a pause, and the link has plain digits', async ({
  page,
}) => {
  await page.goto('./');
  await sizeField(page).fill('1,000');
  await expect(readout(page)).toHaveText('1,000 squares across');
  await sizeField(page).pressSequentially(',000');
  await expect(readout(page)).toContainText('1,000,000 squares across');
  await expect(page).toHaveURL(/[#?]v=1&n=1000000$/);
  await button(page, 'Larger board').click();
  await expect(sizeField(page)).toHaveValue('1000001');
  await chooseSize(page, '2e3');
  await expect(page).toHaveURL(/[#?]v=1&n=2000$/);
});

test('in Spanish 10.000 is ten thousand, and 10.00 is no size', async ({ page }) => {
  await page.goto('es/');
  const field = page.getByRole('textbox', { name: 'Tamaño' });
  await field.fill('10.000');
  await expect(readout(page)).toHaveText('10.000 casillas de ancho');
  await field.fill('10.00');
  await expect(page.getByRole('alert')).toHaveText(
    'El tamaño debe ser un entero, escrito como 12 o 10.000, no «10.00».',
  );
  await expect(element(page)).toHaveAttribute('n', '10000');
  await field.fill('10000');
  await expect(field).toHaveAttribute('aria-invalid', 'false');
});

test('the n of a link keeps its meaning in Spanish', async ({ page }) => {
  await page.goto('es/#?v=1&n=10.000');
  await expect(page.getByText('Solución 1 de 724')).toBeVisible();
});

test('an arrow key steps from the size being typed', async ({ page }) => {
  await page.goto('./');
  await sizeField(page).fill('12');
  await sizeField(page).press('ArrowUp');
  await drawnSolution(page, 13);
  await chooseSize(page, 12);
  await page.getByRole('textbox', { name: 'Go to solution number' }).fill('14,200');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Solution 14,200 of 14,200')).toBeVisible();
});

for (const [coordinates, size, axis, least, labels] of [
  ['0', 100, 'row', 20, '0 20 40 60 80'],
  ['1', 100, 'row', 20, '1 20 40 60 80 100'],
  ['1', 9, 'column', 2, '2 4 6 8'],
  ['a1', 105, 'row', 20, '100 80 60 40 20 1'],
  ['a1', 100, 'column', 20, 'a aa ba ca'],
  ['a1', 4, 'column', 0.25, 'a b c d'],
] as const satisfies [Coordinates, number, Axis, number, string][]) {
  test(`the ${axis}s of ${size} from ${coordinates} are labelled ${labels}`, () => {
    const numbering = new Numbering(coordinates, size);
    const names = labelledLines(numbering, axis, least).map((line) => numbering[axis](line));
    expect(names.join(' ')).toBe(labels);
  });
}

for (const [coordinates, heat, placement, attack] of [
  ['1', 'Row 2, column 7', '1 5 8 6 3 7 2 4', 'row 1, column 1 and row 2, column 2'],
  ['0', 'Row 1, column 6', '0 4 7 5 2 6 1 3', 'row 0, column 0 and row 1, column 1'],
  ['a1', 'Row 7, column g', 'a8 e7 h6 f5 c4 g3 b2 d1', 'on a8 and b7'],
] as const) {
  test(`the heat, the placement and an attack are told from ${coordinates}`, async ({ page }) => {
    await page.goto('#/explore?v=1&queens=0,0');
    await expect(page.locator('.tints')).toBeVisible();
    await chooseCoordinates(page, coordinates);
    await page.getByRole('gridcell', { name: `${heat}:` }).hover();
    await expect(page.getByText(`${heat}: 2 solutions.`)).toBeVisible();
    await page.getByText('Copy or download').click();
    await expect(page.locator('.placement')).toHaveText(placement);
    await expect(page.getByText('counts rows and columns from 0')).toHaveCount(
      coordinates === '0' ? 0 : 1,
    );
    await page.getByRole('gridcell').nth(9).click();
    await expect(page.getByText(`${attack} attack each other`)).toBeVisible();
    await expect(page).toHaveURL(/queens=0,0(\+|%20)1,1$/);
  });
}

test('the canvas finds and names rows in the chosen coordinates', async ({ page }) => {
  await page.goto('#/explore?v=1&n=2000&queens=4,27');
  const field = page.getByRole('textbox', { name: 'Go to the queen of a row' });
  for (const [coordinates, row, column, range] of [
    ['1', '5', '28', '1 to 2,000'],
    ['0', '4', '27', '0 to 1,999'],
    ['a1', '1,996', 'ab', '1 to 2,000'],
  ] as const) {
    await chooseCoordinates(page, coordinates);
    await field.fill(row);
    await field.press('Enter');
    await expect(readout(page)).toHaveText(`Row ${row}, column ${column}: pinned queen`);
    await field.fill(coordinates === '0' ? '2000' : '0');
    await field.press('Enter');
    await expect(readout(page)).toContainText(`They run from ${range}.`);
  }
});

test('one Back undoes a size that was typed slowly, and brings the pins back', async ({ page }) => {
  await page.goto('#?v=1&queens=0,3');
  await drawnSolution(page, 8);
  await sizeField(page).fill('1');
  await expect(element(page)).toHaveAttribute('n', '1');
  await sizeField(page).press('2');
  await sizeField(page).press('Enter');
  await drawnSolution(page, 12);
  await page.goBack();
  await expect(element(page)).toHaveAttribute('queens', '0,3');
});
