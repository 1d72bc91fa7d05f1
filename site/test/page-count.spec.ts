import { expect, type Page } from '@playwright/test';
import type { FromWorker, ToWorker } from '../lib/messages/protocol.ts';
import {
  countAWhile,
  gauge,
  installBrake,
  outcome,
  primary,
  releaseBrake,
  rows,
  savedCount,
  shownCount,
  total,
} from './support/count.ts';
import { button, chooseSize, expectAccessible, sizeField, test } from './support/page.ts';

declare global {
  /** The calls that are counting on some worker. */
  var countingCalls: () => number;
  /** Added to every range of tasks that a worker counts. */
  var miscount: bigint;
  /** While it is off, a count's reports of its progress are held back. */
  var reporting: boolean;
}

// Frozen: links like this are out there, and every later release must open it.
const LINK_V1 = '#/count?v=1&n=10&distinct=true&workers=1';

const calls = (page: Page) => page.evaluate(() => countingCalls());

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const open: Set<number>[] = [];
    globalThis.miscount = 0n;
    globalThis.countingCalls = () => open.reduce((sum, { size }) => sum + size, 0);
    globalThis.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        const ids = new Set<number>();
        open.push(ids);
        this.addEventListener('message', ({ data }: MessageEvent<FromWorker>) => {
          if (data.type === 'yield' && ids.has(data.id) && data.value)
            (data.value as { sum: bigint }).sum += miscount;
        });
        const post = this.postMessage.bind(this);
        this.postMessage = (message: ToWorker) => {
          if (message.type === 'call' && message.request.operation === 'countTasks')
            ids.add(message.id);
          if (message.type === 'cancel') ids.delete(message.id);
          post(message);
        };
      }
    };
  }),
);

test('all and distinct solutions are counted, and compared with the published counts', async ({
  page,
}) => {
  await page.goto('#/count');
  await expect(total(page)).toHaveText('92 solutions');
  await chooseSize(page, 14);
  await button(page, 'Count').click();
  await expect(outcome(page)).toContainText('365,596 matches the published count (OEIS A000170)');
  await page.getByRole('radio', { name: 'Distinct' }).check();
  await button(page, 'Count').click();
  await expect(outcome(page)).toContainText('45,752 matches the published count (OEIS A002562)');
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'All' })).toBeChecked();
});

test('a link of the first version opens', async ({ page }) => {
  await page.goto(LINK_V1);
  await expect(total(page)).toHaveText('92 distinct solutions');
  await chooseSize(page, 17);
  await expect(page.getByLabel('Workers')).toHaveValue('1');
});

test('each control appears only where it matters', async ({ page }) => {
  const controls = page.locator('.actions').locator('button:visible, label');
  await page.addInitScript(installBrake);
  await page.goto('#/count');
  await expect(outcome(page)).toContainText('matches');
  await expect(controls).toHaveText([/^16/, /^20/, /^100/]);
  await expect(page.locator('.pace')).toHaveCount(0);

  await chooseSize(page, 14);
  await expect(controls).toHaveText(['Count']);
  await chooseSize(page, 1000);
  await expect(outcome(page)).toContainText('too large');
  await expect(controls).toHaveCount(0);

  await chooseSize(page, 17);
  await expect(controls).toHaveText(['Count', 'Workers']);
  await expect(page.locator('.pace')).toHaveCount(0);
  const place = await primary(page).boundingBox();
  await primary(page).click();
  await expect(controls).toHaveText(['Pause', 'Stop', 'Workers']);
  await expect(gauge(page, 'Rate')).toContainText('/s');
  expect(await primary(page).boundingBox()).toEqual(place);
});

test('a point of the chart, and a suggestion, choose a size', async ({ page }) => {
  await page.goto('#/count');
  await page.locator('.targets g', { hasText: '724 at n = 10' }).click();
  await expect(total(page)).toHaveText('724 solutions');
  await button(page, '16 × 16').click();
  await expect(sizeField(page)).toHaveValue('16');
  await expect(page.locator('.readout')).toBeFocused();
});

