/** `<n-queens mode="figure">`, and the figures of the site's own pages. */
import { expect, type Page } from '@playwright/test';
import { drawnColumns, expectAccessible, test } from './support/page.ts';

/** Shows one figure alone, under the site's content security policy. */
async function figure(page: Page, attributes: Record<string, string>) {
  await page.goto(`frame/#?${new URLSearchParams({ mode: 'figure', ...attributes })}`);
  const element = page.locator('n-queens');
  await element.evaluate((board: HTMLElementTagNameMap['n-queens']) => board.ready);
  return element;
}

const set = (page: Page, name: string, value: string | null) =>
  page.locator('n-queens').evaluate(
    (board: HTMLElementTagNameMap['n-queens'], { name, value }) => {
      if (value === null) board.removeAttribute(name);
      else board.setAttribute(name, value);
      return board.ready.then(() => board.queens);
    },
    { name, value },
  );

test('an unfinished board stays unfinished, and an impossible one uncovered', async ({ page }) => {
  await figure(page, { n: '4', queens: '0,1' });
  expect(await drawnColumns(page.locator('.picture'), 4)).toEqual([1, -1, -1, -1]);
  await set(page, 'queens', '0,0 1,1');
  expect(await drawnColumns(page.locator('.picture'), 4)).toEqual([0, 1, -1, -1]);
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('a position may have two queens in a row', async ({ page }) => {
  await figure(page, { position: 'Q.Q\n...\n.Q.', conflicts: '' });
  await expect(page.getByRole('img')).toHaveAccessibleName(
    /^3 by 3 board.* Queens: \(0, 0\), \(0, 2\), \(2, 1\)\. Attacks: \(0, 0\) – \(0, 2\)\.$/,
  );
});

test('the element shows the shapes that format writes', async ({ page }) => {
  const described = {
    n: '5',
    queens: '0,0 1,1',
    attacked: '',
    conflicts: '',
    blocked: '4,0',
    highlight: 'c1',
    arrows: '1,1-1,3',
    labels: '0,0=<b> 2,4=&',
    coordinates: '1',
  };
  await figure(page, described);
  const [shown, written] = await page.locator('.picture svg').evaluate(async (svg, described) => {
    const { format } = await import(new URL('../nqueens.js', location.href).href);
    const file = new DOMParser().parseFromString(await format(described, 'svg'), 'image/svg+xml');
    // The file has a margin, so places are taken from the board's corner.
    return [svg, file].map((root) => {
      const corner =
        root
          .querySelector('.light-squares')
          ?.getAttribute('d')
          ?.match(/[\d.]+/g) ?? [];
      return [...root.querySelectorAll('svg > :is(path, use, text):not(.ground)')].map((part) => {
        const place =
          part.getAttribute('d') ?? `${part.getAttribute('x')} ${part.getAttribute('y')}`;
        const numbers = place.match(/[\d.]+/g)?.map((at, i) => Number(at) - Number(corner[i % 2]));
        const look = [part.getAttribute('class'), part.getAttribute('fill'), part.textContent];
        return { look, numbers };
      });
    });
  }, described);
  expect(shown?.length).toBeGreaterThan(20);
  const near = (at: number) => expect.closeTo(at, 1);
  expect(shown).toEqual(
    written?.map(({ look, numbers }) => ({ look, numbers: numbers?.map(near) })),
  );
  await expect(page.locator('.label')).toHaveText(['<b>', '&']);
});

test('its words follow lang, coordinates, caption and alt as they change', async ({ page }) => {
  await figure(page, { n: '4', queens: '0,1', caption: '<i>One</i>' });
  await expect(page.getByRole('figure')).toHaveAccessibleName('<i>One</i>');
  await expect(page.locator('.coordinate')).toHaveCount(0);
  await set(page, 'coordinates', '0');
  await expect(page.locator('.coordinate')).toHaveCount(8);
  await set(page, 'lang', 'es');
  await set(page, 'coordinates', 'a1');
  await expect(page.getByRole('img')).toHaveAccessibleName('Tablero de 4 por 4. Reinas: b4.');
  await set(page, 'alt', 'Una reina');
  await expect(page.getByRole('img')).toHaveAccessibleName('Una reina');
  await expectAccessible(page);
});

test('a filmstrip shows the two dead ends, and wraps in a narrow column', async ({ page }) => {
  await page.setViewportSize({ width: 300, height: 600 });
  await figure(page, { n: '4', strategy: 'backtrack', only: 'dead-end solution' });
  await expect(page.locator('.step')).toHaveText(['9. Dead end', '17. Dead end', '31. Solution']);
  const boards = await page.locator('.picture').all();
  expect(await Promise.all(boards.map((board) => drawnColumns(board, 4)))).toEqual([
    [0, 2, -1, -1],
    [0, 3, 1, -1],
    [1, 3, 0, 2],
  ]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(300);
  await expectAccessible(page);
});

test('a bad value takes the place of the picture until it is mended', async ({ page }) => {
  await figure(page, { n: '4', queens: '0,0' });
  expect(await set(page, 'arrows', '0,0 1,1')).toEqual([]);
  await expect(page.getByRole('alert')).toHaveText(/arrows has "0,0"; it must be written like/);
  await expect(page.locator('.queen')).toHaveCount(0);
  expect(await set(page, 'arrows', null)).toEqual([[0, 0]]);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a board with a caption holds its room before it loads', async ({ page }) => {
  await figure(page, {});
  const heights = await page.locator('main').evaluate(async (main) => {
    main.insertAdjacentHTML('beforeend', '<n-queens mode="figure" caption="Room"></n-queens>');
    const element = main.lastElementChild as HTMLElementTagNameMap['n-queens'];
    await element.updateComplete;
    const before = element.offsetHeight;
    await element.ready;
    return [before, element.offsetHeight];
  });
  expect(heights).toEqual([350, 350]);
});

test('every figure of the manual and the lesson draws', async ({ page }) => {
  for (const [address, boards] of [
    ['docs/figures/', 13],
    ['docs/api/', 1],
    ['es/lesson/', 16],
  ] as const) {
    await page.goto(address);
    await page.waitForFunction(() => !document.querySelector('.still'));
    await expect(async () => {
      await page
        .locator('n-queens')
        .evaluateAll((all: HTMLElementTagNameMap['n-queens'][]) =>
          Promise.all(all.map(({ ready }) => ready)),
        );
      expect(await page.locator('n-queens .picture').count()).toBe(boards);
    }).toPass();
    await expect(page.locator('n-queens .error')).toHaveCount(0);
  }
  await page.getByText('de un vistazo').first().click();
  await expect(page.getByText('17. Sin salida')).toBeVisible();
});
