import { expect, type Page } from '@playwright/test';
import { frozenCheckpoint, TOTAL_27 } from './support/checkpoints.ts';
import {
  countAWhile,
  exportFile,
  gauge,
  importFile,
  installBrake,
  outcome,
  plant,
  primary,
  releaseBrake,
  rows,
  savedCount,
  saves,
  stop,
  total,
} from './support/count.ts';
import { button, chooseSize, expectAccessible, pretendCores, test } from './support/page.ts';

declare global {
  var wakeLocks: { held: number; refused: boolean };
}

const LINK = '#/count?v=1&n=17&workers=1';
const MATCHES = '95,815,104 matches the published count';

// Frozen: values like these are in visitors' browsers, and every later release must resume them.
const SLOT_V1 = 'progress;n=17;distinct=false;queens=;blocked=';
const VALUE_V1 = {
  text: `nqueens checkpoint 1
n: 17
queens: none
blocked: none
solutions: all
scheme: join-1
tasks: 24127
shard: 1/1
done: 0-20607
sum: 78447792
crc32: cbdb7fe0
`,
  elapsedMs: 7_200_000,
  untimed: null,
  savedAt: Date.UTC(2026, 5, 15, 12),
};

test.beforeEach(async ({ context }) => {
  await context.addInitScript(installBrake);
  await context.addInitScript(pretendCores, 2);
});

async function openWith(page: Page, values: Record<string, unknown>, link = LINK): Promise<void> {
  await page.goto('#/check');
  await plant(page, values);
  await page.goto(link);
}

/** Resumes to the exact total, without going back to the first task. */
async function expectResumes(page: Page): Promise<void> {
  await expect(primary(page)).toHaveText('Resume');
  await expect(primary(page)).toBeEnabled();
  await primary(page).evaluate((resume: HTMLElement) => {
    resume.click();
    // The forecast's tasks, which the press has just ended, are no part of the count.
    firstTasks = [];
    braking = false;
  });
  await expect(outcome(page)).toContainText(MATCHES);
  const tasks = await page.evaluate(() => firstTasks);
  expect(tasks).not.toEqual([]);
  expect(tasks).not.toContain(0);
}

test('a reload offers the save, other workers finish it, and the total is kept', async ({
  page,
}) => {
  await page.goto(LINK);
  const saved = await countAWhile(page);
  await page.reload();
  await expect(outcome(page)).toContainText('You can resume this count, saved');
  expect(Number((await total(page).innerText()).replace(/\D/g, ''))).toBeGreaterThanOrEqual(saved);
  await page.getByLabel('Workers').selectOption('2');
  await expectResumes(page);
  await page.reload();
  await expect(outcome(page)).toContainText(MATCHES);
  await expect(rows(page)).toHaveText([/Finished at 95,815,104/]);

  // Counting again is saved too, beside the total.
  await countAWhile(page);
  await expect(rows(page)).toHaveText([/at the last save/, /Finished at 95,815,104/]);
});

test('a count survives a crash of its tab', async ({ context }) => {
  const doomed = await context.newPage();
  await doomed.goto(LINK);
  await countAWhile(doomed);
  const crashed = doomed.waitForEvent('crash');
  (await context.newCDPSession(doomed)).send('Page.crash').catch(() => {});
  await crashed;
  const page = await context.newPage();
  await page.goto(LINK);
  await expectResumes(page);
});

test('a save of the first version resumes from the list, with its time', async ({ page }) => {
  await openWith(page, { [SLOT_V1]: VALUE_V1 }, '#/count');
  await expect(rows(page)).toHaveText([/17\s×\s17.*so far.*Jun 1\d, 2026/s]);
  await releaseBrake(page);
  await rows(page).getByRole('button', { name: 'Resume' }).click();
  await expect(primary(page)).toBeFocused();
  await expect(outcome(page)).toContainText(MATCHES);
  await expect(gauge(page, 'Time taken')).toHaveText('2 hours');
  await expect(page).toHaveURL(/n=17/);
});

