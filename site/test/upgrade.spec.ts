/** From the first release, which `make test-upgrade` builds from the repository's history. */
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { repoDir } from '../scripts/paths.ts';
import { readTree } from '../scripts/tree.ts';
import { cacheNames, test, tourEveryPage, visitAndKeep } from './support/offline.ts';
import { button, drawnSolution } from './support/page.ts';
import { cell, expectQueens } from './support/play.ts';

const released = () =>
  new Map(Object.entries(readTree(join(repoDir, '.cache/released/site/dist'))));

test('its service worker hands over, and its game and link open with the server gone', async ({
  page,
  site,
}) => {
  const present = site.files;
  site.files = released();
  await visitAndKeep(page, `${site.url}#/play`);
  await cell(page, 2, 3).click();
  await cell(page, 0, 0).click();
  await expectQueens(page, '2,3 0,0');
  const [oldCache] = await cacheNames(page);

  site.files = present;
  await page.reload();
  await expect(page.getByText('A new version is ready.')).toBeVisible();
  await site.stop();
  await button(page, 'Reload').click();
  await expect(page).toHaveURL(/\/queens\/play\/#\?v=1&/);
  await expectQueens(page, '2,3 0,0');
  await expect.poll(() => cacheNames(page)).not.toContain(oldCache);
  await page.goto(`${site.url}play/`);
  await page.getByRole('button', { name: /^Continue/ }).click();
  await expectQueens(page, '2,3 0,0');
  await tourEveryPage(page);
});

test('while its service worker still answers, links in the present form open', async ({
  page,
  site,
}) => {
  const present = site.files;
  site.files = released();
  await visitAndKeep(page, site.url);
  site.files = present;
  await page.goto(`${site.url}learn/#?v=1&n=5`);
  await expect(page.getByRole('img', { name: /^5 by 5 board/ })).toBeVisible();
  await page.goto(`${site.url}#?v=1&n=6`);
  await drawnSolution(page, 6);
});
