import type { Reply } from '../scripts/server.ts';
import { expect, rejection, test } from './support/api.ts';

const WASM = /\.wasm$/;
const WORKER = /worker-\w+\.js$/;

test('importing starts nothing, and all the workers share one download', async ({ page, host }) => {
  const requested: string[] = [];
  await host({ intercept: (path) => void requested.push(path) });
  expect(requested.filter((path) => WASM.test(path) || WORKER.test(path))).toEqual([]);

  await page.evaluate(() => new Promise((onProgress) => api.count(22, { workers: 3, onProgress })));
  expect(requested.filter((path) => WASM.test(path))).toHaveLength(1);
  expect(await page.evaluate(() => [spy.workers.length, 'Go' in globalThis])).toEqual([3, false]);
});

test('a few quick first calls share one worker', async ({ page }) => {
  // They are quick on any machine if no time passes.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.evaluate(() => Promise.all([4, 5, 6, 7].map((n) => api.solve(n))));
  expect(await page.evaluate(() => spy.workers.length)).toBe(1);
});

test('the page downloads the wasm that it preloads only once', async ({ page, baseURL }) => {
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(String(baseURL));
  await expect(page.getByText('Solution 1 of 92')).toBeVisible();
  expect(requested.filter((url) => WASM.test(url))).toHaveLength(1);
});

test('the API and the element share one pool', async ({ page }) => {
  const workers = await page.evaluate(async (url) => {
    await api.solve(8);
    await import(url);
    const element = document.body.appendChild(document.createElement('n-queens'));
    await (element as HTMLElement & { ready: Promise<void> }).ready;
    return spy.workers.map(({ sent }) => sent.filter(({ type }) => type === 'call').length);
  }, '/nqueens-element.js');
  expect(workers[0]).toBeGreaterThan(1);
});

test('it works from a sub-path of a server that mistypes wasm', async ({ page, host }) => {
  await host({
    base: '/docs/v2/queens/',
    intercept(path, reply) {
      if (WASM.test(path)) reply.headers = { 'Content-Type': 'text/plain' };
    },
  });
  await page.evaluate(() => history.replaceState(null, '', '/some/other/page'));
  expect(await page.evaluate(() => api.count(8))).toBe(92n);
});

const missing = (reply: Reply) => Object.assign(reply, { status: 404, body: 'Not found' });
const fallbackPage = (reply: Reply) => Object.assign(reply, { body: '<!doctype html>' });
const cutShort = (reply: Reply) => Object.assign(reply, { body: reply.body.slice(0, 5000) });
const otherBuild = (reply: Reply, buildId: string) => {
  const text = reply.body.toString('latin1').replaceAll(buildId, '0'.repeat(buildId.length));
  reply.body = Buffer.from(text, 'latin1');
};

for (const [name, asset, damage, message] of [
  ['missing wasm', WASM, missing, /could not load http.*\.wasm: the server answered 404/],
  ['a page in place of the wasm', WASM, fallbackPage, /could not load http.*\.wasm/],
  ['truncated wasm', WASM, cutShort, /could not load http.*\.wasm/],
  ['wasm of another build', WASM, otherBuild, /different builds.*wasm 0{16}/],
  ['a missing worker', WORKER, missing, /could not load the worker: its script is missing/],
  ['a page in place of the worker', WORKER, fallbackPage, /could not load the worker/],
  ['a worker of another build', WORKER, otherBuild, /different builds.*worker 0{16}/],
] as const) {
  test(`${name} is a clear error, and the next call tries again`, async ({ page, host }) => {
    const buildId = await page.evaluate(async () => {
      let buildId = '';
      spy.onMessage = (message) => {
        if (message.type === 'ready') buildId = message.wasmBuild;
      };
      await api.solve(1);
      return buildId;
    });
    let damaged = true;
    await host({
      intercept(path, reply) {
        if (damaged && asset.test(path)) damage(reply, buildId);
      },
    });
    for (const call of ['solve(8)', 'count(8)', 'solutions(8).next()']) {
      expect(await rejection(page, call)).toMatchObject({
        code: 'internal',
        message: expect.stringMatching(message),
      });
    }
    damaged = false;
    expect(await page.evaluate(() => api.count(8))).toBe(92n);
  });
}

test('a download that never comes is an error, not a hang', async ({ page, host }) => {
  await host({ intercept: (path) => (WASM.test(path) ? new Promise(() => {}) : undefined) });
  await page.clock.install();
  const requested = page.waitForRequest(WASM);
  const error = rejection(page, 'solve(8)');
  await requested;
  await page.clock.fastForward(60_000);
  expect((await error).message).toMatch(/\.wasm: the download stalled/);
});

for (const [feature, removal] of [
  ['WebAssembly SIMD', 'WebAssembly.validate = (bytes) => !bytes.includes(0xfd)'],
  ['WebAssembly', 'delete globalThis.WebAssembly'],
  ['Web Workers', 'delete globalThis.Worker'],
]) {
  test(`a browser without ${feature} is told so`, async ({ page }) => {
    await page.evaluate(`void (${removal})`);
    expect(await rejection(page, 'count(8)')).toMatchObject({
      code: 'unsupported',
      message: expect.stringContaining(`lacks ${feature};`),
    });
  });
}