test('other workers take over in mid-count', async ({ page }) => {
  await page.goto(LINK);
  await countAWhile(page);
  await page.evaluate(() => firstTasks.splice(0));
  await page.getByLabel('Workers').selectOption('2');
  await expect(outcome(page)).toContainText('Counting with 2 workers');
  await releaseBrake(page);
  await expect(outcome(page)).toContainText(MATCHES);
  expect(await page.evaluate(() => firstTasks)).not.toContain(0);
});

test('a quick count leaves nothing in the list', async ({ page }) => {
  await page.addInitScript(() => {
    performance.now = () => 1;
  });
  await page.goto('#/count?v=1&n=13');
  await releaseBrake(page);
  await primary(page).click();
  await expect(outcome(page)).toContainText('73,712 matches');
  await expect(rows(page)).toHaveCount(0);
});

test('a second tab waits for the first, and then goes on from its last save', async ({
  page,
  context,
}) => {
  const first = await context.newPage();
  await first.goto(LINK);
  await countAWhile(first);
  await page.goto('#/count?v=1&n=21');
  await expect(outcome(page)).toContainText('has not been timed');
  await chooseSize(page, 17);
  await expect(outcome(page)).toContainText('open in another tab');
  await primary(page).click({ force: true });
  await expect(button(page, 'Discard')).toBeDisabled();
  const seen = await savedCount(page);
  await expect.poll(() => savedCount(page)).toBeGreaterThan(seen);
  expect(await page.evaluate(() => firstTasks)).toEqual([]);
  await first.close();
  await expectResumes(page);
});

test('a tab that has heard no news still yields to the lock, and reads the save again', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(BroadcastChannel.prototype, 'onmessage'));
  await page.goto(LINK);
  await expect(outcome(page)).toContainText('a few seconds at most');
  const first = await context.newPage();
  await first.goto(LINK);
  await countAWhile(first);
  await stop(first);
  await button(page, 'Count').evaluate((count: HTMLElement) => {
    count.click();
    firstTasks = [];
  });
  await expect.poll(() => page.evaluate(() => firstTasks[0])).toBeGreaterThan(0);
  await expect(outcome(first)).toContainText('open in another tab');
  await stop(page);

  await countAWhile(first);
  await button(first, 'Pause').click();
  await primary(page).click({ force: true });
  await expect(outcome(page)).toContainText('open in another tab');
  await stop(first);
  await expectResumes(page);
});

test('without locks, a tab that is behind overwrites nothing', async ({ page, context }) => {
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'locks'));
  await page.goto(LINK);
  await countAWhile(page);
  await button(page, 'Pause').click();
  const other = await context.newPage();
  await other.goto('#/count');
  await importFile(other, VALUE_V1.text);
  await expect(saves(other)).toContainText('Imported');
  const ahead = await savedCount(other);

  // Each attempt to save is announced. The first heard may still be the import's.
  const news = await page.evaluateHandle(() => {
    const heard: Event[] = [];
    new BroadcastChannel('nqueens.counts.v1').onmessage = (event) => heard.push(event);
    return heard;
  });
  await button(page, 'Resume').click();
  await expect.poll(() => news.evaluate((heard) => heard.length)).toBeGreaterThan(1);
  await stop(page);
  await other.reload();
  await expect.poll(() => savedCount(other)).toBe(ahead);
  await expectResumes(other);
});

