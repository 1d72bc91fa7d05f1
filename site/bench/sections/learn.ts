import { expect, type Page } from '@playwright/test';
import type { NQueensElement } from '../../element/index.ts';
import { expectCounters, scrubber, setAttribute } from '../../test/support/learn.ts';
import { atLeast, atMost, type Bench, type Row, workerMegabytes } from '../harness.ts';

const SEEKS = 30;
const WATCH_MS = 2000;
/** Places on the speed slider: 60, 3,000 and 300,000 steps a second. */
const SPEEDS = ['7', '9', '11'];
/** A display's 60 is never quite 60 on a clock. */
const FULL_RATE = 58;

/** The learn mode with all four panes, on the whole search of n=12. */
export async function* learn(bench: Bench): AsyncIterable<Row> {
  yield* await bench.withApi(async (page) => {
    await page.setViewportSize({ width: 1280, height: 1100 });
    await page.evaluate(async () => {
      document.body = document.createElement('body');
      document.body.innerHTML = '<n-queens mode="learn" n="12"></n-queens>';
      await import(new URL('nqueens-element.js', location.href).href);
    });
    await expect(scrubber(page)).toBeEnabled({ timeout: 60_000 });
    await scrubber(page).press('End');
    await expectCounters(page, 10_103_868, 856_188, 856_188, 14_200);

    const rows = [
      atMost(`slowest of ${SEEKS} seeks at n=12, until shown`, await slowestSeek(page), 100, 'ms'),
    ];
    const slider = page.getByRole('slider', { name: 'Speed' });
    for (const speed of SPEEDS) {
      await slider.fill(speed);
      const what = `playback of n=12 at ${await slider.getAttribute('aria-valuetext')}`;
      rows.push(atLeast(what, await bench.median(() => frameRate(page)), FULL_RATE, 'frames/s'));
    }
    const session = await page.context().newCDPSession(page);
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    const megabytes = usedSize / 1e6 + (await workerMegabytes(page));
    return [
      ...rows,
      atMost('page heap and wasm memory, whole search of n=12', megabytes, 100, 'MB'),
    ];
  });
}

async function slowestSeek(page: Page): Promise<number> {
  const steps = Number(await scrubber(page).getAttribute('max'));
  const targets = Array.from({ length: SEEKS }, () => Math.floor(Math.random() * steps));
  return page.locator('n-queens').evaluate(async (element: NQueensElement, targets) => {
    let slowest = 0;
    for (const target of targets) {
      const started = performance.now();
      element.setAttribute('step', String(target));
      await element.ready;
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      slowest = Math.max(slowest, performance.now() - started);
    }
    return slowest;
  }, targets);
}

/** Counts only the frames that show a new step. */
async function frameRate(page: Page): Promise<number> {
  await setAttribute(page.locator('n-queens'), 'step', '1000000');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  return page.locator('.position').evaluate(async (position, watchMs) => {
    const frame = () => new Promise<number>(requestAnimationFrame);
    const started = await frame();
    let [now, frames, shown] = [started, 0, position.textContent];
    while (now - started < watchMs) {
      now = await frame();
      if (position.textContent !== shown) frames++;
      shown = position.textContent;
    }
    return (1000 * frames) / (now - started);
  }, WATCH_MS);
}
