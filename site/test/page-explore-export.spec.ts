// Copy and Download give the board that was last asked for, or say why they cannot.
import { expect, type Page } from '@playwright/test';
import { isSolution } from './support/boards.ts';
import { allSolutions, cell, chooseFormat, downloaded } from './support/explore.ts';
import { button, chooseSize, drawnSolution, sizeField, test } from './support/page.ts';

const EIGHTS = allSolutions(8);
const columnsIn = (text: string) => text.split(',').map(Number);
const holdNextCall = (page: Page) => page.evaluate(() => gate.holdNextCall());
const pngHeight = (bytes: Buffer) => bytes.readUInt32BE(20);

async function releaseWhenWaiting(page: Page): Promise<void> {
  await expect(page.getByText('Writing…')).toBeVisible();
  await page.evaluate(() => gate.release());
}

async function open(page: Page, query: string, format: string): Promise<void> {
  await page.goto(`#/explore?v=1&${query}`);
  await expect(page.getByText(/^\d+ solutions|digits/)).toBeVisible();
  await chooseFormat(page, format);
}

const CHANGES: Record<string, [(page: Page) => Promise<void>, number[] | undefined]> = {
  'typing a size': [(page) => sizeField(page).fill('6'), allSolutions(6)[0]],
  'a pin': [(page) => cell(page, 0, 2).click(), EIGHTS.find(([first]) => first === 2)],
  'a turn': [
    async (page) => {
      await page.getByText('Turn, mirror and group').click();
      await button(page, 'Flip').click();
    },
    EIGHTS[0]?.toReversed(),
  ],
};

for (const [name, [change, expected]] of Object.entries(CHANGES)) {
  test(`Download just after ${name} waits for that board`, async ({ page }) => {
    await open(page, 'n=8', 'list');
    await holdNextCall(page);
    await change(page);
    const file = await downloaded(page, () => releaseWhenWaiting(page));
    expect(columnsIn(file.text)).toEqual(expected);
    expect(file.name).toBe(`queens-${expected?.length}.txt`);
  });
}

test('Copy just after Random gives the board that is drawn', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, 'n=10', 'list');
  await holdNextCall(page);
  await button(page, 'Random').click();
  await button(page, 'Copy').click();
  await releaseWhenWaiting(page);
  await expect(page.getByText('Copied.')).toBeVisible();
  const copied = columnsIn(await page.evaluate(() => navigator.clipboard.readText()));
  expect(copied).toEqual(await drawnSolution(page, 10));
});

test('paging on while a file is written neither cancels nor changes it', async ({ page }) => {
  await open(page, 'n=8', 'list');
  await button(page, 'Next solution').click();
  await expect(page.getByText('Solution 2 of')).toBeVisible();
  await holdNextCall(page);
  const file = await downloaded(page, async () => {
    await expect.poll(() => page.evaluate(() => gate.held())).toBeGreaterThan(0);
    await button(page, 'Next solution').click();
    await releaseWhenWaiting(page);
  });
  expect(columnsIn(file.text)).toEqual(EIGHTS[1]);
});

test('a board with no solution is written only as its problem', async ({ page }) => {
  const names: string[] = [];
  page.on('download', (file) => names.push(file.suggestedFilename()));
  await open(page, 'n=3', 'list');
  for (const format of ['list', 'csv', 'grid', 'png']) {
    await chooseFormat(page, format);
    await button(page, 'Download').click();
    await expect(page.getByText('This board has no solution to write')).toBeVisible();
  }
  await chooseFormat(page, 'dimacs');
  expect((await downloaded(page)).text).toContain('p cnf 9 ');
  expect(names).toEqual(['queens-3.cnf']);
});

test('pins with no solution are written as a position, which says so', async ({ page }) => {
  await open(page, 'n=4&queens=0,0', 'list');
  await button(page, 'Download').click();
  await expect(page.getByText('A grid, JSON or a picture can hold its pins')).toBeVisible();
  await chooseFormat(page, 'grid');
  expect(await downloaded(page)).toMatchObject({
    name: 'queens-4-no-solution.txt',
    text: 'Q - - -\n- - - -\n- - - -\n- - - -\n',
  });
  await expect(page.getByText('it holds only the pins and blocks')).toBeVisible();
});

test('a refused size or a stopped search gives no file of the board before', async ({ page }) => {
  await open(page, 'n=8', 'list');
  const expectRefusal = async () => {
    await button(page, 'Download').click();
    await expect(page.getByText('Nothing was written')).toBeVisible();
    await chooseFormat(page, 'csv');
    await expect(page.getByText('Nothing was written')).toBeHidden();
    await chooseFormat(page, 'list');
  };
  for (const size of ['0', '1.5']) {
    await sizeField(page).fill(size);
    await expectRefusal();
  }
  await holdNextCall(page);
  await chooseSize(page, 10);
  await button(page, 'Stop searching').click();
  await expectRefusal();
  await page.evaluate(() => gate.release());
  await sizeField(page).press('Enter');
  expect(isSolution(columnsIn((await downloaded(page)).text), 10)).toBe(true);
});

test('a PNG of a sample says so in its name, its caption and the page', async ({ page }) => {
  await open(page, 'n=1000', 'png');
  const whole = await downloaded(page);
  expect([whole.name, pngHeight(whole.bytes)]).toEqual(['queens-1000.png', 1200]);
  await expect(page.getByText('only a sample')).toBeHidden();

  await page.evaluate(() => {
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (...text) {
      document.body.dataset.caption = text[0];
      fillText.apply(this, text);
    };
  });
  await sizeField(page).fill('50,000');
  const sample = await downloaded(page);
  expect(sample.name).toBe('queens-50000-sample.png');
  expect(pngHeight(sample.bytes)).toBeGreaterThan(1200);
  await expect(page.locator('body')).toHaveAttribute(
    'data-caption',
    /^A sample of the 50,000 queens/,
  );
  await expect(page.getByText('The picture shows only a sample of the queens')).toBeVisible();
});