test('a paused count shows one figure, on top and in its save', async ({ page }) => {
  await page.addInitScript(installBrake);
  await page.addInitScript(() => {
    const repeat = setInterval.bind(globalThis);
    globalThis.reporting = true;
    const gated = (act: () => void, ms: number) => repeat(() => reporting && act(), ms);
    Object.assign(globalThis, { setInterval: gated });
  });
  await page.goto('#/count?v=1&n=17&workers=1');
  await countAWhile(page);
  await expect(rows(page)).toContainText('at the last save');
  // Work that is done between two reports is in the pause's save, and in no report.
  await page.evaluate(() => {
    reporting = false;
    firstTasks = [];
  });
  const reported = await shownCount(page);
  await expect.poll(() => page.evaluate(() => firstTasks.length)).toBeGreaterThan(1);
  await button(page, 'Pause').click();
  await expect.poll(() => savedCount(page)).toBeGreaterThan(reported);
  await expect.poll(async () => (await shownCount(page)) - (await savedCount(page))).toBe(0);
  await expect(rows(page)).toContainText('so far');
});

for (const [name, query, why] of [
  ['a short reason', 'n=4&queens=0,0+1,2', 'every square of row 3 is blocked or attacked'],
  ['a reason that needs no count', 'n=20&queens=0,0+1,1', 'attack each other'],
  ['no short reason', 'n=6&queens=0,0', 'No solution fits these pinned queens'],
] as const) {
  test(`a board without a solution says why: ${name}`, async ({ page }) => {
    await page.goto(`#/count?v=1&${query}`);
    await expect(outcome(page)).toContainText(why);
    await expect(page.locator('.given').getByRole('img')).toBeVisible();
    await expectAccessible(page);
  });
}

test('a wrong count is shown as it is, and is said to differ', async ({ page }) => {
  await page.goto('#/count');
  await expect(outcome(page)).toContainText('matches');
  await page.evaluate(() => {
    miscount = 8n;
  });
  await chooseSize(page, 9);
  await expect(outcome(page)).toContainText('differs from the published count, 352');
  await expect(total(page)).not.toHaveText('352 solutions');
});

test('a board with a pinned queen has nothing published to compare with', async ({ page }) => {
  await page.goto('#/count?v=1&queens=0,0');
  await expect(total(page)).toHaveText('4 solutions');
  await expect(outcome(page)).toContainText('no published count');
});

test('a long count is forecast, and pausing, stopping and leaving each idle the workers', async ({
  page,
}) => {
  await page.goto('#/count?v=1&n=23&workers=1');
  await expect(outcome(page)).toContainText(/will take about [\d.]+ (minutes?|hours?|days?)/);
  expect(await calls(page)).toBe(0);

  await button(page, 'Count').click();
  await expect(gauge(page, 'Time left')).toContainText(/\d/);
  await expect(gauge(page, 'Rate')).toContainText('/s');
  await button(page, 'Pause').click();
  expect(await calls(page)).toBe(0);
  await button(page, 'Resume').click();
  await expect.poll(() => calls(page)).toBe(1);
  await button(page, 'Stop').click();
  await expect(outcome(page)).toContainText('not the total');
  expect(await calls(page)).toBe(0);

  await primary(page).click();
  await expect.poll(() => calls(page)).toBe(1);
  await page.goto('#/play');
  await expect.poll(() => calls(page)).toBe(0);
});

test('a paused count ends on the exact total, and its time leaves the pause out', async ({
  page,
}) => {
  await page.addInitScript(installBrake);
  await page.goto('#/count?v=1&n=17&workers=2');
  await button(page, 'Count').click();
  await expect.poll(() => calls(page)).toBe(2);
  await expect(total(page)).toHaveText(/^[1-9][\d,]* so far/);
  await button(page, 'Pause').click();
  await expect(outcome(page)).toContainText('Paused');
  await releaseBrake(page);
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 5 * 3_600_000;
  });
  await button(page, 'Resume').click();
  await expect(outcome(page)).toContainText('95,815,104 matches');
  await expect(gauge(page, 'Time taken')).toContainText(/second|minute/);
});

for (const [query, named] of [
  ['n=abc', 'abc'],
  ['n=0', '0'],
  ['workers=many', 'many'],
  ['distinct=perhaps', 'perhaps'],
] as const) {
  test(`${query} gets a message, and the page still works`, async ({ page }) => {
    await page.goto(`#/count?v=1&${query}`);
    await expect(outcome(page).getByRole('alert')).toContainText(named);
    await chooseSize(page, 6);
    if (query.startsWith('workers')) await page.getByLabel('Workers').selectOption('1');
    await page.getByRole('radio', { name: 'All' }).check();
    await expect(total(page)).toHaveText('4 solutions');
  });
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in the ${colorScheme} theme, and 320 px is wide enough`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(LINK_V1);
    await expect(outcome(page)).toContainText('matches');
    await button(page, 'Larger board').click();
    await expect(page.getByRole('table')).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
      320,
    );
  });
}