test('an exported count goes on in another browser, which claims no time for it', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto('#/count?v=1&n=16&workers=1&blocked=1,1+0,0+0,0');
  await countAWhile(page);
  await stop(page);
  const { name, text } = await exportFile(page);
  expect(name).toBe('nqueens-count-16.txt');
  await releaseBrake(page);
  await button(page, 'Resume').click();
  await expect(outcome(page)).toContainText('Finished at', { timeout: 40_000 });

  const other = await browser.newPage({ baseURL, serviceWorkers: 'block' });
  await other.goto('#/count?v=1&distinct=true&queens=0,0');
  await importFile(other, text);
  await expect(other).toHaveURL(/n=16&blocked=[^&]*$/);
  await expect(gauge(other, 'Time taken')).toHaveText('–');
  await button(other, 'Resume').click();
  await expect(total(other)).toHaveText(await total(page).innerText(), { timeout: 40_000 });
  await expect(gauge(other, 'Time taken')).toContainText('over');
  await other.close();
});

test('a bad file is refused by name, and one that is behind replaces nothing', async ({ page }) => {
  await openWith(page, { [SLOT_V1]: VALUE_V1 });
  await expect(primary(page)).toHaveText('Resume');
  await countAWhile(page);
  await stop(page);
  await page.reload();
  await expect(primary(page)).toHaveText('Resume');
  const saved = await savedCount(page);
  for (const [text, cause] of [
    [VALUE_V1.text.slice(0, -20), 'cut short'],
    [VALUE_V1.text.replace('sum: ', 'sum: 1'), 'changed or damaged'],
    ['0, 4, 7, 5, 2, 6, 1, 3', 'not a saved count'],
  ] as const) {
    await importFile(page, text, '<b>{n}.txt');
    await expect(saves(page).getByRole('alert')).toContainText(cause);
    await expect(saves(page).getByRole('alert')).toContainText('“<b>{n}.txt” was not imported');
  }
  await importFile(page, VALUE_V1.text);
  await expect(saves(page)).toContainText('so it stays');
  expect(await savedCount(page)).toBe(saved);
});

test('a file that PowerShell wrote, in UTF-16, is imported and resumes', async ({ page }) => {
  await page.goto('#/count');
  const text = frozenCheckpoint('join-14').replaceAll('\n', '\r\n');
  await importFile(page, Buffer.from(`\uFEFF${text}`, 'utf16le'));
  await expect(saves(page)).toContainText('Imported');
  await releaseBrake(page);
  await button(page, 'Resume').click();
  await expect(outcome(page)).toContainText('365,596 matches');
});

test('a total past 2^53 is shown, stored and exported digit for digit', async ({ page }) => {
  await page.goto('#/count');
  await importFile(page, frozenCheckpoint('made-up-27'));
  await expect(saves(page)).toContainText('Imported');
  await expect(rows(page)).toContainText('234,907,967,153,109,720 so far');
  await releaseBrake(page);
  await button(page, 'Resume').click();
  await expect(outcome(page)).toContainText('234,907,967,154,122,528 matches', { timeout: 40_000 });
  await page.reload();
  await expect(total(page)).toHaveText('234,907,967,154,122,528 solutions');
  expect((await exportFile(page)).text).toContain(`sum: ${TOTAL_27}\n`);
});

test('discarding takes a yes, which a double click is not', async ({ page }) => {
  await openWith(page, { [SLOT_V1]: VALUE_V1 });
  await button(page, 'Discard').dblclick({ delay: 30 });
  await expect(button(page, 'Discard')).toBeFocused();
  await button(page, 'Discard').click();
  await button(page, 'Yes, discard').click();
  await expect(page.getByText('Saved counts', { exact: true })).toBeFocused();
  await expect(total(page)).toContainText('not counted yet');
  await expect(primary(page)).toHaveText('Count');
});

test('a damaged save is named, and outlives a new count of its board', async ({ page }) => {
  const text = VALUE_V1.text.replace('sum: ', 'sum: 1');
  await openWith(page, { [SLOT_V1]: { ...VALUE_V1, text } });
  await expect(rows(page)).toHaveText([/cannot be read.*changed or damaged/]);
  await countAWhile(page);
  await releaseBrake(page);
  await expect(outcome(page)).toContainText(MATCHES);
  await expect(rows(page).last()).toContainText('changed or damaged');

  await plant(page, { [SLOT_V1]: null, other: VALUE_V1 });
  await page.reload();
  await expect(rows(page).filter({ hasText: 'not what this page stored' })).toHaveCount(2);
});

