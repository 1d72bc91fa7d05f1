import { expect, type Page, test } from '@playwright/test';
import type { Server } from '../scripts/server.ts';
import { allReady } from '../test/support/host-page.ts';
import { button, drawnSolution } from '../test/support/page.ts';
import { HOSTS } from './hosts.ts';
import { publish } from './publish.ts';

const FIRST = [0, 4, 7, 5, 2, 6, 1, 3];
const SECOND = [0, 5, 7, 2, 6, 3, 1, 4];
const THIRD = [0, 6, 3, 5, 7, 1, 4, 2];

/** The attributes of the elements that share a flex row. */
const ROW = [
  'n="4"',
  'n="5" mode="figure" queens="0,0" attacked',
  'n="6" mode="explore" controls="pager"',
];

const expectBoard = (page: Page, columns: number[]) =>
  expect.poll(() => drawnSolution(page, 8)).toEqual(columns);

const expectHeading = (page: Page, text: string) =>
  expect(page.getByRole('heading', { level: 1, name: text })).toBeVisible();

async function follow(page: Page, link: string): Promise<void> {
  await page.getByRole('link', { name: link }).filter({ visible: true }).first().click();
  await expectHeading(page, link);
}

/** The element's theme as the eye reads it: a dark theme has light text. */
function paintedTheme(page: Page): Promise<string> {
  return page.getByText(/^Solution \d/).evaluate((text) => {
    const [, green] = getComputedStyle(text).color.match(/\d+/g) ?? [];
    return Number(green) > 128 ? 'dark' : 'light';
  });
}

for (const host of HOSTS) {
  test.describe(host.name, () => {
    let server: Server;
    let faults: string[];

    test.beforeAll(async () => {
      test.setTimeout(600_000);
      server = await publish(host);
    });
    test.afterAll(() => server?.close());

    test.beforeEach(async ({ page, context }) => {
      faults = [];
      page.on('pageerror', (error) => faults.push(String(error)));
      page.on('console', (message) => {
        const { url } = message.location();
        if (message.type() !== 'error' || url.endsWith('/favicon.ico')) return;
        faults.push(`${url}: ${message.text()}`);
      });
      await context.route(
        (url) => url.origin !== new URL(server.url).origin,
        (route) => {
          faults.push(`asked for ${route.request().url()}`);
          return route.abort();
        },
      );
      await page.goto(server.url + host.page);
      await expectBoard(page, FIRST);
    });
    test.afterEach(() => expect(faults).toEqual([]));

    test("arrow keys turn the board, and the host's shortcut works only outside it", async ({
      page,
    }) => {
      await button(page, 'Next solution').focus();
      await page.keyboard.press('ArrowRight');
      await page.keyboard.press('ArrowRight');
      await expectBoard(page, THIRD);
      await page.keyboard.press('ArrowLeft');
      await expectBoard(page, SECOND);

      await page.getByRole('gridcell').first().press('ArrowRight');
      await expect(page.getByRole('gridcell').nth(1)).toBeFocused();
      // This control has no use for an arrow, but the reader is still at work in the element.
      await page.getByText('Pins, blocks and heat map').press('ArrowRight');

      const field = page.locator('n-queens .pager + .row input');
      await field.pressSequentially('nps/?');
      await field.press('ArrowRight');
      await expect(field).toHaveValue('nps/?');
      await expect(field).toBeFocused();
      await expect(page).toHaveURL(server.url + host.page);

      if (!host.nextPageKey) return;
      await field.blur();
      await page.keyboard.press(host.nextPageKey);
      await expectHeading(page, 'Rooks');
    });

    test("the element follows the host's theme switch", async ({ page }, testInfo) => {
      expect(await paintedTheme(page)).toBe('light');
      for (const theme of ['dark', 'light'] as const) {
        await host.switchTheme(page, theme);
        await expect.poll(() => paintedTheme(page)).toBe(theme);
        await page.screenshot({ path: testInfo.outputPath(`${theme}.png`) });
      }
    });

    test('the figure is drawn as it is written', async ({ page }, testInfo) => {
      const figure = page.locator('n-queens[mode="figure"]');
      await figure.scrollIntoViewIfNeeded();
      const picture = figure.getByRole('img', { name: /^4 by 4 board/ });
      await expect(picture.locator('.queen')).toHaveCount(2);
      await expect(picture.locator('.shaded')).not.toHaveCount(0);
      await expect(figure.locator('figcaption')).toHaveText('A dead end');
      await expect(figure.getByRole('alert')).toHaveCount(0);
      await page.screenshot({ path: testInfo.outputPath('figure.png') });
    });

    test('elements in a flex row lie side by side, within the column', async ({
      page,
    }, testInfo) => {
      const markup = ROW.map((attributes) => `<n-queens ${attributes}></n-queens>`).join('');
      for (const width of [1280, 340]) {
        await page.setViewportSize({ width, height: 720 });
        // mdBook decides as it loads whether its sidebar pushes the page aside.
        await page.reload();
        await page
          .locator('n-queens')
          .first()
          .evaluate((element, markup) => {
            element.outerHTML = `<div id="row" style="display: flex; gap: 8px">${markup}</div>`;
          }, markup);
        const elements = page.locator('#row > n-queens');
        await allReady(elements);
        const { boxes, right } = await page.locator('#row').evaluate((row) => ({
          boxes: Array.from(row.children, (child) => child.getBoundingClientRect().toJSON()),
          right: row.getBoundingClientRect().right,
        }));
        expect(right).toBeLessThanOrEqual(width);
        for (const [index, box] of boxes.entries()) {
          expect(Math.min(box.width, box.height)).toBeGreaterThan(40);
          expect(box.right).toBeLessThanOrEqual((boxes[index + 1]?.left ?? right) + 0.5);
        }
        await page.screenshot({ path: testInfo.outputPath(`row-${width}.png`) });
      }
    });

    test('the board works again after leaving, by a link or by Back', async ({ page }) => {
      const firstDocument = await page.evaluate(() => performance.timeOrigin);
      for (const comeBack of [() => follow(page, 'Queens'), () => page.goBack()]) {
        await follow(page, 'Rooks');
        await expect(page.locator('n-queens')).toHaveCount(0);
        await comeBack();
        await expectBoard(page, FIRST);
        await button(page, 'Next solution').click();
        await expectBoard(page, SECOND);
      }
      const lastDocument = await page.evaluate(() => performance.timeOrigin);
      expect(lastDocument === firstDocument, 'the document was kept').toBe(host.swapsContent);
    });
  });
}
