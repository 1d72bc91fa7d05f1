import { expect, rejection, test } from './support/api.ts';
import { isSolution, PUBLISHED_COUNTS } from './support/boards.ts';
import { pretendCores } from './support/page.ts';
import { openCallsOf } from './support/spy.ts';

// The long calls here take hours, so any test that waited for one would time out.

test.beforeEach(({ page }) => page.evaluate(pretendCores, 2));

test('ten thousand calls on a fresh page all finish, on every core, a few at a time', async ({
  page,
}) => {
  const { boards, alone, calls, mostOpen } = await page.evaluate(async () => {
    let mostOpen = 0;
    spy.onMessage = (_, worker) => {
      mostOpen = Math.max(mostOpen, worker.openCalls.size);
    };
    const boards = await Promise.all(
      Array.from({ length: 10_000 }, (_, i) => api.random(8, { seed: i % 100 })),
    );
    const alone = [];
    for (let seed = 0; seed < 100; seed++) alone.push(await api.random(8, { seed }));
    const calls = spy.workers.map(({ sent }) => sent.filter(({ type }) => type === 'call').length);
    return { boards: boards.map(String), alone, calls, mostOpen };
  });
  expect(alone.every((board) => board && isSolution(board, 8))).toBe(true);
  expect(boards).toEqual(Array.from({ length: 10_000 }, (_, i) => String(alone[i % 100])));
  expect(calls).toHaveLength(2);
  expect(Math.min(...calls)).toBeGreaterThan(100);
  expect(mostOpen).toBeLessThanOrEqual(8);
});

test('two long calls on a fresh page get a worker each', async ({ page }) => {
  await page.evaluate(() => void [api.random(24), api.random(24)]);
  await expect
    .poll(() => page.evaluate(() => spy.workers.map(({ openCalls }) => openCalls.size)))
    .toEqual([1, 1]);
});

for (const [operation, call] of [
  ['countTasks', 'api.count(23)'],
  ['estimate', 'api.estimate(100)'],
] as const) {
  test(`${call} uses both workers, though one has other calls`, async ({ page }) => {
    const load = () => page.evaluate(() => spy.workers.map(({ openCalls }) => openCalls.size));
    await page.evaluate(() => api.conflicts([0])); // so that no worker is replaced later
    const stop = await page.evaluateHandle(() => {
      const stop = new AbortController();
      api.random(24, { signal: stop.signal }).catch(() => {});
      api.random(24);
      return stop;
    });
    await expect.poll(load).toEqual([1, 1]);
    await stop.evaluate((stop) => stop.abort());
    await expect.poll(load).toEqual([0, 1]);

    await page.evaluate(`void ${call}`);
    await expect.poll(() => openCallsOf(page, operation)).toEqual([1, 1]);
  });
}

for (const [name, call, answer] of [
  ['counts', 'api.count(8)', PUBLISHED_COUNTS[8]],
  ['lists', 'Array.fromAsync(api.solutions(6)).then((boards) => boards.length)', 4],
  ['traces', 'Array.fromAsync(api.trace(4)).then((steps) => steps.at(-1).kind)', 'solution'],
  ['checks', 'api.check("1 3 0 2").then(({ ok }) => ok)', true],
] as const) {
  test(`a burst of ${name} finishes, and starts each of them once`, async ({ page }) => {
    const answers = await page.evaluate(`Promise.all(Array.from({ length: 300 }, () => ${call}))`);
    expect(answers).toEqual(Array(300).fill(answer));
    const started = await page.evaluate(() =>
      spy.workers
        .flatMap(({ sent }) => sent)
        .filter((message) => message.type === 'call' && !message.request.partOf),
    );
    expect(started).toHaveLength(300);
  });
}

