import type { Range } from '../lib/counting/tally.ts';
import { expect, rejection, test } from './support/api.ts';
import { PUBLISHED_COUNTS } from './support/boards.ts';

// A count of n=22 takes hours, so any test that waited for one would time out.

test('a count uses one worker a core, or as many as it is told', async ({ page }) => {
  const used = await page.evaluate(async () => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 });
    const used = [];
    for (const workers of [1, undefined, 4]) {
      const controller = new AbortController();
      const counting = new Set<Worker>();
      const wanted = workers ?? 3;
      spy.onMessage = ({ type }, worker) => {
        if (type === 'yield') counting.add(worker);
      };
      const onProgress = () => counting.size >= wanted && controller.abort();
      await api.count(22, { workers, onProgress, signal: controller.signal }).catch(() => {});
      await spy.idle();
      used.push(counting.size, spy.workers.length);
    }
    return used;
  });
  expect(used).toEqual([1, 1, 3, 3, 4, 4]);
});

test('calls overlap, and none waits for a long count', async ({ page }) => {
  const answers = await page.evaluate(async () => {
    await new Promise((onProgress) => api.count(22, { onProgress }));
    const first = api.solutions(6).next();
    return Promise.all([
      api.solve(4),
      api.count(9),
      api.count(10),
      first.then(({ value }) => value),
    ]);
  });
  expect(answers).toEqual([[1, 3, 0, 2], 352n, 724n, [1, 3, 5, 0, 2, 4]]);
});

test('aborting rejects with the reason, and leaves the workers idle and alive', async ({
  page,
}) => {
  const outcome = await page.evaluate(async () => {
    const controller = new AbortController();
    const { signal } = controller;
    const reason = new Error('enough');
    const list = async () => {
      for await (const _ of api.solutions(22, { signal }));
    };
    const calls = await Promise.allSettled([
      api.solve(32, { strategy: 'backtrack', signal }),
      list(),
      api.count(22, { signal, onProgress: () => controller.abort(reason) }),
    ]);
    calls.push(
      ...(await Promise.allSettled([api.solve(8, { signal }), api.count(8, { signal }), list()])),
    );
    await spy.idle();
    return {
      rejected: calls.map((call) => call.status === 'rejected' && call.reason === reason),
      terminated: spy.workers.some((worker) => worker.terminated),
      next: await api.count(8),
    };
  });
  expect(outcome).toEqual({ rejected: Array(6).fill(true), terminated: false, next: 92n });
});

test('a callback that throws ends the count with its error', async ({ page }) => {
  const error = await rejection(page, 'count(22, {onProgress() { throw new Error("mine"); }})');
  expect(error.message).toBe('mine');
  await page.evaluate(() => spy.idle());
});

test('a worker that is killed without a word is replaced, and its range runs again', async ({
  page,
}) => {
  const outcome = await page.evaluate(async () => {
    let yields = 0;
    spy.largestHand = 4;
    spy.onMessage = ({ type }, worker) => {
      if (type === 'yield' && ++yields === 3) worker.terminate();
    };
    const count = await api.count(13, { workers: 1 });
    const [lost, again] = spy.workers.map(({ sent }) =>
      sent.flatMap((message) =>
        message.type === 'resume' ? [(message.value as Range).first] : [],
      ),
    );
    return { count, lost: lost?.at(-1), again: again?.[0] };
  });
  expect(outcome.count).toBe(PUBLISHED_COUNTS[13]);
  expect(outcome.again).toEqual(outcome.lost);
  expect(outcome.again).toBeGreaterThan(0);
});

