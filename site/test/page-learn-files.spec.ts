// mode="learn": the table of steps and the picture of the tree.
import { expect, type Locator, type Page } from '@playwright/test';
import { download, illegible, openLearn, setAttribute } from './support/learn.ts';
import { button, sizeField, test } from './support/page.ts';

const linesOf = ({ text }: { text: string }) => text.trim().split('\r\n');

/** Downloads the tree, and opens it alone in another tab. */
async function openTreeFile(page: Page): Promise<Locator> {
  const { text } = await download(page, 'Tree (SVG)');
  expect(text, 'it needs no style sheet').not.toMatch(/var\(|<style/);
  const tab = await page.context().newPage();
  await tab.goto(`data:image/svg+xml,${encodeURIComponent(text)}`);
  return tab.locator('svg');
}

test('the steps download as a table, whose name says if it is cut short', async ({ page }) => {
  const element = await openLearn(page, 'n="4" step="31" base="1"');
  const whole = await download(page, 'Steps (CSV)');
  const rows = linesOf(whole);
  expect(whole.name).toBe('queens-4-steps.csv');
  expect(rows).toHaveLength(1 + 78);
  expect(rows[1]).toBe('1,place,1,1,1,1,0,0,"Row 1, column 1 is safe, so a queen goes there."');
  expect(rows[31]).toMatch(/^31,solution,,,26,8,4,1,/);

  await setAttribute(element, 'n', '9');
  const cut = await download(page, 'Steps (CSV)');
  expect(cut.name).toBe('queens-9-first-20000-steps.csv');
  expect(linesOf(cut)).toHaveLength(1 + 20_000);
});

test('a small tree downloads with every try, or folded as the visitor left it', async ({
  page,
}) => {
  await openLearn(page, 'n="4" step="31"');
  const whole = await openTreeFile(page);
  await expect(whole.locator('.node text')).toHaveCount(8);
  await expect(whole).toContainText('Nothing is left out.');
  await expect(whole).toContainText('cut, boards saved');

  await page.bringToFront();
  await setAttribute(page.locator('n-queens'), 'step', '78');
  await button(page, 'Fold finished branches').click();
  const folded = await openTreeFile(page);
  const shown = await folded.locator('.node text').count();
  expect(shown).toBeLessThan(16);
  await expect(folded).toContainText(`the folded branches, with ${16 - shown} queens`);
});

test('the tree of n=8 is legible, has a legend, and says what it leaves out', async ({ page }) => {
  await openLearn(page, 'step="17868" panes="board"');
  const picture = await openTreeFile(page);
  expect(Number(await picture.getAttribute('width'))).toBeLessThanOrEqual(1400);
  expect(await illegible(picture)).toEqual([]);
  await expect(picture).toContainText('2,056 queens placed, 92 solutions.');
  await expect(picture).toContainText('Left out: 13,664 cuts');
  await expect(picture).toContainText('dead end');
  await expect(picture.locator('.overview .solution')).toHaveCount(92);
});

test('a download pressed just after a change is of the new board', async ({ page }) => {
  await openLearn(page, 'n="6"');
  await page.evaluate(() => gate.holdNextCall());
  await sizeField(page).fill('4');
  const saved = page.waitForEvent('download');
  // As a tap may, this leaves the focus in the field.
  await button(page, 'Steps (CSV)').dispatchEvent('click');
  await expect.poll(() => page.evaluate(() => gate.held())).toBeGreaterThan(0);
  await page.evaluate(() => gate.release());
  expect((await saved).suggestedFilename()).toBe('queens-4-steps.csv');
});
