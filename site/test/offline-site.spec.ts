import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { ELEMENT_ZIP } from '../app/embed/files.ts';
import { SERVICE_WORKER, SINGLE_FILE } from '../app/offline/protocol.ts';
import { launchFirefox } from './support/firefox.ts';
import { cacheNames, test, tourEveryPage, visitAndKeep } from './support/offline.ts';
import { drawnSolution } from './support/page.ts';

test('after one visit, every page works in both languages with the server gone', async ({
  page,
  context,
  site,
}) => {
  await visitAndKeep(page, site.url);
  await site.stop();
  await page.close();
  const later = await context.newPage();
  await later.goto(`${site.url}?from=bookmark`);
  await drawnSolution(later, 8);
  await tourEveryPage(later);
  for (const path of ['es/count/', 'es/count', 'es/count/index.html']) {
    await later.goto(site.url + path);
    await expect(later.locator('n-queens')).toContainText('92');
  }
});

test('the first tab can get every file with the server gone, and download the site', async ({
  page,
  site,
}) => {
  await visitAndKeep(page, site.url);
  await site.stop();
  const files = [...site.files].filter(([path]) => ![SERVICE_WORKER, ELEMENT_ZIP].includes(path));
  const sizes = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await (await fetch(path)).blob()).size)),
    files.map(([path]) => path),
  );
  expect(sizes).toEqual(files.map(([, data]) => data.length));

  const started = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download the site as one file' }).click();
  const download = await started;
  expect(download.suggestedFilename()).toBe(SINGLE_FILE);
  expect(site.files.get(SINGLE_FILE)?.equals(readFileSync(await download.path()))).toBe(true);
});

test('the service worker is registered only once there is a board', async ({ page, site }) => {
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...args) {
      const queens = document.querySelector('n-queens')?.shadowRoot?.querySelectorAll('.queen');
      document.documentElement.dataset.queensAtRegistration = String(queens?.length);
      return register.apply(this, args);
    };
  });
  await visitAndKeep(page, site.url);
  const queens = await page.locator('html').getAttribute('data-queens-at-registration');
  expect(Number(queens)).toBeGreaterThanOrEqual(8);
});

test('the element registers no service worker', async ({ page, site }) => {
  const host = '<script type="module" src="nqueens-element.js"></script><n-queens></n-queens>';
  site.files.set('host.html', Buffer.from(host));
  await page.goto(`${site.url}host.html`);
  await drawnSolution(page, 8);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(await cacheNames(page)).toEqual([]);
});

test('the site is installable', async ({ playwright, launchOptions, site }, { outputDir }) => {
  // Chromium installs nothing from a private window, which is what `page` is.
  const profile = await playwright.chromium.launchPersistentContext(outputDir, launchOptions);
  try {
    const page = await profile.newPage();
    await visitAndKeep(page, site.url);
    const devtools = await profile.newCDPSession(page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors).toEqual([]);
    const icons: { src: string; sizes: string }[] = JSON.parse(String(data)).icons;
    expect(icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512', '512x512']);
    for (const { src, sizes } of icons) {
      const decoded = await page.evaluate(async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      }, src);
      expect(decoded).toBe(sizes);
    }
  } finally {
    await profile.close();
  }
});

test('Firefox too outlives the server', { tag: '@full' }, async ({ site }) => {
  test.slow();
  const firefox = await launchFirefox();
  try {
    const page = await firefox.newPage();
    await page.goto(site.url);
    await page.waitForFunction('navigator.serviceWorker.controller !== null');
    await site.stop();
    await page.goto(`${site.url}?from=bookmark#/learn`);
    const text = "document.querySelector('n-queens')?.shadowRoot?.textContent";
    await expect.poll(() => page.evaluate(text)).toMatch(/Step\s+0\s+of\s+78/);
  } finally {
    await firefox.close();
  }
});