for (const [name, long] of [
  ['random boards', 'api.random(24, { signal })'],
  ['counts', 'api.count(22, { signal })'],
  ['solves', 'api.solve(32, { strategy: "backtrack", signal })'],
  ['lists', '(async () => { for await (const _ of api.solutions(18, { signal })); })()'],
] as const) {
  test(`small calls pass hundreds of long ${name}, which then abort unstarted`, async ({
    page,
  }) => {
    const outcome = await page.evaluate(`(async () => {
      const stop = new AbortController();
      const { signal } = stop;
      const burst = () => Array.from({ length: 200 }, () => ${long}.catch((reason) => reason));
      const calls = () => spy.workers.flatMap(({ sent }) => sent).filter((m) => m.type === 'call');
      const before = burst();
      const amid = api.solve(4);
      const after = burst();
      while (spy.workers.filter(({ openCalls }) => openCalls.size >= 8).length < 2) {
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      const { length } = await api.solve(32);
      const first = await api.solutions(6).next();
      const small = [await amid, length, await api.count(8), first.value];

      const started = calls().length;
      stop.abort('enough');
      const reasons = new Set(await Promise.all([...before, ...after]));
      await api.solve(1);
      return { small, reasons: [...reasons], startedSince: calls().length - started };
    })()`);
    expect(outcome).toEqual({
      small: [[1, 3, 0, 2], 32, 92n, [1, 3, 5, 0, 2, 4]],
      reasons: ['enough'],
      startedSince: 1,
    });
  });
}

test('a waiting call rejects as soon as it is aborted, and the others go on', async ({ page }) => {
  const outcome = await page.evaluate(async () => {
    const stop = new AbortController();
    let answered = 0;
    const calls = Array.from({ length: 100 }, (_, i) =>
      api.random(8, i === 50 ? { signal: stop.signal } : {}).then(() => answered++),
    );
    stop.abort('enough');
    const early = await calls[50]?.catch((reason) => [reason, answered]);
    await Promise.allSettled(calls);
    return { early, answered };
  });
  expect(outcome).toEqual({ early: ['enough', 0], answered: 99 });
});

test('calls that are aborted as soon as they are made do not pile up on a worker', async ({
  page,
}) => {
  const started = await page.evaluate(async () => {
    await api.solve(4);
    for (let i = 0; i < 1000; i++) {
      const stop = new AbortController();
      api.random(24, { signal: stop.signal }).catch(() => {});
      stop.abort();
    }
    await spy.idle();
    return spy.workers.flatMap(({ sent }) => sent).filter(({ type }) => type === 'call').length;
  });
  expect(started).toBeLessThan(20);
});

test('a call that is aborted while its worker starts is never sent', async ({ page }) => {
  const outcome = await page.evaluate(async () => {
    const stop = new AbortController();
    spy.onMessage = ({ type }) => type === 'ready' && stop.abort('enough');
    const reason = await api.solve(5, { signal: stop.signal }).catch((reason) => reason);
    const board = await api.solve(4);
    const calls = spy.workers.map(({ sent }) => sent.filter(({ type }) => type === 'call').length);
    return { reason, board, calls };
  });
  expect(outcome).toEqual({ reason: 'enough', board: [1, 3, 0, 2], calls: [1] });
});

test('a worker takes one huge board at a time', async ({ page }) => {
  const mostOpen = await page.evaluate(async () => {
    const open: number[] = [];
    spy.onMessage = ({ type }, worker) => type === 'return' && open.push(worker.openCalls.size + 1);
    const solve = () => api.solve(2 ** 21, { strategy: 'construct' }).then(() => {});
    await Promise.all(Array.from({ length: 6 }, solve));
    return Math.max(...open);
  });
  expect(mostOpen).toBe(1);
});

test('a burst survives the death of a worker', async ({ page }) => {
  const counts = await page.evaluate(() => {
    let answers = 0;
    spy.onMessage = ({ type }, worker) => {
      if (type !== 'return' || ++answers !== 50) return;
      queueMicrotask(() => worker.dispatchEvent(new ErrorEvent('error', { message: 'oom' })));
    };
    return Promise.all(Array.from({ length: 200 }, () => api.count(8)));
  });
  expect(counts).toEqual(Array(200).fill(92n));
  expect(await page.evaluate(() => spy.workers.some(({ terminated }) => terminated))).toBe(true);
});

test('a burst whose wasm is missing fails after one download', async ({ page, host }) => {
  let downloads = 0;
  await host({
    intercept(path, reply) {
      if (!path.endsWith('.wasm')) return;
      downloads++;
      reply.status = 404;
    },
  });
  const messages = await page.evaluate(() =>
    Promise.all(Array.from({ length: 100 }, () => api.solve(8).catch(({ message }) => message))),
  );
  expect(downloads).toBe(1);
  expect(messages).toEqual(Array(100).fill((await rejection(page, 'solve(8)')).message));
});
