// What a newcomer sees first, and what appears later.
import { expect, type Page } from '@playwright/test';
import { allSolutions, cell } from './support/explore.ts';
import { button, expectAccessible, test } from './support/page.ts';

const preview = (page: Page) => page.locator('.preview');
const tools = (page: Page) => button(page, 'Pins, blocks and heat map');

async function expectPreview(page: Page, effect: string, row: number, column: number) {
  await expect(preview(page)).toHaveAttribute('data-effect', effect);
  const sign = await preview(page)
    .locator('g')
    .evaluate((shape) => shape.getBoundingClientRect());
  const under = await page
    .locator('.input-grid')
    .evaluate(
      (grid, [x = 0, y = 0]) =>
        (grid.getRootNode() as ShadowRoot).elementFromPoint(x, y)?.ariaLabel,
      [sign.x + sign.width / 2, sign.y + sign.height / 2],
    );
  expect(under).toContain(`Row ${row + 1}, column ${column + 1}:`);
}

test('the tools appear with the first pin, and the panel fits a low window', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('./');
  await expect(page.getByText('92 solutions')).toBeVisible();
  await expect(page.getByText('Pick any square to pin a queen')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Block')).toBeHidden();
  await expect(page.getByLabel('Heat map')).toBeHidden();
  const stage = await page.locator('.stage:has(.input-grid)').boundingBox();

  await cell(page, 0, 1).click();
  await expect(page.locator('.tints')).toBeVisible();
  await expect(page.locator('.panel')).toBeInViewport({ ratio: 1 });
  expect(await page.locator('.stage:has(.input-grid)').boundingBox()).toEqual(stage);
  await expectAccessible(page);
  await button(page, 'Clear').press('Enter');
  await expect(page.getByText('92 solutions')).toBeVisible();
  await expect(button(page, 'Clear')).toBeFocused();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true });

  test('the heat map is explained under the board, and prints on no queen', async ({ page }) => {
    await page.goto('./');
    await cell(page, 1, 3).tap();
    await expect(page.locator('.tints')).toBeVisible();
    await expect(page.getByText('Each number counts')).toBeInViewport({ ratio: 1 });
    await expect(page.getByText('a pinned one to free it')).toBeVisible();
    const left = allSolutions(8).filter((columns) => columns[1] === 3);
    const counts = [...Array(64).keys()].flatMap((square) => {
      const [row, column] = [Math.floor(square / 8), square % 8];
      const through = left.filter((columns) => columns[row] === column).length;
      return through && left[0]?.[row] !== column ? String(through) : [];
    });
    await expect(page.locator('.heat text')).toHaveText(counts);
  });
});

test('the keyboard unfolds the tools, and once folded they stay so', async ({ page }) => {
  await page.goto('./');
  await tools(page).press('Enter');
  await page.keyboard.press('Tab');
  await expect(button(page, 'Pin')).toBeFocused();
  await tools(page).press('Enter');
  await cell(page, 0, 0).click();
  await expect(page.getByText('4 solutions left')).toBeVisible();
  await expect(tools(page)).toHaveAttribute('aria-expanded', 'false');
  await expect(button(page, 'Pin')).toBeHidden();
});

test('a host that names its controls gets them unfolded', async ({ page }) => {
  await page.goto('#/frame?v=1&mode=explore&controls=edit');
  await expect(button(page, 'Block')).toBeVisible();
  await expect(tools(page)).toBeHidden();
  await expect(page.getByLabel('Heat map')).toBeHidden();
});

test('the board shows what a press will do, under the mouse or the focus', async ({ page }) => {
  await page.goto('#/explore?v=1&queens=0,0');
  await cell(page, 3, 2).hover();
  await expectPreview(page, 'pin', 3, 2);
  await cell(page, 0, 0).hover();
  await expectPreview(page, 'free', 0, 0);
  await page.mouse.move(0, 0);
  await expect(preview(page)).toHaveCount(0);

  await cell(page, 0, 0).press('ArrowDown');
  await expectPreview(page, 'pin', 1, 0);
  await page.keyboard.down('Shift');
  await expectPreview(page, 'block', 1, 0);
  await page.keyboard.press('Enter');
  await expect(cell(page, 1, 0)).toHaveAccessibleName(/blocked/);
});

test('a read-only board invites no press, and takes none on its canvas', async ({ page }) => {
  await page.goto('#/frame?v=1&mode=explore&readonly=&heat=1');
  await expect(page.locator('.tints')).toBeVisible();
  await page.getByRole('gridcell').first().hover();
  await expect(page.getByText(/column \d: 4 solutions/)).toBeVisible();
  await expect(preview(page)).toHaveCount(0);
  await expect(page.getByText('Pick any square')).toBeHidden();

  await page.goto('#/frame?v=1&mode=explore&readonly=&n=40');
  await page.getByRole('application').press('Enter');
  await expect(button(page, 'Zoom out')).toBeEnabled();
  await expect(page.locator('n-queens')).not.toHaveAttribute('queens');
});
