import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import { siteDir } from '../scripts/paths.ts';
import { host } from './support/host-page.ts';
import { button, drawnSolution, test } from './support/page.ts';

const element = (page: Page) => page.locator('n-queens').first();

/** Sets an attribute, and returns the columns on show once it has taken effect. */
function columnsAfter(page: Page, name: string, value: string) {
  return element(page).evaluate(
    async (board: HTMLElementTagNameMap['n-queens'], [name = '', value = '']) => {
      board.setAttribute(name, value);
      await board.ready;
      return board.queens.sort(([a], [b]) => a - b).map(([, column]) => column);
    },
    [name, value],
  );
}

test('out of sight it loads only a small script, and fifty then share one solver', async ({
  page,
}) => {
  const requests = await host(
    page,
    `<div></div>${'<n-queens n="5"></n-queens>'.repeat(50)}`,
    'div { height: 300vh } n-queens { width: 100px; float: left }',
  );
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  const scripts = requests.filter((url) => url.endsWith('.js'));
  const sizes = await Promise.all(
    scripts.map(async (url) => gzipSync(await (await page.request.get(url)).body()).length),
  );
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(40_000);
  expect(requests.join()).not.toMatch(/\.wasm|board-/);

  const height = () => page.evaluate(() => document.documentElement.scrollHeight);
  const before = await height();
  await page.locator('n-queens').last().scrollIntoViewIfNeeded();
  await expect(page.locator('.queen')).toHaveCount(250);
  expect(await height()).toBe(before);
  expect(requests.filter((url) => url.endsWith('.wasm'))).toHaveLength(1);
  expect(page.workers().length).toBeLessThanOrEqual(
    await page.evaluate(() => navigator.hardwareConcurrency),
  );
});

test('position, solution, strategy and seed choose the board, at any time', async ({ page }) => {
  await host(page, '<n-queens position="2Q1/Q3/3Q/1Q2"><p>fallback</p></n-queens>');
  expect(await drawnSolution(page, 4)).toEqual([2, 0, 3, 1]);
  await expect(page.getByText('fallback')).toBeHidden();
  expect(await columnsAfter(page, 'position', '-1 -1 -1 3 1 -1 -1 -1')).toEqual([
    4, 0, 7, 3, 1, 6, 2, 5,
  ]);
  expect(await columnsAfter(page, 'solution', '2')).toEqual([4, 6, 0, 3, 1, 7, 5, 2]);

  await host(page, '<n-queens n="20" strategy="min-conflicts"></n-queens>');
  const seeded = await page.evaluate(
    "import('./nqueens.js').then((api) => api.solve(20, { strategy: 'min-conflicts', seed: 7 }))",
  );
  expect(await columnsAfter(page, 'seed', '7')).toEqual(seeded);
});

for (const [attribute, message] of [
  ['position="hello"', 'position could not be read: no board found'],
  ['solution="93"', 'solution is 93, but there are only 92'],
  ['n="1" solution="2"', 'solution is 2, but there is only one'],
  ['n="3" solution="2"', 'solution is 2, but this board has none'],
  ['solution="0"', 'solution is “0”; it must be a whole number of at least 1'],
  ['strategy="dfs"', 'strategy is "dfs"; it must be one of'],
  ['theme="<b>"', 'theme is “<b>”; it must be one of auto, light, dark'],
  ['controls="pager sise"', 'controls is “sise”'],
  ['queens="0,9"', 'the queen at (0, 9) is off the board'],
] as const) {
  test(`${attribute} shows its error in place`, async ({ page }) => {
    await host(page, `<n-queens ${attribute}></n-queens>`);
    await expect(page.getByRole('alert')).toContainText(message);
  });
}