test('a list goes on where it was after its worker crashes', async ({ page }) => {
  const listing = await page.evaluateHandle(() => api.solutions(8, { from: 2 }));
  const read = (limit: number) =>
    listing.evaluate(async (boards, limit) => {
      const keys = [];
      while (keys.length < limit) {
        const { value } = await boards.next();
        if (!value) break;
        keys.push(value.join(''));
      }
      return keys;
    }, limit);

  const before = await read(5);
  await page.workers()[0]?.evaluate(() => void setTimeout(() => reportError(new Error('crash'))));
  await expect.poll(() => page.evaluate(() => spy.workers[0]?.terminated)).toBe(true);
  const keys = [...before, ...(await read(100))];
  expect(keys).toHaveLength(90);
  expect(keys).toEqual([...new Set(keys)].sort());
  const resumed = await page.evaluate(() =>
    spy.workers[1]?.sent.find(({ type }) => type === 'call'),
  );
  expect(resumed).toMatchObject({ request: { options: { from: expect.any(BigInt) } } });
});

test('work that kills every worker fails after a few attempts', async ({ page, host }) => {
  await host({
    intercept(path, reply) {
      if (!path.includes('worker')) return;
      // Ahead of the worker's own listener, so that no range is ever answered.
      reply.body = `addEventListener('message', (event) => {
        if (event.data.type !== 'resume') return;
        event.stopImmediatePropagation();
        throw new Error('crash');
      });${reply.body}`;
    },
  });
  const error = await rejection(page, 'count(22, {workers: 1})');
  expect(error).toMatchObject({ code: 'internal', detail: { code: 'worker-lost' } });
  expect(await page.evaluate(() => spy.workers.length)).toBe(3);
});

test('a count finishes, and can be aborted, though every MessageChannel is silent', async ({
  page,
  host,
}) => {
  await host({
    intercept(path, reply) {
      if (!path.includes('worker')) return;
      reply.body = `MessagePort.prototype.postMessage = () => {};${reply.body}`;
    },
  });
  const count = await page.evaluate(async () => {
    const stop = new AbortController();
    const options = { workers: 1, signal: stop.signal, onProgress: () => stop.abort() };
    await api.count(22, options).catch(() => {});
    await spy.idle();
    return api.count(15, { workers: 1 });
  });
  expect(count).toBe(PUBLISHED_COUNTS[15]);
  expect(await page.evaluate(() => spy.workers.length)).toBe(1);
});

test('a worker that answers pings is kept while it computes, and replaced once it stops', async ({
  page,
}) => {
  await page.clock.install();
  await page.evaluate(() => api.solve(4).then(() => void api.random(24)));
  const pongsWithin = async (most: number) => {
    const seen = await page.evaluateHandle(() => {
      const seen = { pongs: 0 };
      spy.onMessage = ({ type }, worker) =>
        type === 'pong' && worker === spy.workers[0] && seen.pongs++;
      return seen;
    });
    while (
      await seen.evaluate(({ pongs }, most) => pongs < most && !spy.workers[0]?.terminated, most)
    ) {
      await page.clock.runFor(500);
      await page.waitForTimeout(50);
    }
    return seen.evaluate(({ pongs }) => pongs);
  };
  expect(await pongsWithin(30)).toBeGreaterThanOrEqual(30);

  await page.workers()[0]?.evaluate('MessagePort.prototype.postMessage = setTimeout = () => 0');
  expect(await pongsWithin(30)).toBeLessThan(30);
  await expect.poll(() => page.evaluate(() => spy.workers[1]?.openCalls.size)).toBe(1);
});

test('all but one of the idle workers are released', async ({ page }) => {
  await page.clock.install();
  const alive = () =>
    page.evaluate(() => spy.workers.filter((worker) => !worker.terminated).length);
  await page.evaluate(async () => {
    const controller = new AbortController();
    const onProgress = () => controller.abort();
    await api.count(22, { workers: 3, onProgress, signal: controller.signal }).catch(() => {});
  });
  expect(await alive()).toBe(3);
  await page.clock.runFor(60_000);
  expect(await alive()).toBe(1);
  expect(await page.evaluate(() => api.count(8))).toBe(92n);
});
