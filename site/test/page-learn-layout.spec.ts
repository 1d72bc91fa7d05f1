// mode="learn": it fits one screen, hides panes, and holds its room.
import { expect, type Locator, type Page } from '@playwright/test';
import type { NQueensElement } from '../element/index.ts';
import { LISTING_LANGUAGES } from '../element/modes/learn/listings/index.ts';
import { openLearn, ready } from './support/learn.ts';
import { expectAccessible, test } from './support/page.ts';

/** Where the site puts the element: under its header and heading, in its one column. */
async function placeAsOnSite(element: Locator): Promise<void> {
  await element.evaluate(({ style }) => {
    style.cssText = 'position: fixed; top: 7rem; left: 2rem; width: min(76rem, 100vw - 4rem)';
  });
}

async function show(element: Locator, attributes: Record<string, string | number>): Promise<void> {
  await element.evaluate(async (element: NQueensElement, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    await element.ready;
  }, attributes);
}

/** Whatever lies outside the window or its pane, or holds more than it shows. */
function clipped(page: Page): Promise<string[]> {
  return page.locator('.learn').evaluate((learn) => {
    const all = (selector: string) => [...learn.querySelectorAll(selector)];
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const outside = (part: Element) => {
      const box = part.getBoundingClientRect();
      const frame = part.closest('.scroller')?.getBoundingClientRect() ?? screen;
      const over = [frame.top - box.top, box.bottom - frame.bottom, box.right - frame.right];
      return box.height === 0 || Math.max(...over) > 1;
    };
    const wide = (part: Element) => part.scrollWidth > part.clientWidth + 1;
    const tall = (part: Element) => part.scrollHeight > part.clientHeight + 1;
    return [
      ...all(
        '.pane, .stage, button, select, input:not([hidden]), .counters, .keys, .lit, tr.current',
      ).filter(outside),
      ...all('.scroller, .pane-head, .title, .buttons button, .position, .counters dd').filter(
        wide,
      ),
      ...all('.sentence, .tree-caption, .pane').filter(tall),
    ].map((part) => `${part.className}: ${part.textContent?.trim().slice(0, 40)}`);
  });
}

for (const [width, height] of [
  [1280, 720],
  [1366, 768],
  [1920, 1080],
  [1024, 768],
] as const) {
  test(`every pane and control is in view at ${width} × ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const element = await openLearn(page, 'coordinates="1" labels="difference"');
    await placeAsOnSite(element);
    await expect(page.locator('.board-pane, .pane')).toHaveCount(4);
    // A placement, a cut on a diagonal, a solution, and the last backtrack.
    for (const [n, steps] of [
      [4, [1, 3, 31, 78]],
      [8, [982, 17_868]],
    ] as const) {
      for (const lang of ['en', 'es']) {
        for (const listing of width === 1280 ? LISTING_LANGUAGES : ['java']) {
          for (const step of steps) {
            await show(element, { n, lang, listing, step });
            expect(await clipped(page), `n=${n}, ${lang}, ${listing}, step ${step}`).toEqual([]);
          }
        }
      }
    }
  });
}

test('at 1280 × 720 the whole stack of n=8 shows, and the top of a deeper one', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const element = await openLearn(page, 'coordinates="a1" listing="go" lang="es" step="982"');
  await placeAsOnSite(element);
  await expect(page.locator('tbody tr')).toHaveCount(9);
  for (const row of await page.locator('tbody tr').all())
    await expect(row).toBeInViewport({ ratio: 1 });
  await show(element, { n: 32, step: 5000 });
  expect(await page.locator('tbody tr').count()).toBeGreaterThan(20);
  expect(await clipped(page)).toEqual([]);
});

for (const path of ['learn/', 'es/learn/']) {
  test(`the site’s ${path} fits 1280 × 720`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(`${path}#?v=1&n=8&step=982&listing=python&base=1`);
    await expect(page.locator('tbody tr')).toHaveCount(9);
    expect(await clipped(page)).toEqual([]);
  });
}

test('the longest sentences stand clear of the buttons', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const element = await openLearn(
    page,
    'lang="es" order="columns" labels="difference" coordinates="1"',
  );
  await placeAsOnSite(element);
  for (const step of [3, 17_868]) {
    await show(element, { step });
    const gap = await page.locator('.controls').evaluate((controls) => {
      const text = new Range();
      text.selectNodeContents(controls.querySelector('.sentence') as Element);
      const buttons = controls.querySelector('.buttons') as Element;
      return text.getBoundingClientRect().top - buttons.getBoundingClientRect().bottom;
    });
    expect(gap, `step ${step}`).toBeGreaterThanOrEqual(5);
  }
});

test('on a phone the buttons, the sentence and the board show together', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 600 });
  const element = await openLearn(page, 'lang="es"');
  await element.evaluate((element) => element.scrollIntoView());
  for (const part of ['.buttons', '.sentence', '.sliders', '.stage']) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});

test('a hidden pane gives the others its room, and comes back at the present step', async ({
  page,
}) => {
  const element = await openLearn(page, 'n="4"');
  const box = (name: string) => page.getByRole('checkbox', { name });
  const height = async (part: Locator) => (await part.boundingBox())?.height ?? 0;
  const [whole, code] = [await height(element), await height(page.locator('.code-pane'))];
  await box('Tree').uncheck();
  await expect(element).toHaveAttribute('panes', 'board stack code');
  expect(await height(page.locator('.code-pane'))).toBeGreaterThan(2 * code);
  await box('Board').uncheck();
  await box('Stack').uncheck();
  await expect(element).toHaveAttribute('panes', 'code');
  await expect(box('Code')).toBeDisabled();
  expect(await height(element)).toBe(whole);
  await expectAccessible(page);

  await show(element, { step: 31 });
  for (const name of ['Tree', 'Board', 'Stack']) await box(name).check();
  await ready(element);
  await expect(element).not.toHaveAttribute('panes');
  await expect(page.locator('.window .node')).toHaveCount(8);
});

test('the room held before loading is the room that it takes', async ({ page }) => {
  await openLearn(page, '');
  const cases = [
    '',
    'lang=es coordinates=1',
    'coordinates=1 base=0 readonly',
    'coordinates=1 readonly panes=""',
    'panes=board controls=none',
    'panes="board tree" controls=playback',
    'panes="stack code" controls="size export"',
    'panes="tree" controls="counters settings" lang=es',
  ];
  const wrong = await page.locator('main').evaluate(async (main, cases) => {
    const found: string[] = [];
    for (const width of [288, 400, 735, 736, 960, 1216]) {
      for (const attributes of cases) {
        main.innerHTML = `<n-queens mode=learn n=4 ${attributes}></n-queens>`;
        const element = main.firstElementChild as NQueensElement;
        element.style.width = `${width}px`;
        await element.updateComplete;
        const held = element.clientHeight;
        await element.ready;
        const last = element.shadowRoot?.querySelector('.settings')?.getBoundingClientRect();
        const taken = Math.round((last?.bottom ?? 0) - element.getBoundingClientRect().top);
        if (taken !== held) found.push(`${attributes} at ${width}: held ${held}, took ${taken}`);
      }
    }
    return found;
  }, cases);
  expect(wrong).toEqual([]);
});