test('a read-only board can be paged but not changed, and says when it is ready', async ({
  page,
}) => {
  await host(page, '<n-queens mode="explore" n="6" readonly controls="pager size"></n-queens>');
  const first = await columnsAfter(page, 'n', '6');
  await expect(button(page, 'Larger board')).toBeHidden();
  await expect(page.getByText('Symmetry', { exact: true })).toBeHidden();
  await page.getByRole('gridcell').first().click();
  await page.keyboard.press('Enter');
  await expect(element(page)).not.toHaveAttribute('queens');

  const events = await page.evaluateHandle(() => {
    const types: string[] = [];
    for (const type of ['change', 'ready']) document.addEventListener(type, () => types.push(type));
    return types;
  });
  await button(page, 'Next solution').click();
  await expect.poll(() => events.jsonValue()).toEqual(['change', 'ready']);
  expect(await columnsAfter(page, 'controls', 'none')).not.toEqual(first);
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('it follows the host’s theme, and keeps out its type and its rem', async ({ page }) => {
  const css = `html { font-size: 62.5% } body { text-transform: uppercase; letter-spacing: 1em; background: #fff }
    body.dark { background: #111; color: #eee }`;
  await host(page, '<n-queens mode="explore"></n-queens>', css);
  const frame = page.locator('.frame');
  await expect(frame).toHaveCSS('font-size', '16px');
  await expect(frame).toHaveCSS('text-transform', 'none');
  await expect(frame).toHaveCSS('letter-spacing', 'normal');
  await expect(frame).toHaveCSS('color-scheme', 'light');
  await page.evaluate(() => document.body.classList.add('dark'));
  await expect(frame).toHaveCSS('color-scheme', 'dark');
  await columnsAfter(page, 'theme', 'light');
  await expect(frame).toHaveCSS('color-scheme', 'light');
});

test('queens can be given through the property, as React does', async ({ page }) => {
  await host(page, '<n-queens n="4"></n-queens>');
  await element(page).evaluate((board) => Reflect.set(board, 'queens', '0,2'));
  expect(await columnsAfter(page, 'n', '4')).toEqual([2, 0, 3, 1]);
});

test('the count, the checker and the schedule hold their room before they load', async ({
  page,
}) => {
  await host(page, '<div></div><main></main>', 'div { height: 300vh }');
  const modes = [
    'count',
    'check',
    'schedule',
    'schedule n=4',
    'schedule n=14',
    'schedule jobs=a,b,c,d,e',
  ];
  const moved = await page.locator('main').evaluate(async (main, modes) => {
    const found: string[] = [];
    for (const width of [288, 320, 400, 480, 670, 672, 735, 736, 960, 1200]) {
      for (const attributes of modes.flatMap((mode) => [mode, `${mode} lang=es`])) {
        main.style.width = `${width}px`;
        main.innerHTML = `<n-queens mode=${attributes}></n-queens>`;
        const element = main.querySelector('n-queens');
        await element?.updateComplete;
        const before = main.clientHeight;
        await element?.ready;
        const after = main.clientHeight;
        if (after !== before) found.push(`${attributes} at ${width}: ${before} to ${after}`);
      }
    }
    return found;
  }, modes);
  expect(moved).toEqual([]);
});

test('a second copy of the script is harmless', async ({ page }) => {
  await page.route('**/copy/**', async (route) => {
    await route.fulfill({
      response: await route.fetch({ url: route.request().url().replace('/copy/', '/') }),
    });
  });
  await host(
    page,
    '<script type="module" src="copy/nqueens-element.js"></script><n-queens n="4"></n-queens>',
  );
  expect(await drawnSolution(page, 4)).toEqual([1, 3, 0, 2]);
});

test('a removed element can be collected, whatever its mode', async ({ page }) => {
  await host(page, '');
  const removed = await page.evaluateHandle(async () => {
    const references = new Map<string, WeakRef<Element>>();
    // The last one is not watched, since a browser may hold on to what it drew last.
    for (const mode of [
      'board',
      'explore',
      'learn',
      'play',
      'count',
      'check',
      'schedule',
      'figure',
      'race',
      'board',
    ]) {
      const board = document.createElement('n-queens');
      board.mode = mode;
      document.body.append(board);
      await board.ready;
      board.remove();
      if (!references.has(mode)) references.set(mode, new WeakRef(board));
    }
    return references;
  });
  const survivors = async () => {
    await page.requestGC();
    return removed.evaluate((all) =>
      [...all].filter(([, board]) => board.deref()).map(([mode]) => mode),
    );
  };
  await expect.poll(survivors).toEqual([]);
});

test('the manifest lists every attribute and token', async ({ page }) => {
  const read = (file: string) => readFileSync(join(siteDir, 'element', file), 'utf8');
  const [declared] = JSON.parse(read('custom-elements.json')).modules[0].declarations;
  const names = (list: { name: string }[]) => list.map(({ name }) => name).sort();
  await host(page, '');
  const observed = await page.evaluate<string[]>(
    "customElements.get('n-queens').observedAttributes",
  );
  expect(names(declared.attributes)).toEqual(observed.sort());
  expect(names(declared.cssProperties)).toEqual(
    read('tokens.css')
      .match(/--nq-(?!rem)[\w-]+(?=:)/g)
      ?.sort(),
  );
});
