/** The Embed page, and its snippets as pasted into a page on another origin. */
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { MODES } from '../element/modes/index.ts';
import { cliPath } from '../scripts/paths.ts';
import { serve } from '../scripts/server.ts';
import { button, drawnSolution, expectAccessible } from './support/page.ts';

type Paste = (html: string, files?: Record<string, Uint8Array>) => Promise<Page>;

const test = base.extend<{ paste: Paste }>({
  /** Opens the author's own page, 300 px wide, from a server that has only these files. */
  async paste({ context }, use) {
    let served: Record<string, Uint8Array | string> = {};
    const server = await serve({
      intercept(path, reply) {
        delete reply.headers['Content-Security-Policy'];
        const body = served[path];
        Object.assign(reply, { status: body ? 200 : 404, body: Buffer.from(body ?? '') });
      },
    });
    const faults: string[] = [];
    await use(async (html, files) => {
      const head = '<!doctype html><html lang="en"><link rel="icon" href="data:,">';
      served = { 'index.html': `${head}<body style="width: 300px">${html}`, ...files };
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(String(error)));
      page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
      await page.goto(server.url);
      return page;
    });
    await server.close();
    expect(faults).toEqual([]);
  },
});
test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const SECTIONS = {
  script: 'With this site’s script',
  own: 'With your own copy',
  frame: 'In a frame',
  picture: 'As a picture',
};
type Section = keyof typeof SECTIONS;

const section = (page: Page, name: Section) => page.getByRole('region', { name: SECTIONS[name] });
const code = (page: Page, name: Section) => section(page, name).locator('pre');
const field = (page: Page, name: string) => page.locator('.fields').getByLabel(name);
const cell = (page: Page, n: number, row: number, column: number) =>
  page.getByRole('gridcell').nth(row * n + column);

