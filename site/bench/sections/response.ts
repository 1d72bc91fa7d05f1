import { atMost, type Bench, ENDLESS_N, type Row } from '../harness.ts';

const WATCH_MS = 3000;

/** How the page and the pool respond while every core is counting. */
export async function* response(bench: Bench): AsyncIterable<Row> {
  const elapsed = await bench.median(() => timeAbort(bench));
  yield atMost('from abort to idle workers', elapsed, 100, 'ms');
  const tasks = await bench.median(() => countLongTasks(bench));
  yield atMost(
    `main-thread tasks over 50 ms, in ${WATCH_MS / 1000} s of counting`,
    tasks,
    0,
    'tasks',
  );
}

function timeAbort(bench: Bench): Promise<number> {
  return bench.withApi((page) =>
    page.evaluate(async (n) => {
      const controller = new AbortController();
      const counting = api.count(n, { signal: controller.signal });
      await Promise.race([counting, new Promise((resolve) => setTimeout(resolve, 1000))]);
      const started = performance.now();
      controller.abort();
      await spy.idle();
      return performance.now() - started;
    }, ENDLESS_N),
  );
}

function countLongTasks(bench: Bench): Promise<number> {
  return bench.withPage(async (page) => {
    await page.goto(`${bench.siteUrl}#?v=1&n=${ENDLESS_N}`);
    await page
      .locator('.queen')
      .nth(ENDLESS_N - 1)
      .waitFor();
    // The browser reports every task of more than 50 ms as a long task.
    const longTasks = await page.evaluateHandle(() => {
      const entries: PerformanceEntry[] = [];
      new PerformanceObserver((list) => entries.push(...list.getEntries())).observe({
        type: 'longtask',
      });
      return entries;
    });
    await page.getByRole('button', { name: /^count/i }).click();
    await page.waitForTimeout(WATCH_MS);
    await page.getByRole('button', { name: /^stop/i }).click();
    return longTasks.evaluate((entries) => entries.length);
  });
}
