/** Addresses, and moving between pages. */
import { test as base, expect, type Page } from '@playwright/test';
import { serve } from '../scripts/server.ts';
import { button, drawnSolution, test } from './support/page.ts';

const follow = (page: Page, place: 'header' | 'footer', name: string) =>
  page.locator(`body > ${place}`).getByRole('link', { name, exact: true }).click();

/** Frozen: a link of each page as it was released, and where it leads now. */
const RELEASED = [
  ['#/explore?v=1&n=6&queens=0,1', '#?v=1&n=6&queens=0,1'],
  ['#/learn?v=1&n=5', 'learn/#?v=1&n=5'],
  ['#/learn/lesson/diagonals', 'lesson/#diagonals'],
  ['#/learn/race?v=1&n=5', 'race/#?v=1&n=5'],
  ['#/count?v=1&n=9', 'count/#?v=1&n=9'],
  ['#/check?v=1&text=1+3+0+2%0A%23+a%3Fb', 'check/#?v=1&text=1+3+0+2%0A%23+a%3Fb'],
  ['#/schedule/?v=1&jobs=a,b,c,d', 'schedule/#?v=1&jobs=a,b,c,d'],
  ['#/embed?v=1&mode=learn', 'embed/#?v=1&mode=learn'],
  ['index.html#/frame?v=1&n=6', 'frame/index.html#?v=1&n=6'],
] as const;

base(
  'under a sub-path, each released link becomes an address that opens the same page',
  async ({ page }) => {
    const site = await serve({ base: '/course/n%20queens.v2/' });
    try {
      for (const [link, address] of RELEASED) {
        await page.goto('about:blank');
        await page.goto(site.url + link);
        await expect(page).toHaveURL(site.url + address);
        const title = await page.title();
        await page.reload();
        await expect(page.locator('.retry-download')).toHaveCount(0);
        await expect(page).toHaveTitle(title);
        await expect(page).toHaveURL(site.url + address);
      }
    } finally {
      await site.close();
    }
  },
);

test('moving between pages, the manual too, loads no document and no solver again', async ({
  page,
  baseURL,
}) => {
  const loads: string[] = [];
  page.on('request', (request) => {
    if (request.isNavigationRequest() || request.url().endsWith('.wasm')) loads.push(request.url());
  });
  await page.goto('');
  await expect(page.getByText('Solution 1 of 92')).toBeVisible();
  for (const [place, name, path] of [
    ['header', 'Learn', 'learn/'],
    ['footer', 'Schedule', 'schedule/'],
    ['footer', 'Manual', 'docs/'],
    ['header', 'Count', 'count/'],
    ['header', 'Explore', ''],
  ] as const) {
    await follow(page, place, name);
    await expect(page).toHaveURL(`${baseURL}${path}`);
    await expect(page.locator('h1')).toBeFocused();
  }
  await expect(page.getByText('Solution 1 of 92')).toBeVisible();
  expect(loads.filter((url) => !url.endsWith('.wasm'))).toEqual([baseURL]);
  expect(loads).toEqual([...new Set(loads)]);
});

test('a link to the present page keeps a schedule, and so does a visit to another', async ({
  page,
}) => {
  await page.goto('schedule/#?v=1&jobs=Oslo,Lima,Kyiv,Doha,Baku&pins=1,2');
  const address = page.url();
  const expectKept = async () => {
    await expect(page).toHaveURL(address);
    await expect(page.locator('n-queens')).toHaveAttribute('jobs', 'Oslo,Lima,Kyiv,Doha,Baku');
    await expect(page.locator('n-queens')).toHaveAttribute('pins', '1,2');
  };
  await expectKept();
  await follow(page, 'footer', 'Schedule');
  await expectKept();
  await follow(page, 'header', 'N-Queens');
  await drawnSolution(page, 8);
  await follow(page, 'footer', 'Schedule');
  await expectKept();
});

test('the header’s link and its menus leave a count running', async ({ page }) => {
  await page.goto('count/#?v=1&n=21&workers=1');
  await button(page, 'Count').click();
  await expect(button(page, 'Pause')).toBeVisible();
  await follow(page, 'header', 'Count');
  await page.getByLabel('Coordinates').selectOption('a1');
  await page.getByLabel('Language').selectOption('es');
  await expect(page).toHaveURL(/\/es\/count\/#\?v=1&n=21&workers=1$/);
  await expect(button(page, 'Pausar')).toBeVisible();
});

test('a link in the manual leads to its heading, and Back returns to the link', async ({
  page,
  baseURL,
}) => {
  await page.goto('docs/element/');
  await expect(page.getByLabel('Language')).toBeEnabled();
  const link = page.locator('article a[href$="api/#reasons"]').first();
  await link.click();
  await expect(page).toHaveURL(`${baseURL}docs/api/#reasons`);
  await expect(page.getByRole('heading', { name: 'Reasons' })).toBeInViewport();
  await page.goBack();
  await expect(link).toBeInViewport();
});

test('an address in Spanish is Spanish for anyone, through the manual and Back', async ({
  page,
  baseURL,
}) => {
  await page.goto('es/count');
  await expect(page.getByLabel('Idioma')).toBeEnabled();
  await follow(page, 'footer', 'Manual (en inglés)');
  await expect(page).toHaveURL(`${baseURL}docs/`);
  await follow(page, 'header', 'Aprender');
  await expect(page).toHaveURL(`${baseURL}es/learn/`);
  await page.getByLabel('Idioma').selectOption('en');
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(`${baseURL}count/`);
  await expect(page.locator('h1')).toHaveText('Count the solutions');
});

test('every page has the same width', async ({ page }) => {
  await page.setViewportSize({ width: 1600, height: 900 });
  await page.goto('');
  await drawnSolution(page, 8);
  for (const name of ['Learn', 'Play', 'Count', 'Check', 'Embed', 'Explore']) {
    await follow(page, 'header', name);
    await expect(page.locator('header [aria-current]')).toHaveText(name);
    const edges = await page.evaluate(() => {
      const boxes = (selector: string) =>
        [...document.querySelectorAll(selector)].map((node) => node.getBoundingClientRect());
      const left = Math.min(...boxes('.brand').map((box) => box.left));
      return {
        heading: Math.min(...boxes('h1').map((box) => box.left)) - left,
        text: Math.min(...boxes('.about').map((box) => box.left)) - left,
        width: Math.max(...boxes('.about, .widget').map((box) => box.right)) - left,
      };
    });
    expect(edges, name).toEqual({ heading: 0, text: 0, width: 1216 });
  }
});
