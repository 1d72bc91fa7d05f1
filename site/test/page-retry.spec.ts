// Count, Check and Schedule while the solver is still on its way, or cannot be downloaded.
import { test as base, expect, type Page } from '@playwright/test';
import { outcome, primary, total } from './support/count.ts';
import { button } from './support/page.ts';

interface Network {
  /** What becomes of the requests for the solver from now on. Held ones go on at the next change. */
  set(state: 'working' | 'failing' | 'holding'): void;
}

const test = base.extend<{ network: Network }>({
  async network({ page }, use) {
    const uncaught: Error[] = [];
    page.on('pageerror', (error) => uncaught.push(error));
    const held: (() => void)[] = [];
    let state = 'working';
    await page.route('**/*.wasm', async (route) => {
      if (state === 'holding') await new Promise<void>((resume) => held.push(resume));
      await (state === 'failing' ? route.fulfill({ status: 503 }) : route.continue());
    });
    await use({
      set(next) {
        state = next;
        for (const resume of held.splice(0)) resume();
      },
    });
    expect(uncaught).toEqual([]);
  },
});

async function retry(page: Page, network: Network): Promise<void> {
  const alerts = page.getByRole('alert').filter({ hasText: /\S/ });
  await expect(alerts).toHaveText(
    'The solver could not be downloaded. Check your connection and try again.',
  );
  network.set('working');
  await button(page, 'Retry').click();
  await expect(alerts).toHaveCount(0);
}

for (const [name, link, shown] of [
  ['a small count', '#/count', '92 matches the published count'],
  ['an estimate', '#/count?v=1&n=28', 'An estimate, with a standard error'],
  ['a check', '#/check?v=1&text=1+3+0+2', 'the board is a solution'],
  ['a schedule', '#/schedule', 'Alternative 1 of 92'],
] as const) {
  test(`Retry recovers ${name}`, async ({ page, network }) => {
    network.set('failing');
    await page.goto(link);
    await retry(page, network);
    await expect(page.getByText(shown)).toBeVisible();
  });
}

test('Retry carries out the count that was asked for, and fills the chart', async ({
  page,
  network,
}) => {
  network.set('holding');
  await page.goto('#/count?v=1&n=14');
  await primary(page).click();
  network.set('failing');
  await retry(page, network);
  await expect(outcome(page)).toContainText('365,596 matches');
  await expect(page.locator('circle.published')).toHaveCount(24);
});

test('Retry writes the example that was asked for', async ({ page, network }) => {
  network.set('failing');
  await page.goto('#/check');
  await button(page, 'A count that is too low').click();
  await retry(page, network);
  await expect(page.locator('.verdict')).toContainText('a count does not hold');
});

test('Retry marks a class', async ({ page, network }) => {
  network.set('failing');
  await page.goto('#/check');
  const file = (name: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from('1 3 0 2') });
  await page.getByLabel('Choose files').setInputFiles([file('a.txt'), file('b.txt')]);
  await retry(page, network);
  await expect(button(page, '2 Right')).toBeVisible();
});

test.describe('a press before the solver arrives', () => {
  test.beforeEach(({ network }) => network.set('holding'));

  test('counts', async ({ page, network }) => {
    await page.goto('#/count?v=1&n=14');
    await primary(page).click();
    network.set('working');
    await expect(total(page)).toHaveText('365,596 solutions');
  });

  test('leaves no false figure on a board too large to count', async ({ page, network }) => {
    await page.goto('#/count?v=1&n=1000');
    await primary(page).click();
    network.set('working');
    await expect(total(page)).toContainText('roughly 2,200 digits');
  });

  test('tries an example', async ({ page, network }) => {
    await page.goto('#/check');
    await button(page, 'A count that is too low').click();
    network.set('working');
    await expect(page.locator('.verdict')).toContainText('a count does not hold');
  });

  test('pins, turns to the next schedule and exports it', async ({ page, network }) => {
    await page.goto('#/schedule');
    await page.getByRole('gridcell', { name: 'Lane 4, slot 1:' }).click();
    await button(page, 'Next alternative').click();
    const download = page.waitForEvent('download');
    await button(page, 'Export CSV').click();
    network.set('working');
    await expect(page.getByText('Alternative 2 of 18')).toBeVisible();
    expect((await download).suggestedFilename()).toBe('schedule-2.csv');
  });
});
