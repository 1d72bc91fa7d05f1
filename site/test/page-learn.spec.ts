// mode="learn": moving through a search, and what the panes then say.
import { expect } from '@playwright/test';
import {
  download,
  expectCounters,
  openLearn,
  scrubber,
  sentence,
  setAttribute,
} from './support/learn.ts';
import { button, chooseSize, drawnSolution, sizeField, test } from './support/page.ts';

test('the panes tell each kind of step together, forwards and back', async ({ page }) => {
  await openLearn(page, 'n="4"');
  const lit = page.locator('.lit');
  const frames = page.getByRole('rowheader');
  await button(page, 'Step forward').click();
  await expect(sentence(page)).toHaveText('Row 0, column 0 is safe, so a queen goes there.');
  await expect(lit).toContainText('put a queen');
  await expect(frames).toHaveText(['place(row=0)']);
  const dots = await page
    .locator('.reach')
    .evaluateAll((rows) => rows.map((row) => row.getAttribute('d')?.match(/M/g)?.length));
  expect(dots, 'a corner queen has the rest of her row, and two of each other').toEqual([
    3, 2, 2, 2,
  ]);

  await button(page, 'Step forward').click();
  await expect(sentence(page)).toContainText('along its column by the queen in row 0');
  await expect(lit).toContainText('attacked');
  await expect(page.locator('line.attack')).toHaveAttribute('y2', '1.5');
  await expect(page.locator('.tree-caption')).toHaveText('This cut saves checking 16 boards.');

  await button(page, 'Next backtrack').click();
  await expect(sentence(page)).toHaveText(
    'Row 2 has no safe square, so the queen in row 1 moves on.',
  );
  await expect(lit).toContainText('take that queen back');
  await expect(page.locator('.window .dead-end')).toHaveCount(1);
  await button(page, 'Step back').click();
  await expect(frames).toHaveText(['place(row=0)', 'place(row=1)', 'place(row=2)']);
  await expect(page.locator('.window .dead-end')).toHaveCount(0);

  await button(page, 'Next solution').click();
  await expectCounters(page, 26, 8, 4, 1);
  expect(await drawnSolution(page, 4)).toEqual([1, 3, 0, 2]);
  await expect(page.locator('.window .node')).toHaveCount(8);
  await expect(page.locator('.window .solution')).toHaveCount(1);
});

test('the keys drive the whole search of n=8, and never reach the host', async ({ page }) => {
  await openLearn(page, '');
  const heard = await page.evaluateHandle(() => {
    const keys: string[] = [];
    document.addEventListener('keydown', (event) => keys.push(event.key));
    return keys;
  });
  await expect(page.getByText('Step 0 of 17,868')).toBeVisible();
  await page.getByRole('group', { name: /^Board/ }).focus();
  await page.keyboard.press('s');
  await expectCounters(page, 876, 113, 105, 1);
  await page.keyboard.press('End');
  await expectCounters(page, 15_720, 2056, 2056, 92);
  await expect(sentence(page)).toContainText('The search is over, with 92 solutions.');
  for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft', '+', 'x']) {
    await page.keyboard.press(key);
  }
  await expectCounters(page, 2, 1, 0, 0);
  await expect(page.getByText('4 steps/s')).toBeVisible();
  expect(await heard.jsonValue()).toEqual(['x']);
});

for (const [n, speed, solutions] of [
  [4, '7', 2],
  [9, '11', 352],
] as const) {
  test(`playback of n=${n} stops at the end`, async ({ page }) => {
    await openLearn(page, `n="${n}"`);
    await page.getByRole('slider', { name: 'Speed' }).fill(speed);
    await button(page, 'Play').click();
    await expect(sentence(page)).toContainText(`over, with ${solutions} solutions`);
    await expect(button(page, 'Play')).toBeVisible();
    await expect(sentence(page)).toHaveAttribute('aria-live', 'polite');
  });
}

test('n=12 scrubs to its last step, and n=32 plays without a scrubber', async ({ page }) => {
  test.slow();
  await openLearn(page, 'n="12"');
  await expect(scrubber(page)).toBeEnabled({ timeout: 0 });
  await scrubber(page).press('End');
  await expectCounters(page, 10_103_868, 856_188, 856_188, 14_200);
  await chooseSize(page, 32);
  await expect(scrubber(page)).toBeHidden();
  await button(page, 'Play').click();
  await expect(page.locator('.queen').nth(1)).toBeVisible();
  await button(page, 'Pause').click();
  await expect(button(page, 'Play')).toBeVisible();
});

