import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { isSolution } from './support/boards.ts';
import { button, expectAccessible, test } from './support/page.ts';

/** Links like this one are out in the world, so it must never be edited. */
const FROZEN_LINK =
  '/#/schedule?v=1&jobs=Cards,FX%5C,+spot,,,&lanes=,,East,,&pins=2,3&closures=1,2&solution=2';

const cell = (page: Page, name: string) => page.getByRole('gridcell', { name });
const position = (page: Page) => page.locator('.pager').getByRole('status');
const nameField = (page: Page, what: string) =>
  page.getByRole('textbox', { name: `Name of ${what}`, exact: true });

/** Each slot's lane, as the timeline shows it. */
function shownLanes(page: Page, size: number): Promise<number[]> {
  return page.getByRole('gridcell').evaluateAll((cells, size) => {
    const lanes: number[] = [];
    cells.forEach((cell, at) => {
      if (cell.textContent?.trim()) lanes[at % size] = Math.floor(at / size);
    });
    return lanes;
  }, size);
}

async function exported(page: Page, name = 'Export CSV'): Promise<string> {
  const download = page.waitForEvent('download');
  await button(page, name).click();
  return readFile(await (await download).path(), 'utf8');
}

test('steps, pins and closes, and Back undoes it', async ({ page }) => {
  await page.goto('/#/schedule');
  await expect(position(page)).toHaveText('Alternative 1 of 92');
  const first = await shownLanes(page, 8);
  await button(page, 'Next alternative').click();
  await expect(position(page)).toHaveText('Alternative 2 of 92');
  const second = await shownLanes(page, 8);
  expect([isSolution(first, 8), isSolution(second, 8)]).toEqual([true, true]);
  expect(second).not.toEqual(first);

  await cell(page, 'Lane 4, slot 1:').click();
  await expect(position(page)).toHaveText('Alternative 1 of 18');
  await button(page, 'Close a lane').click();
  await cell(page, 'Lane 1, slot 2:').click();
  await expect(position(page)).toHaveText('Alternative 1 of 16');
  await page.reload();
  await expect(cell(page, 'Lane 1, slot 2: closed')).toBeVisible();
  await page.goBack();
  await expect(position(page)).toHaveText('Alternative 1 of 18');
  await expect(page.locator('.schedule')).not.toContainText(/queen/i);
});

test('opens a link of the first version', async ({ page }) => {
  await page.goto(FROZEN_LINK);
  await expect(position(page)).toHaveText('Alternative 2 of 2');
  await expect(cell(page, 'East, slot 2: FX, spot is pinned here')).toBeVisible();
  await expect(cell(page, 'Lane 2, slot 1: closed')).toBeVisible();
  expect(await shownLanes(page, 5)).toEqual([4, 2, 0, 3, 1]);
});

test('the timeline works from the keyboard', async ({ page }) => {
  await page.goto('/#/schedule?n=4');
  await button(page, 'Next alternative').focus();
  for (const key of ['Tab', 'ArrowDown', 'End', 'Enter']) await page.keyboard.press(key);
  await expect(cell(page, 'Lane 2, slot 4: Job 4 is pinned here')).toBeFocused();
  await expect(position(page)).toHaveText('Alternative 1 of 1');
  await page.keyboard.press('Delete');
  await expect(position(page)).toHaveText('Alternative 1 of 2');
});

test('names, marks and drops the least to give up', async ({ page }) => {
  await page.goto('/#/schedule?n=4&pins=1,2+2,4+3,3&closures=4,3');
  await expect(position(page)).toHaveText('No schedule is possible');
  await expect(page.locator('.impasse li')).toHaveText([
    'The pin of Job 3 to Lane 3',
    'The closure of Lane 3 at slot 4',
  ]);
  await expect(cell(page, 'suggested to give up')).toHaveCount(2);
  await button(page, 'Give them up').click();
  await expect(position(page)).toHaveText('Alternative 1 of 1');
  await expect(page).toHaveURL(/pins=1,2\+2,4$/);

  await button(page, 'Remove Job 1').click();
  await expect(page.getByText('With 3 jobs, two always contend')).toBeVisible();
});

test('odd names stay text on the page, in a link and in a spreadsheet', async ({ page }) => {
  const names = ['<b>x</b>', '=1+1', 'a, "b" \\', '🏦 & {más} 100%'];
  await page.goto('/#/schedule?n=4&pins=1,2');
  for (const [index, name] of names.entries()) {
    await nameField(page, `job ${index + 1}`).pressSequentially(name);
  }
  await nameField(page, 'lane 2').fill('@north');
  await expect(page).toHaveURL(/north/);
  await page.reload();
  await expect(cell(page, '@north, slot 1: <b>x</b> is pinned here')).toContainText('<b>x</b>');
  await expect(position(page)).toHaveText('Alternative 1 of 1');
  expect((await exported(page)).split('\r\n')).toEqual([
    '\uFEFFslot,job,lane',
    `1,"<b>x</b>","'@north"`,
    `2,"'=1+1","Lane 4"`,
    '3,"a, ""b"" \\","Lane 1"',
    '4,"🏦 & {más} 100%","Lane 3"',
    '',
  ]);
});

