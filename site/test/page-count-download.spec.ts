// The count page while the second wasm file, which reads checkpoints, cannot be fetched.
import { test as base, expect, type Page } from '@playwright/test';
import { serve } from '../scripts/server.ts';
import { frozenCheckpoint } from './support/checkpoints.ts';
import {
  importFile,
  installBrake,
  outcome,
  primary,
  releaseBrake,
  rows,
  savedCount,
  saves,
  shownCount,
  stop,
  total,
} from './support/count.ts';
import { button } from './support/page.ts';

const UNSAVED = 'This count is not being saved';
const MATCHES = '95,815,104 matches';

interface Site {
  url: string;
  broken: boolean;
}

const test = base.extend<{ site: Site }>({
  async site({ page }, use) {
    const uncaught: Error[] = [];
    page.on('pageerror', (error) => uncaught.push(error));
    await page.addInitScript(installBrake);
    const server = await serve({
      intercept(path, reply) {
        if (site.broken && path.includes('solver-full')) reply.status = 503;
      },
    });
    const site = { url: server.url, broken: true };
    await use(site);
    await server.close();
    expect(uncaught).toEqual([]);
  },
});

async function countUnsaved(page: Page, site: Site): Promise<void> {
  await page.goto(`${site.url}#/count?v=1&n=17&workers=1`);
  await primary(page).click();
  await expect(outcome(page)).toContainText(UNSAVED);
}

test('the count goes on, says that it is not saved, and is saved once it can be', async ({
  page,
  site,
}) => {
  await countUnsaved(page, site);
  await expect(outcome(page)).not.toContainText('saved as it goes');
  const shown = await shownCount(page);
  await expect.poll(() => shownCount(page)).toBeGreaterThan(shown);
  await expect(rows(page)).toHaveCount(0);

  site.broken = false;
  await expect(outcome(page)).toHaveText(
    /^\s*Counting with 1 worker. Progress is saved[^.]*\.\s*$/,
  );
  await expect.poll(() => savedCount(page)).toBeGreaterThan(shown);
  await releaseBrake(page);
  await expect(outcome(page)).toContainText(MATCHES);
});

for (const [action, state] of [
  ['Pause', 'Paused'],
  ['Stop', 'Stopped'],
] as const) {
  test(`after ${action} the warning stays, until the progress is saved`, async ({ page, site }) => {
    await countUnsaved(page, site);
    await button(page, action).click();
    await expect(outcome(page)).toHaveText(new RegExp(`${state}.*${UNSAVED}`));
    site.broken = false;
    await expect(outcome(page)).not.toContainText(UNSAVED);
    await page.reload();
    await expect(outcome(page)).toContainText('You can resume this count');
  });
}

test('a stopped count resumes unsaved, and its total is saved late', async ({ page, site }) => {
  await countUnsaved(page, site);
  await stop(page);
  await page.evaluate(() => firstTasks.splice(0));
  await button(page, 'Resume').click();
  await expect.poll(() => page.evaluate(() => firstTasks[0])).toBeGreaterThan(0);
  // Only a total that took some time is kept.
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 60_000;
  });
  await releaseBrake(page);
  await expect(total(page)).toHaveText('95,815,104 solutions');
  await expect(outcome(page)).toHaveText(new RegExp(`could not be downloaded.*${UNSAVED}`, 's'));

  site.broken = false;
  await expect(outcome(page)).toContainText(MATCHES);
  await expect(outcome(page)).not.toContainText(UNSAVED);
  await page.reload();
  await expect(rows(page)).toHaveText([/Finished at 95,815,104/]);
});

test('saves that cannot be read yet are not blamed on storage, and come back', async ({
  page,
  site,
}) => {
  site.broken = false;
  await page.goto(`${site.url}#/count?v=1&workers=1`);
  await importFile(page, frozenCheckpoint('sampled-19'));
  await expect(page).toHaveURL(/n=19/);
  site.broken = true;
  await page.reload();
  await expect(saves(page).getByRole('status')).toHaveText(/^\s*The saved counts cannot be shown/);
  await expect(outcome(page)).toContainText('could not be downloaded');

  site.broken = false;
  await expect(outcome(page)).toContainText('You can resume this count');
  await expect(rows(page)).toHaveCount(1);
  await expect(saves(page).getByRole('status')).toHaveText('');
});