test('order, numbering and labels follow the visitor, who is reported', async ({ page }) => {
  const element = await openLearn(page, '');
  const changes = await element.evaluateHandle((element) => {
    const details: unknown[] = [];
    element.addEventListener('change', (event) => details.push((event as CustomEvent).detail));
    return details;
  });
  await setAttribute(element, 'step', '3');
  expect(await changes.jsonValue(), 'the host knows what it set').toEqual([]);
  await page.getByLabel('Fill the board').selectOption('Column by column');
  await expectCounters(page, 0, 0, 0, 0);
  await button(page, 'Next solution').click();
  expect(await drawnSolution(page, 8)).toEqual([0, 6, 4, 7, 1, 3, 5, 2]);
  await page.getByLabel('Number from').selectOption('1');
  await page.getByLabel('Label squares').selectOption('row − column');
  expect(await changes.jsonValue()).toEqual([
    { attributes: { order: 'columns', step: '0' }, transient: false },
    { attributes: { step: '982' }, transient: true },
    { attributes: { base: '1' }, transient: false },
    { attributes: { labels: 'difference' }, transient: false },
  ]);

  await setAttribute(element, 'step', '3');
  await expect(sentence(page)).toHaveText(
    'Row 2, column 2 is attacked on a diagonal by the queen in column 1. Both have row − column = 0.',
  );
  await expect(page.locator('.coordinate.row').last()).toHaveText('8');
  await expect(page.locator('.square-label').nth(7)).toHaveText('−7');
  await expect(page.getByRole('rowheader')).toHaveText(['place(column=1)', 'place(column=2)']);
});

test('given queens and blocked squares constrain the search', async ({ page }) => {
  const element = await openLearn(page, 'n="6" queens="1,3" blocked="0,0" step="1"');
  await expect(sentence(page)).toContainText('Row 0, column 0 is blocked');
  await button(page, 'Next solution').click();
  expect(await drawnSolution(page, 6)).toEqual([1, 3, 5, 0, 2, 4]);
  await expect(page.getByRole('rowheader')).toHaveCount(7);
  await expect(scrubber(page)).toBeEnabled();
  await button(page, 'Next solution').click();
  await expect(sentence(page)).toHaveText('There are no more solutions after this step.');
  await setAttribute(element, 'blocked', '0,1');
  await expect(scrubber(page)).toBeEnabled();
  await scrubber(page).press('End');
  await expect(sentence(page)).toContainText('over, with no solution');
});

test('a bad attribute is named in place, until it is mended', async ({ page }) => {
  const element = await openLearn(page, 'n="4" step="0" panes="board" order="rows" queens=""');
  for (const [name, bad, good, message] of [
    ['n', '33', '4', /33/],
    ['n', 'eight', '4', /eight/],
    ['queens', '9,9', '', /9/],
    ['queens', 'a', '', /square could not be read/],
    ['step', '-1', '0', /step must be/],
    ['panes', 'board cake', 'board', /board, tree, stack, code/],
    ['order', 'spiral', 'rows', /rows, columns/],
  ] as const) {
    await setAttribute(element, name, bad);
    await expect(page.locator('.sentence.error')).toHaveText(message);
    await setAttribute(element, name, good);
    await expect(sentence(page)).toContainText('The search will try');
  }
  await setAttribute(element, 'step', '99999');
  await expect(page.getByText('Step 78 of 78')).toBeVisible();
});

test('the address holds the size and the step', async ({ page }) => {
  await page.goto('/#/learn');
  await chooseSize(page, 8);
  await expect(page.getByText('Step 0 of 17,868')).toBeVisible();
  await button(page, 'Next solution').click();
  await expect(page).toHaveURL(/step=982/);
  await page.reload();
  await expectCounters(page, 876, 113, 105, 1);
});

test('a size that cannot be read is refused beside its field', async ({ page }) => {
  await openLearn(page, 'n="4" step="2"');
  await chooseSize(page, '1,2');
  await expect(page.getByRole('alert')).toContainText('1,2');
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expectCounters(page, 2, 1, 0, 0);
  await chooseSize(page, '1,000');
  await expect(page.getByRole('alert')).toContainText('1,000');
  await expect(sizeField(page)).toHaveAttribute('aria-invalid', 'true');
  await expectCounters(page, 2, 1, 0, 0);
});

for (const size of ['8s', '33', '0', '', '4']) {
  test(`the refused size “${size}” leaves the search, its step and its address`, async ({
    page,
  }) => {
    // The pinned queen is off a board of 4. She is on the first solution of 8.
    await page.goto('learn/#?v=1&n=8&queens=7,3');
    await button(page, 'Next solution').click();
    await expect(page).toHaveURL(/step=[1-9]/);
    const [address, told] = [page.url(), await sentence(page).innerText()];
    for (const [typed, invalid] of [
      [size, true],
      ['8', false],
    ] as const) {
      await chooseSize(page, typed);
      await expect(sizeField(page)).toHaveAttribute('aria-invalid', `${invalid}`);
      await expect(sizeField(page)).toHaveValue(typed);
      await expect(page.locator('#size-note')).toHaveText(invalid ? /\w/ : '');
      await expect(sentence(page)).toHaveText(told);
      expect(await drawnSolution(page, 8)).toEqual([0, 4, 7, 5, 2, 6, 1, 3]);
      await expect(page.getByRole('rowheader')).toHaveCount(9);
      await expect(page.locator('.window .solution')).toHaveCount(1);
      expect(page.url()).toBe(address);
    }
  });
}

