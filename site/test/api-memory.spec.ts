import { expect, test } from './support/api.ts';
import { pretendCores } from './support/page.ts';
import { openCalls } from './support/spy.ts';

const living = () => spy.workers.filter((worker) => !worker.terminated).length;

test('a dropped iterator is closed, and one that is kept is not', async ({ page }) => {
  const kept = await page.evaluateHandle(async () => {
    await api.trace(8).next();
    await api.solutions(8).next();
    const kept = api.solutions(4);
    await kept.next();
    return kept;
  });
  await expect.poll(() => page.requestGC().then(() => openCalls(page))).toBe(1);
  expect(await kept.evaluate((boards) => boards.next())).toMatchObject({ value: [2, 0, 3, 1] });
});

test('a call that only its promise refers to is not collected', async ({ page }) => {
  await page.evaluate(() => void api.random(24));
  await expect.poll(() => openCalls(page)).toBe(1);
  await page.requestGC();
  await page.evaluate(() => api.solve(4));
  expect(await openCalls(page)).toBe(1);
});

test('unread iterators block nothing, hold bounded memory, and go on when read', async ({
  page,
}) => {
  const iterators = await page.evaluateHandle(async () => {
    const lists = Array.from({ length: 300 }, () => api.solutions(6));
    const traces = Array.from({ length: 100 }, () => api.trace(6));
    await Promise.all([...traces, ...lists].map((iterator) => iterator.next()));
    return { lists, traces };
  });
  await expect.poll(() => openCalls(page)).toBeLessThanOrEqual(256);
  const { rests, expected } = await iterators.evaluate(async ({ lists, traces }) => {
    const read = async (iterator: AsyncIterable<unknown>) => {
      const items = [];
      for await (const item of iterator) items.push(JSON.stringify(item));
      return items;
    };
    const rests = await Promise.all([...lists, ...traces].map(read));
    const whole = await Promise.all([api.solutions(6), api.trace(6)].map(read));
    return {
      rests: [...new Set(rests.map(String))],
      expected: whole.map((items) => String(items.slice(1))),
    };
  });
  expect(rests).toEqual(expected);
});

test('a worker that has swollen is let go, though small calls and a list go on', async ({
  page,
}) => {
  await page.clock.install();
  const list = await page.evaluateHandle(async () => {
    const list = api.solutions(4);
    await list.next();
    await api.solve(10_000_000, { seed: 1 });
    return list;
  });
  for (let second = 0; second < 4; second++) {
    await page.evaluate(() => api.solve(8));
    await page.clock.runFor(1000);
  }
  expect(await page.evaluate(() => spy.workers[0]?.terminated)).toBe(true);
  expect(await list.evaluate((boards) => boards.next())).toMatchObject({ value: [2, 0, 3, 1] });
});

test('spare workers are let go, though small calls go on', async ({ page }) => {
  await page.clock.install();
  await page.evaluate(async () => {
    const stop = new AbortController();
    const options = { workers: 3, onProgress: () => stop.abort(), signal: stop.signal };
    await api.count(22, options).catch(() => {});
    await spy.idle();
  });
  expect(await page.evaluate(living)).toBe(3);
  for (let round = 0; round < 3; round++) {
    await page.evaluate(() => api.solve(8));
    await page.clock.runFor(5000);
  }
  expect(await page.evaluate(living)).toBe(1);
});

for (const [name, gigabytes, workers] of [
  ['a small device', 1, 2],
  ['a device that does not tell its memory', undefined, 16],
] as const) {
  test(`${name} gets ${workers} workers for 64 cores`, async ({ page }) => {
    await page.evaluate(pretendCores, 64);
    const started = await page.evaluate(async (value) => {
      Object.defineProperty(navigator, 'deviceMemory', { value });
      await new Promise((resolve) =>
        api.count(22, { onProgress: () => spy.workers.length > 1 && resolve(null) }),
      );
      return spy.workers.length;
    }, gigabytes);
    expect(started).toBe(workers);
  });
}
