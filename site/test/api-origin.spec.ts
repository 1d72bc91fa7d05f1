/** The page comes from one server, and our files from another that adds only a CORS header. */
import { test as base, expect } from '@playwright/test';
import { serve } from '../scripts/server.ts';

interface Remote {
  url: string;
  /** Files that match are answered with a 404. */
  missing?: RegExp;
}

const test = base.extend<{ remote: Remote }>({
  async remote({ page }, use) {
    const files = await serve({
      base: '/cdn/v1/',
      intercept(path, reply) {
        delete reply.headers['Content-Security-Policy'];
        if (remote.missing?.test(path)) Object.assign(reply, { status: 404, body: 'Not found' });
      },
    });
    const remote: Remote = { url: files.url };
    const { origin } = new URL(files.url);
    const host = await serve({
      intercept(path, reply) {
        reply.status = path === 'index.html' ? 200 : 204;
        reply.headers['Content-Security-Policy'] =
          `default-src 'self'; script-src 'self' 'wasm-unsafe-eval' ${origin}; ` +
          `connect-src ${origin}; worker-src 'self' blob:; img-src 'self' data: blob:`;
        reply.body = `<!doctype html><html lang="en"><title>Host</title>
          <script type="module" src="${files.url}nqueens-element.js"></script>`;
      },
    });
    await page.goto(host.url);
    await use(remote);
    await Promise.all([files.close(), host.close()]);
  },
});

test('the API works from another origin, on several workers', async ({ page, remote }) => {
  const answers = await page.evaluate(async (url) => {
    globalThis.api = await import(url);
    await new Promise((onProgress) => api.count(22, { workers: 3, onProgress }));
    return [await api.count(8), await api.format([1, 3, 0, 2], 'fen')];
  }, `${remote.url}nqueens.js`);
  expect(answers).toEqual([92n, expect.stringContaining('1Q2/3Q/Q3/2Q1')]);
  await expect.poll(() => page.workers().length).toBeGreaterThanOrEqual(3);
});

test('the element works from another origin', async ({ page, remote: _ }) => {
  const complaints: string[] = [];
  page.on('pageerror', (error) => complaints.push(error.message));
  page.on('console', (line) => line.type() === 'error' && complaints.push(line.text()));
  await page.evaluate(() => {
    document.body.innerHTML = '<n-queens n="6"></n-queens>';
  });
  await expect(page.locator('.queen')).toHaveCount(6);
  expect(complaints).toEqual([]);
});

test('a worker missing from another origin is a clear error, until it is back', async ({
  page,
  remote,
}) => {
  const count = () =>
    page.evaluate(async (url) => {
      globalThis.api = await import(url);
      return api.count(8).catch((error) => `${error.code}: ${error.message}`);
    }, `${remote.url}nqueens.js`);
  remote.missing = /worker-\w+\.js$/;
  expect(await count()).toMatch(/^internal: could not load the worker/);
  delete remote.missing;
  expect(await count()).toBe(92n);
});