for (const [what, name, other] of [
  ['job', 'Backup', 'Job 1'],
  ['lane', 'Lane 1', 'Lane 1'],
] as const) {
  test(`a repeated ${what} name is told at its field, and the schedule stays`, async ({ page }) => {
    await page.goto('/#/schedule?jobs=Backup,,,&solution=2');
    const field = nameField(page, `${what} 3`);
    await field.fill(name);
    await expect(page).toHaveURL(/solution=2/);
    await expect(field).toHaveAccessibleDescription(new RegExp(`^${other} has this name too`));
    await button(page, 'Previous alternative').click();
    await expect(position(page)).toHaveText('Alternative 1 of 2');
    expect(await shownLanes(page, 4)).toEqual([1, 3, 0, 2]);
    await expectAccessible(page);

    await button(page, 'Export CSV').click();
    await expect(nameField(page, `${what} 1`)).toBeFocused();
    await field.fill('Other');
    await expect(page.locator('.names .error')).toHaveCount(0);
    expect(await exported(page)).toMatch(/"Backup".*"Other"/s);
  });
}

test('adds up to the limit, and a removal leaves other pins with their jobs', async ({ page }) => {
  await page.goto('/#/schedule?jobs=A,B,C,D,E&pins=2,1+4,2');
  await button(page, 'Remove B').click();
  await expect(cell(page, 'pinned')).toHaveAccessibleName(/^Lane 2, slot 3: D is pinned/);

  await page.goto('/#/schedule?n=13&pins=1,1');
  await button(page, 'Add a job and a lane').click();
  await expect(nameField(page, 'lane 14')).toBeVisible();
  await expect(button(page, 'Add a job and a lane')).toBeDisabled();
});

test('a pin shows at once, and a late answer never replaces a newer one', async ({ page }) => {
  await page.goto('/#/schedule');
  await expect(position(page)).toHaveText('Alternative 1 of 92');
  await page.evaluate(() => gate.holdNextCall());
  await cell(page, 'Lane 1, slot 1:').click();
  await page.waitForFunction(() => gate.held() > 0);
  await expect(cell(page, 'Lane 1, slot 1: Job 1 is pinned here')).toBeVisible();
  await cell(page, 'Lane 4, slot 1:').click();
  await expect(position(page)).toHaveText('Alternative 1 of 18');
  await page.evaluate(() => gate.release());
  await expect(position(page)).toHaveText('Alternative 1 of 18');
});

