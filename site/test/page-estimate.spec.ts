// What Explore and Count say of boards that they cannot count at once.
import { expect, type Page } from '@playwright/test';
import { twoDigits } from '../element/parts/estimate/two-digits.ts';
import { outcome, primary, total } from './support/count.ts';
import { button, chooseSize, expectAccessible, test } from './support/page.ts';

const SLOW = { timeout: 60_000 };
const counter = (page: Page) => page.locator('.solution-count');
const chart = (page: Page) => page.getByRole('figure', { name: 'Solutions of the empty board' });

test('two digits carry into the next power, and small numbers are written out', () => {
  const spell = (count: number, language = 'en') => twoDigits(Math.log10(count), language);
  expect(spell(2.58e18)).toEqual({ digits: '2.6', power: 18 });
  expect(spell(2.58e18, 'es')).toEqual({ digits: '2,6', power: 18 });
  expect(spell(9.97e9)).toEqual({ digits: '1.0', power: 10 });
  expect(spell(1e7)).toEqual({ digits: '1.0', power: 7 });
  expect(spell(999_000)).toEqual({ digits: '1.0', power: 6 });
  expect(spell(365_596)).toEqual({ digits: '370,000' });
  expect(spell(0.4)).toEqual({ digits: '1' });
});

test('Count estimates the first unknown size, and steps on from it', async ({ page }) => {
  await page.goto('#/count?v=1&n=28');
  await expect(outcome(page)).toContainText('The command line counts 28 in parts');
  await expect(total(page)).toHaveText(/^about 2\.[56] × 10\^18 solutions$/, SLOW);
  await expect(page.locator('.estimate')).toHaveText(/^An estimate.* 1%\.$/, SLOW);
  await expect(primary(page)).toHaveCount(0);
  await expect(chart(page).getByRole('img')).toHaveAccessibleName(/× 10\^31 at n = 40$/, SLOW);
  await expect(chart(page).locator('circle.published')).toHaveCount(24);
  await expect(chart(page).locator('.chosen')).toHaveAttribute('cx', '70%');
  await expectAccessible(page);

  await button(page, 'Larger board').click();
  await expect(total(page)).toContainText('× 10^19 solutions', SLOW);
  await chooseSize(page, 50);
  await expect(total(page)).toContainText('× 10^44 solutions', SLOW);
  await expect(chart(page).getByRole('img')).toHaveAccessibleName(/× 10\^57 at n = 60$/, SLOW);
  await chooseSize(page, 1000);
  await expect(total(page)).toHaveText('roughly 2,200 digits in the number of solutions');
  await chooseSize(page, 10_000_001);
  await expect(outcome(page).getByRole('alert')).toContainText('10,000,001');
  await expect(total(page)).toHaveText('? not counted yet');
});

test('a long count has its estimate and the published count, before and while it runs', async ({
  page,
}) => {
  await page.goto('#/count?v=1&n=24&distinct=true');
  await expect(total(page)).toHaveText(/^about 2\.[89] × 10\^13 distinct solutions$/, SLOW);
  await expect(page.locator('.estimate')).toContainText('28,439,272,956,934 (OEIS A002562)');
  await expect(outcome(page)).toContainText('This will take about', SLOW);
  await primary(page).click();
  await expect(total(page)).toContainText('so far');
  await expect(page.locator('.estimate')).toHaveText(
    'In all: 28,439,272,956,934, by the published count (OEIS A002562).',
  );
});

test('Explore estimates until a count is asked for, and offers none that would be refused', async ({
  page,
}) => {
  await page.goto('#/explore?v=1&n=17');
  await expect(counter(page)).toContainText(/about 9\.[4-8] × 10\^7 solutions/, SLOW);
  await expect(counter(page)).toContainText('The published count is 95,815,104 (OEIS A000170).');
  await button(page, 'Count solutions').click();
  await expect(counter(page).getByRole('status')).toHaveText('95,815,104 solutions', SLOW);

  await page.goto('#/explore?v=1&n=40&queens=0,0');
  await expect(counter(page)).toContainText(/about \d\.\d × 10\^(29|30) solutions/, SLOW);
  await expect(counter(page)).not.toContainText('published');
  await expect(button(page, 'Count solutions')).toHaveCount(0);
  await chooseSize(page, 1_000_000);
  await expect(counter(page)).toContainText('roughly 5,200,000 digits');
});

test('a large board with few solutions gets their number, and no "about"', async ({ page }) => {
  const pinned = Array.from({ length: 19 }, (_, row) => `${row},${(2 * row + 1) % 23}`);
  await page.goto(`#/explore?v=1&n=23&queens=${pinned.join('+')}`);
  await expect(counter(page)).toContainText('Counted exactly.', SLOW);
  await expect(counter(page).locator('.figure')).toHaveText('1 solution');
});

test('an estimate says when it is of all solutions, though distinct ones were chosen', async ({
  page,
}) => {
  await page.goto('#/count?v=1&n=24&queens=0,0&distinct=true');
  await expect(page.locator('.estimate')).toContainText('It is of all solutions', SLOW);
  await primary(page).click();
  await expect(page.locator('.estimate')).toContainText(/In all: about \d\.\d × 10\^12/);
});