for (const [state, method] of [
  ['blocked', 'open'],
  ['full', 'put'],
] as const) {
  test(`${state} storage is admitted, and the count still exports and resumes`, async ({
    page,
  }) => {
    await page.addInitScript((method) => {
      Reflect.set((method === 'open' ? IDBFactory : IDBObjectStore).prototype, method, () => {
        throw new DOMException('refused', 'QuotaExceededError');
      });
    }, method);
    await page.goto(LINK);
    await countAWhile(page);
    await expect(outcome(page)).toContainText('not keeping the progress');
    await expect(saves(page)).toContainText('blocked or full');
    await stop(page);
    expect((await exportFile(page)).text).toMatch(/^crc32: /m);
    await expectResumes(page);
    await expect(rows(page)).toHaveText([/Finished/]);
  });
}

test('the screen is kept awake only while counting, and a hidden tab counts and saves', async ({
  page,
}) => {
  await page.addInitScript(() => {
    globalThis.wakeLocks = { held: 0, refused: false };
    navigator.wakeLock.request = async () => {
      if (wakeLocks.refused) throw new DOMException('refused', 'NotAllowedError');
      let held = true;
      const release = async () => {
        if (held) wakeLocks.held--;
        held = false;
      };
      wakeLocks.held++;
      document.addEventListener('visibilitychange', () => document.hidden && release());
      return { release } as WakeLockSentinel;
    };
  });
  const held = () => page.evaluate(() => wakeLocks.held);
  const hide = (hidden: boolean) =>
    page.evaluate((hidden) => {
      Object.defineProperties(document, {
        hidden: { value: hidden, configurable: true },
        visibilityState: { value: hidden ? 'hidden' : 'visible', configurable: true },
      });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await page.goto(LINK);
  await primary(page).click();
  await expect.poll(held).toBe(1);
  await hide(true);
  expect(await held()).toBe(0);
  await hide(false);
  expect(await held()).toBe(1);
  await button(page, 'Pause').click();
  expect(await held()).toBe(0);
  await button(page, 'Resume').click();
  expect(await held()).toBe(1);
  await stop(page);
  expect(await held()).toBe(0);

  // Harsher than any background tab: no timer ever fires.
  await page.evaluate(() => {
    wakeLocks.refused = true;
    Object.assign(globalThis, { setTimeout: () => 0, setInterval: () => 0 });
  });
  await primary(page).click();
  await hide(true);
  // By the first batch the list has been read again, so what it gains is this sitting's.
  await page.evaluate(() => firstTasks.splice(0));
  await expect.poll(() => page.evaluate(() => firstTasks)).not.toEqual([]);
  const before = await savedCount(page);
  await expect.poll(() => savedCount(page)).toBeGreaterThan(before);
  await releaseBrake(page);
  await expect(outcome(page)).toContainText(MATCHES);
});

test('a read-only element can resume and export, but not import or discard', async ({ page }) => {
  await openWith(page, { [SLOT_V1]: VALUE_V1 }, '#/frame?v=1&mode=count&n=17&readonly=');
  await expect(page.getByRole('button')).toHaveText(['Resume', 'Export']);
  await expect(page.getByLabel('Import a file')).toBeHidden();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the saves pass axe in the ${colorScheme} theme, and fit 320 px`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 320, height: 568 });
    await openWith(page, { [SLOT_V1]: VALUE_V1, other: 1 }, '#/count');
    await importFile(page, '', 'long'.repeat(30));
    await button(page, 'Discard').last().click();
    await expect(saves(page).getByRole('alert')).toHaveCount(2);
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}