test('names the nonsense in a link, and goes on working', async ({ page }) => {
  await page.goto('/#/schedule?v=1&n=many&pins=1,4+9,9&closures=soon&solution=500');
  await expect(page.getByRole('alert')).toContainText(['“many”', '“9,9”', '“soon”', '“500”']);
  await expect(position(page)).toHaveText('Alternative 1 of 18');
  await button(page, 'Next alternative').click();
  await expect(position(page)).toHaveText('Alternative 2 of 18');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('default names follow a change of language', async ({ page }) => {
  await page.goto(FROZEN_LINK);
  await expect(position(page)).toHaveText('Alternative 2 of 2');
  await page.locator('n-queens').evaluate((element) => element.setAttribute('lang', 'es'));
  await expect(cell(page, 'Carril 1, turno 3: Tarea 3 se ejecuta aquí')).toBeVisible();
  expect(await exported(page, 'Exportar CSV')).toContain('3,"Tarea 3","Carril 1"');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`in Spanish, ${colorScheme}, at 320 px`, () => {
    test.use({ colorScheme, locale: 'es', viewport: { width: 320, height: 640 } });

    test('is accessible and fits', async ({ page }) => {
      for (const [link, text] of [
        [FROZEN_LINK, 'Alternativa 2 de 2'],
        ['/#/schedule?n=12&pins=1,1+2,2&closures=3,5', 'Renunciar a ella'],
      ] as const) {
        await page.goto(link);
        await expect(page.getByText(text)).toBeVisible();
        await expectAccessible(page);
        expect(await page.evaluate(() => document.body.scrollWidth)).toBeLessThanOrEqual(320);
      }
    });
  });
}

test.describe('nothing is lost silently', () => {
  const notice = (page: Page) => page.locator('.edit-notice');

  test('a closed cell is pinned only once the visitor says so', async ({ page }) => {
    await page.goto('/#/schedule?closures=1,2');
    await cell(page, 'Lane 2, slot 1:').click();
    await expect(notice(page)).toContainText('Job 1 was not pinned: Lane 2 is closed at slot 1.');
    await expect(cell(page, 'Lane 2, slot 1: closed')).toBeVisible();
    await expect(page).not.toHaveURL(/pins=/);
    await expectAccessible(page);
    await button(page, 'Reopen and pin').click();
    await expect(cell(page, 'Lane 2, slot 1: Job 1 is pinned here')).toBeVisible();
    await expect(notice(page)).toBeEmpty();
  });

  test('a pinned cell is closed only once the visitor says so', async ({ page }) => {
    await page.goto('/#/schedule?pins=1,2');
    await button(page, 'Close a lane').click();
    await cell(page, 'Lane 2, slot 1:').press('Enter');
    await expect(notice(page)).toContainText('Lane 2 was not closed at slot 1: Job 1 is pinned');
    await expect(page).toHaveURL(/pins=1,2$/);
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(cell(page, 'Lane 2, slot 1: closed')).toBeVisible();
  });

  const LINK = 'jobs=A,B,C,D,E&lanes=V,W,X,Y,Z&pins=2,1&closures=1,5+4,2';
  for (const [name, edit, said] of [
    [
      'a pin that moves',
      (page: Page) => cell(page, 'X, slot 2:'),
      'The pin of B was moved from V.',
    ],
    [
      'a job that goes',
      (page: Page) => button(page, 'Remove B'),
      'B and Z were removed. 1 pin and 1 closure were cleared.',
    ],
    [
      'a lane that goes',
      (page: Page) => button(page, 'Remove W'),
      'E and W were removed. 1 closure was cleared.',
    ],
    [
      'clearing',
      (page: Page) => button(page, 'Clear pins and closures'),
      '1 pin and 2 closures were cleared.',
    ],
  ] as const) {
    test(`${name} is told of, and can be undone`, async ({ page }) => {
      await page.goto(`/#/schedule?v=1&${LINK}`);
      await edit(page).click();
      await expect(notice(page).locator('p')).toHaveText(said);
      await button(page, 'Undo').click();
      await expect.poll(() => page.url()).toContain(LINK);
    });
  }

  test('an offer to undo does not outlive its plan', async ({ page }) => {
    await page.goto('/#/schedule');
    await button(page, 'Remove Job 1').click();
    await expect(button(page, 'Undo')).toBeVisible();
    await nameField(page, 'job 1').fill('Payroll');
    await expect(notice(page)).toBeEmpty();
  });

  test('of a pin and a closure on one cell, only the chosen one is lifted', async ({ page }) => {
    await page.goto('/#/schedule?pins=1,2&closures=1,2');
    await cell(page, 'Lane 2, slot 1:').click();
    await expect(cell(page, 'Lane 2, slot 1: closed')).toBeVisible();
  });
});

for (const width of [320, 390, 720]) {
  test(`no name is cut or broken in mid-word at ${width} px`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 });
    const jobs =
      'Reconciliation,Payroll,Invoices export,Backup,Audit of the year,Settlement,Cards,FX';
    await page.goto(`/#/schedule?jobs=${jobs}&lanes=Primary,Warehouse east,Contingencia&pins=1,2`);
    await expect(position(page)).toContainText('Alternative 1');
    const names = page.locator('.job:visible, [role="rowheader"] span, .assigned');
    expect(await names.count()).toBeGreaterThanOrEqual(24);
    const damaged = await names.evaluateAll((elements) =>
      elements.flatMap((element) => {
        const box = element.getBoundingClientRect();
        const texts = [...element.childNodes].filter((node) => node instanceof Text);
        return texts.flatMap((text) =>
          [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const [piece, ...more] = range.getClientRects();
            const inside = piece && piece.right <= box.right + 2 && piece.bottom <= box.bottom + 2;
            return inside && more.length === 0 ? [] : [word];
          }),
        );
      }),
    );
    expect(damaged).toEqual([]);
    expect(await page.evaluate(() => document.body.scrollWidth)).toBeLessThanOrEqual(width);
  });
}

test('Export, pressed just after an edit, gives the schedule with that edit', async ({ page }) => {
  await page.goto('/#/schedule?n=4');
  await expect(position(page)).toHaveText('Alternative 1 of 2');
  await page.evaluate(() => gate.holdNextCall());
  await cell(page, 'Lane 3, slot 1:').click();
  await page.waitForFunction(() => gate.held() > 0);
  const download = page.waitForEvent('download');
  await button(page, 'Export CSV').click();
  await page.evaluate(() => gate.release());
  expect(await readFile(await (await download).path(), 'utf8')).toContain('1,"Job 1","Lane 3"');
});
