/** Gives each test a visitor, in the browser that its project names, on a new origin with empty storage. */
import { writeFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { SERVICE_WORKER } from '../../../app/offline/protocol.ts';
import { type Reply, serve } from '../../../scripts/server.ts';
import { apiRemover, withOldCss } from './ageing.ts';
import type { Driver } from './driver.ts';
import { recordFaults } from './in-page.ts';
import { chromium, firefox } from './puppeteer.ts';
import { Visitor } from './visitor.ts';
import { oldestFirefox, webkit } from './webdriver.ts';

const DRIVERS = { 'aged-chromium': chromium, firefox, webkit, 'oldest-firefox': oldestFirefox };

const TYPES = { html: 'text/html; charset=utf-8', css: 'text/css', js: 'text/javascript' };

interface Fixtures {
  /** More files for the server, by path. */
  files: Record<string, string>;
  visitor: Visitor;
}

export const test = base.extend<Fixtures, { driver: Driver }>({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const driver = await DRIVERS[project.name as keyof typeof DRIVERS]();
      await use(driver);
      await driver.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  files: [{}, { option: true }],
  async visitor({ driver, files }, use, info) {
    const aged = info.project.name === 'aged-chromium';
    const added = {
      ...files,
      'blank.html': '<head></head>',
      'first.js': `(${recordFaults})();${aged ? apiRemover() : ''}`,
      // The real one would refuse the changed pages.
      [SERVICE_WORKER]: '',
    };
    const server = await serve({ intercept: (path, reply) => prepare(path, reply, added, aged) });
    await driver.resize(1280, 800);
    if (aged) await expectAged(driver, server.url);
    await use(new Visitor(driver, server.url));

    if (info.status !== info.expectedStatus) {
      const body = Buffer.from(await driver.screenshot(), 'base64');
      await writeFile(info.outputPath('failure.png'), body);
    }
    const faults = await driver.evaluate(`sessionStorage.faults ?? ''`);
    await driver.open('about:blank');
    await server.close();
    expect(faults).toBe('');
  },
});

async function expectAged(driver: Driver, site: string): Promise<void> {
  await driver.open(`${site}blank.html`);
  const kinds = await driver.evaluate('[typeof AbortSignal.any, typeof AbortSignal.timeout]');
  expect(kinds).toEqual(['undefined', 'function']);
}

function prepare(path: string, reply: Reply, added: Record<string, string>, aged: boolean): void {
  if (path in added) {
    const type = TYPES[path.split('.').pop() as keyof typeof TYPES];
    Object.assign(reply, { status: 200, body: added[path] });
    reply.headers['Content-Type'] = type;
  }
  if (!reply.headers['Content-Type']?.startsWith('text/')) return;
  let text = String(reply.body);
  if (reply.headers['Content-Type'].startsWith('text/html')) {
    text = text.replace('<head>', '<head><script src="/first.js"></script>');
  }
  if (aged) text = (path.startsWith('assets/worker-') ? apiRemover() : '') + withOldCss(text);
  reply.body = text;
}
