import { expect, type Page } from '@playwright/test';
import {
  cacheNames,
  expectLearnWorks,
  nextRelease,
  type Site,
  test,
  visitAndKeep,
} from './support/offline.ts';
import { button, drawnSolution, expectAccessible } from './support/page.ts';
import { cell, expectQueens } from './support/play.ts';

const offer = (page: Page) => page.getByText(/A new version is ready|Hay una versión nueva/);
const expectNext = (page: Page) =>
  expect(page.locator('html')).toHaveAttribute('data-release', 'next');
const expectFirst = (page: Page) =>
  expect(page.locator('html')).not.toHaveAttribute('data-release');
const returnToTab = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
/** All that is stored, but for a game's clock, which runs on. */
const saved = (page: Page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .sort()
      .join('\n')
      .replace(/"ms":\d+/g, ''),
  );

/** Looks for a release, and resolves to what became of it: `installed` or `redundant`. */
const tryUpdate = (page: Page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing?.addEventListener('statechange', resolve));
    return installing?.state;
  });

test('a new release waits for the visitor, arrives whole and keeps their data', async ({
  page,
  site,
}) => {
  await visitAndKeep(page, `${site.url}#/play?v=1&n=8&puzzle=free`);
  await cell(page, 2, 3).click();
  await expectQueens(page, '2,3');
  await page.getByLabel('Language').selectOption('es');
  const data = await saved(page);
  const [firstCache] = await cacheNames(page);
  await expect(offer(page)).toBeHidden();

  site.files = await nextRelease(site.files);
  await page.reload();
  await expect(offer(page)).toBeVisible();
  await expectFirst(page);
  await expectAccessible(page);
  await site.stop();

  await button(page, 'Recargar').click();
  await expectNext(page);
  await expectQueens(page, '2,3');
  await expect(page.locator('h1')).toHaveText('Coloca tú las reinas');
  expect(await saved(page)).toEqual(data);
  await expectLearnWorks(page);
  await expect.poll(() => cacheNames(page)).not.toContain(firstCache);
  await expect(offer(page)).toBeHidden();
});

test('another open tab stays on its release until it reloads', async ({ page, context, site }) => {
  await visitAndKeep(page, site.url);
  const other = await context.newPage();
  await visitAndKeep(other, site.url);
  site.files = await nextRelease(site.files);
  await returnToTab(page);
  await expect(offer(page)).toBeVisible();
  await site.stop();
  await button(page, 'Reload').click();
  await expectNext(page);
  await expect(page.getByText('This site now works without a connection.')).toBeVisible();
  await expectLearnWorks(page);

  await expectLearnWorks(other);
  await expectFirst(other);
  await button(other, 'Reload').click();
  await expectNext(other);
});

test('the offer can be put off', async ({ page, site }) => {
  await visitAndKeep(page, site.url);
  site.files = await nextRelease(site.files);
  await returnToTab(page);
  await button(page, 'Later').click();
  await expect(offer(page)).toBeHidden();
  await expectLearnWorks(page);
  await expectFirst(page);
});

const MISHAPS: Record<string, (site: Site) => Site['tamper']> = {
  'the server goes': (site) => (path) => (path.includes('solver-full') ? site.stop() : undefined),
  'a file is cut short': () => (path, reply) => {
    if (path.includes('solver-full')) reply.body = reply.body.slice(0, reply.body.length / 2);
  },
  'a file is still the old one': ({ files }) => {
    const old = files.get('index.html') ?? '';
    return (path, reply) => {
      if (path === 'index.html') reply.body = old;
    };
  },
};

for (const [name, mishap] of Object.entries(MISHAPS)) {
  test(`an upgrade changes nothing if ${name}`, async ({ page, site }) => {
    await visitAndKeep(page, site.url);
    const before = await cacheNames(page);
    site.tamper = mishap(site);
    site.files = await nextRelease(site.files);
    expect(await tryUpdate(page)).toBe('redundant');
    await expect(offer(page)).toBeHidden();
    expect(await cacheNames(page)).toEqual(before);

    await site.stop();
    await page.reload();
    await drawnSolution(page, 8);
    await expectLearnWorks(page);
    await expectFirst(page);
  });
}

test('an upgrade that failed is tried again', async ({ page, site }) => {
  await visitAndKeep(page, site.url);
  const next = await nextRelease(site.files);
  site.files = new Map([...next].filter(([path]) => !path.includes('solver-full')));
  expect(await tryUpdate(page)).toBe('redundant');
  site.files = next;
  await page.reload();
  await button(page, 'Reload').click();
  await expectNext(page);
});

test('an upgrade leaves alone a copy in a folder below, and what else the origin holds', async ({
  page,
  site,
}) => {
  const copy = [...site.files].map(([path, data]) => [`copy/${path}`, data] as const);
  site.files = new Map([...site.files, ...copy]);
  await visitAndKeep(page, site.url);
  const [firstCache] = await cacheNames(page);
  await visitAndKeep(page, `${site.url}copy/index.html`);
  await expect(offer(page)).toBeHidden();
  await page.evaluate(async () => {
    await (await caches.open('neighbour')).put('news.txt', new Response('stale'));
  });
  const others = (await cacheNames(page)).filter((name) => name !== firstCache);
  expect(others).toHaveLength(2);

  const own = [...site.files].filter(([path]) => !path.startsWith('copy/'));
  site.files = new Map([...(await nextRelease(new Map(own))), ...copy]);
  site.files.set('copy/news.txt', Buffer.from('fresh'));
  await page.goto(site.url);
  await button(page, 'Reload').click();
  await expectNext(page);
  await expect.poll(() => cacheNames(page)).not.toContain(firstCache);
  expect(await cacheNames(page)).toEqual(expect.arrayContaining(others));
  expect(await page.evaluate(async () => (await fetch('copy/news.txt')).text())).toBe('fresh');

  await site.stop();
  await page.goto(`${site.url}copy/`);
  await expectLearnWorks(page);
  await expectFirst(page);
});