/** The press lasts longer than the pause after which typing reaches the preview. */
async function copy(page: Page, name: Section): Promise<string> {
  await section(page, name).getByRole('button', { name: 'Copy' }).click({ delay: 400 });
  await expect(section(page, name).getByText('Copied.')).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function downloaded(page: Page, control: Locator): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

const queensOf = (page: Page) =>
  page
    .locator('n-queens')
    .evaluate((board: HTMLElementTagNameMap['n-queens']) => board.ready.then(() => board.queens));

test('the script and the frame give the preview’s board on another origin', async ({
  page,
  paste,
}) => {
  await page.goto('#/embed');
  await field(page, 'Size').fill('6');
  await field(page, 'Solution number').fill('3');
  await expect(page).toHaveURL(/\/embed\/#\?v=1&n=6&solution=3$/);
  const want = [3, 0, 4, 1, 5, 2];
  expect(await drawnSolution(page, 6)).toEqual(want);
  await expectAccessible(page);
  const [script, frame] = [await copy(page, 'script'), await copy(page, 'frame')];

  expect(await drawnSolution(await paste(script), 6)).toEqual(want);
  const host = await paste(frame);
  const framed = host.frameLocator('iframe');
  expect(await drawnSolution(framed.locator('main'), 6)).toEqual(want);
  await expect(framed.locator('header')).toHaveCount(0);
  expect((await host.locator('iframe').boundingBox())?.width).toBe(300);
  const allowed = await framed.locator('body').evaluate('document.featurePolicy.allowedFeatures()');
  expect(allowed).toEqual(expect.arrayContaining(['clipboard-write', 'screen-wake-lock']));
});

test('the zip has all that every mode needs, and none of the site', async ({ page, paste }) => {
  await page.goto('embed/');
  const files = unzipSync(await downloaded(page, page.getByRole('link', { name: 'zip' })));
  expect(Object.keys(files).join()).not.toMatch(/\.html|\.css|main-|lesson-/);
  const others = Object.keys(MODES).map((mode) => `<n-queens mode="${mode}"></n-queens>`);
  const large = '<n-queens n="500"></n-queens><n-queens position="2 4 1 3"></n-queens>';
  const host = await paste((await copy(page, 'own')) + others.join('') + large, files);
  await host
    .locator('n-queens')
    .evaluateAll((all: HTMLElementTagNameMap['n-queens'][]) =>
      Promise.all(all.map(({ ready }) => ready)),
    );
  await drawnSolution(host.locator('n-queens').first(), 8);
  await expect(host.getByRole('alert').filter({ hasText: /./ })).toHaveCount(0);
});

test('Copy, straight after typing, copies what was typed', async ({ page }) => {
  await page.goto('embed/#?v=1&mode=figure&n=4');
  for (const [name, caption] of [
    ['script', 'one'],
    ['own', 'two'],
    ['frame', 'three'],
    ['picture', 'four'],
  ] as const) {
    // A long caption moves everything under the preview.
    await field(page, 'Caption').fill(`${caption} `.repeat(caption.length * 10));
    expect(await copy(page, name)).toContain(caption);
  }
  await field(page, 'Mode').selectOption('');
  await field(page, 'Size').fill('1,000');
  expect(await copy(page, 'script')).toContain('<n-queens n="1000">');
  await expect(field(page, 'Size')).toHaveValue('1,000');
});

test('what is done in the preview is the snippet, and Back undoes it', async ({ page, paste }) => {
  await page.goto('embed/#?v=1&mode=explore&position=-1+-1+-1+3+1+-1+-1+-1');
  await drawnSolution(page, 8);
  await cell(page, 8, 0, 4).click();
  await expect(code(page, 'script')).toContainText(/mode="explore" n="8" queens="[\d, ]*0,4/);
  await expect(field(page, 'Position')).toHaveValue('');
  await button(page, 'Next solution').click();
  const want = await queensOf(page);
  const host = await paste(await copy(page, 'script'));
  await drawnSolution(host, 8);
  expect(await queensOf(host)).toEqual(want);

  await page.goBack();
  await expect(field(page, 'Position')).toHaveValue('-1 -1 -1 3 1 -1 -1 -1');
  await expect(code(page, 'script')).not.toContainText('queens=');
});

test('so are a size, a step, a job and a puzzle', async ({ page }) => {
  await page.goto('embed/#?v=1&mode=learn&n=4');
  await button(page, 'Larger board').click();
  await expect(field(page, 'Size').first()).toHaveValue('5');
  await button(page, 'Step forward').click();
  await expect(field(page, 'Starting step')).toHaveValue('1');
  await expect(page).toHaveURL(/n=5&step=1$/);

  await field(page, 'Mode').selectOption('schedule');
  await page.locator('n-queens').getByRole('textbox').first().fill('Backup');
  await page.keyboard.press('Tab');
  await expect(code(page, 'script')).toContainText('jobs="Backup');

  await field(page, 'Mode').selectOption('play');
  await page.locator('n-queens').getByText('Easy', { exact: true }).click();
  await expect(code(page, 'script')).toContainText('puzzle="easy');
});

test('a size that is typed beside a position keeps its queens', async ({ page }) => {
  await page.goto('embed/#?v=1&mode=figure');
  await field(page, 'Position').fill('.Q..\n...Q\n....\n....');
  await expect(page.getByRole('gridcell')).toHaveCount(16);
  await field(page, 'Size').fill('6');
  expect(await copy(page, 'script')).toContain('mode="figure" n="6" queens="0,1 1,3">');
  await expect(page.getByRole('gridcell')).toHaveCount(36);
});

test('a figure is drawn by clicks and keys', async ({ page }) => {
  await page.goto('embed/#?v=1&mode=figure&n=4&coordinates=a1&queens=a4+b4');
  const tool = (name: string) => page.getByRole('radio', { name }).check();
  await cell(page, 4, 0, 1).click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(cell(page, 4, 1, 1)).toBeFocused();
  for (const [name, ...squares] of [
    ['Block', [3, 3]],
    ['Highlight', [2, 0], [2, 1], [2, 0]],
    ['Arrow', [1, 1], [1, 3], [0, 2], [0, 2]],
    ['Label', [0, 0], [1, 1]],
  ] as const) {
    await tool(name);
    for (const [row, column] of squares) await cell(page, 4, row, column).click();
  }
  await expect(code(page, 'script')).toContainText(
    'queens="0,0 1,1" blocked="3,3" highlight="2,1" arrows="1,1-1,3" labels="0,0=1 1,1=2">',
  );
  const [square, mark] = await Promise.all(
    [cell(page, 4, 2, 1), page.locator('.highlighted')].map((part) => part.boundingBox()),
  );
  for (const side of ['x', 'y', 'width'] as const) {
    expect(Math.abs(Number(square?.[side]) - Number(mark?.[side]))).toBeLessThan(1.5);
  }
  await expectAccessible(page);
  await button(page, 'Clear').click();
  await expect(code(page, 'script')).toContainText('n="4" coordinates="a1">');
});

test('a drawing is not lost to an error, to Clear or to another mode', async ({ page }) => {
  const drawn = 'mode="figure" n="4" steps="1-3" caption="Mine" queens="0,0">';
  await page.goto('embed/#?v=1&mode=figure&n=4&steps=1-3&caption=Mine');
  await expect(button(page, 'Undo')).toBeDisabled();
  await cell(page, 4, 0, 0).click();
  await cell(page, 4, 1, 1).click();
  await expect(page.getByRole('alert')).toContainText('0,0 (a4) and 1,1 (b3) attack each other');
  await expect(page.getByText('undo the last change')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByRole('gridcell')).toHaveCount(16);
  await button(page, 'Clear').click();
  await button(page, 'Undo').click();
  await expect(code(page, 'script')).toContainText(drawn);

  for (const mode of ['explore', 'check', 'figure']) await field(page, 'Mode').selectOption(mode);
  await expect(code(page, 'script')).toContainText(drawn);
});

test('a preview that shows an error has no picture', async ({ page }) => {
  await page.goto('embed/#?v=1&n=10&solution=5&strategy=min-conflicts');
  await expect(page.getByRole('alert')).toContainText('only one solution');
  await expect(section(page, 'picture')).toHaveCount(0);
  await field(page, 'Strategy').selectOption('');
  await expect(code(page, 'picture')).toContainText('figure 10 --queens');
});

test('the daily puzzle can be left to change with the day', async ({ page }) => {
  await page.goto('embed/#?v=1&mode=play&n=6&queens=0,1');
  await field(page, 'A new puzzle every day').check();
  await expect(page.getByText(/^Daily puzzle, /)).toBeVisible();
  await queensOf(page);
  expect(await copy(page, 'script')).toContain('<n-queens mode="play" puzzle="daily">');
});

test('a frame has the preview’s language, and fits an article', async ({ page, paste }) => {
  await page.goto('es/embed/#?v=1&mode=explore&n=6');
  const frame = await page.locator('pre', { hasText: 'iframe' }).innerText();
  const host = await paste(`<div style="width: 700px">${frame}</div>`);
  const framed = host.frameLocator('iframe');
  await expect(framed.getByText('Solución 1 de 4')).toBeVisible();
  expect(await framed.locator('html').evaluate((root) => root.scrollHeight)).toBe(900);
});

test('the picture’s command draws the preview’s board', async ({ page }, info) => {
  const cwd = info.outputPath();
  const run = (command: string) => {
    execSync(command, { cwd, env: { PATH: `${dirname(cliPath)}:${process.env.PATH}` } });
    return readFileSync(`${cwd}/board.svg`, 'utf8');
  };
  for (const query of [
    'n=12&strategy=min-conflicts&seed=4',
    'n=70&strategy=min-conflicts&seed=4',
    'n=70&strategy=construct',
    'n=70&queens=0,5&blocked=1,1',
    'mode=explore&n=6&solution=2&symmetry=rotate-90',
    'mode=learn&n=5&step=4',
  ]) {
    await page.goto(`embed/#?v=1&${query}`);
    const svg = run(await copy(page, 'picture'));
    const places = /<circle cx="(\d+)\.5" cy="(\d+)|class="queen".*? x="([\d.]+)" y="([\d.]+)/g;
    const [left = 0, top = 0] = /light-squares" d="M(\S+) ([\d.]+)/.exec(svg)?.slice(1) ?? [];
    const drawn = [...svg.matchAll(places)].map(([, column, row, x = 0, y = 0]) =>
      row ? `${row},${column}` : [+y - +top, +x - +left].map((at) => Math.round(at / 100)).join(),
    );
    expect(drawn.length, query).toBeGreaterThan(1);
    expect(drawn.sort(), query).toEqual((await queensOf(page)).map(String).sort());
  }

  await page.goto('embed/#?v=1&mode=figure&n=4&strategy=backtrack&only=dead-end&monochrome');
  await field(page, 'Caption').fill('It\'s "$(exit 1)" `x` \\ !');
  const svg = run(await copy(page, 'picture'));
  expect(svg).toContain('<title>It\'s "$(exit 1)" `x` \\ !</title>');
  expect(String(await downloaded(page, button(page, 'Download SVG')))).toBe(svg);
  expect(String(await downloaded(page, button(page, 'Download TikZ')))).toContain('17. Dead end');
});

test('no mode’s snippet has an attribute that the mode cannot honour', async ({ page }) => {
  for (const mode of Object.keys(MODES).slice(1)) {
    await page.goto('embed/#?v=1&n=5&queens=0,0&strategy=propagate&seed=2&coordinates=1');
    await field(page, 'Mode').selectOption(mode);
    await queensOf(page);
    await expect(page.getByRole('alert').filter({ hasText: /./ }), mode).toHaveCount(0);
  }
});

test('the builder is accessible on a phone in the dark', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const mode of ['learn', 'figure']) {
    await page.goto(`es/embed/#?v=1&mode=${mode}&n=4`);
    await queensOf(page);
    await expectAccessible(page);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(320);
  }
});

test('a link in format 1 cannot put markup in the builder’s snippet', async ({ page }) => {
  await page.goto('#/embed?v=1&mode=play&position=%22%3E%3Cb%3E&onclick=x');
  await expect(code(page, 'script')).toContainText(
    '<n-queens mode="play" position="&quot;&gt;&lt;b&gt;">',
  );
  await expect(page.getByRole('alert').first()).toContainText('left out: onclick');
});