test('the search goes on beside a refused size, and the stepper leads back to it', async ({
  page,
}) => {
  const element = await openLearn(page, 'n="32" step="2"');
  await button(page, 'Larger board').click();
  await expect(page.getByRole('alert')).toContainText('33');
  await button(page, 'Step forward').click();
  await expect(element).toHaveAttribute('step', '3');
  await button(page, 'Smaller board').click();
  await expect(sizeField(page)).toHaveValue('32');
  await expectCounters(page, 3, 1, 0, 0);
  await button(page, 'Smaller board').click();
  await expect(element).toHaveAttribute('n', '31');
  await expectCounters(page, 0, 0, 0, 0);
});

test('a press made while a new size is on trial goes to the new search', async ({ page }) => {
  const element = await openLearn(page, 'n="5" step="2"');
  await page.locator('.learn').evaluate((learn) => {
    learn.querySelector<HTMLElement>('.stepper button')?.click();
    learn.dispatchEvent(new KeyboardEvent('keydown', { key: 's' }));
  });
  await expectCounters(page, 26, 8, 4, 1);
  await expect(element).toHaveAttribute('n', '4');
  await expect(element).toHaveAttribute('step', '31');
});

test('when the search is over, every call has returned and no line is running', async ({
  page,
}) => {
  await openLearn(page, 'step="17868"');
  await expect(page.getByText('Every call has returned')).toBeVisible();
  await expect(page.getByRole('rowheader')).toHaveCount(0);
  await expect(page.locator('.lit')).toHaveCount(0);
  await button(page, 'Step back').click();
  await expect(page.getByRole('rowheader')).toHaveText(['place(row=0)', 'place(row=1)']);
  await expect(page.locator('.lit')).toContainText('attacked');
});

test('a step may be written as the page prints it', async ({ page }) => {
  const element = await openLearn(page, 'step="1,000"');
  await expect(page.getByText('Step 1,000 of 17,868')).toBeVisible();
  await setAttribute(element, 'lang', 'es');
  await setAttribute(element, 'step', '10.000');
  await expect(page.getByText('Paso 10.000 de 17.868')).toBeVisible();
});

// Step 3 of n=4 tries the second square of the second row, on the diagonal of the corner queen.
for (const { attributes, labels, told, corner, top, level, node, cells } of [
  {
    attributes: 'coordinates="1"',
    labels: 'difference',
    told: 'Row 2, column 2 is attacked on a diagonal by the queen in row 1. Both have row − column = 0.',
    corner: '0',
    top: '1',
    level: 'Row 1',
    node: '1',
    cells: '3,reject,2,2,',
  },
  {
    attributes: 'coordinates="a1"',
    labels: 'sum',
    told: 'Square b3 is attacked on a diagonal by the queen in row 4. Both have row + column = 5, with a as 1.',
    corner: '5',
    top: '4',
    level: 'Row 4',
    node: 'a',
    cells: '3,reject,3,b,',
  },
  {
    attributes: 'coordinates="a1" base="0"',
    labels: 'sum',
    told: 'Row 1, column 1 is attacked on a diagonal by the queen in row 0.',
    corner: '0',
    top: '0',
    level: 'Row 0',
    node: '0',
    cells: '3,reject,1,1,',
  },
]) {
  test(`board, tree, sentence and table agree under ${attributes}`, async ({ page }) => {
    await openLearn(page, `n="4" step="3" labels="${labels}" ${attributes}`);
    await expect(sentence(page)).toHaveText(told);
    await expect(page.locator('.square-label').first()).toHaveText(corner);
    await expect(page.locator('.coordinate.row').first()).toHaveText(top);
    await expect(page.locator('.level text').first()).toHaveText(level);
    await expect(page.locator('.window .node')).toHaveText([node]);
    const { text } = await download(page, 'Steps (CSV)');
    expect(text.split('\r\n')[3]).toBe(`${cells}3,1,0,0,"${told}"`);
  });
}

test('a base overrides the coordinates until the visitor gives it up', async ({ page }) => {
  const element = await openLearn(page, 'n="4" step="1" coordinates="1" base="0"');
  await expect(sentence(page)).toContainText('Row 0, column 0');
  await page.getByLabel('Number from').selectOption('Default');
  await expect(sentence(page)).toContainText('Row 1, column 1');
  await expect(page.getByLabel('Number from')).toHaveCount(0);
  await setAttribute(element, 'coordinates', 'a1');
  await expect(sentence(page)).toContainText('Square a4');
  await expect(page.locator('.window .node')).toHaveText(['a']);
  await expect(page.locator('.line').first()).toHaveText('# Row 1, column 1 is a4 on the board.');
});

test('the stepper leads back from a size that is too large', async ({ page }) => {
  await openLearn(page, 'n="33"');
  await button(page, 'Smaller board').click();
  await expect(page.getByRole('img', { name: /^32 by 32 board/ })).toBeVisible();
});
