// The element's width, where its page gives it none.
import { expect } from '@playwright/test';
import type { NQueensElement } from '../element/index.ts';
import { allReady, host } from './support/host-page.ts';
import { test } from './support/page.ts';

const MODES = ['board', 'explore', 'learn', 'race', 'play', 'count', 'check', 'schedule'];

/** Each shrinks to its content. The @ stands for the element. */
const PLACES = {
  'a flex row': '<div class="flex">@</div>',
  'a figure in a flex row': '<div class="flex"><figure>@</figure></div>',
  'a table cell': '<table><tr><td>@</td></tr></table>',
  'a float': '<div class="float">@</div>',
  'a centred grid': '<div class="grid">@</div>',
  'an inline block': '<div class="inline">@</div>',
  'an absolute position': '<div class="absolute">@</div>',
  'fit-content': '<div class="fit">@</div>',
};
const CSS = `main { position: relative; margin-top: 300vh } figure, td { margin: 0; padding: 0 }
  table { border-spacing: 0 } .flex { display: flex } .float > * { float: left }
  .grid { display: grid; place-items: center } .inline > * { display: inline-block }
  .absolute > * { position: absolute } .fit > * { width: fit-content }`;

for (const [name, place] of Object.entries(PLACES)) {
  test(`in ${name} it has a natural size, before and after it loads`, async ({ page }) => {
    await host(page, '<main></main>', CSS);
    for (const column of [300, 1200]) {
      for (const mode of name === 'a flex row' ? MODES : ['board', 'explore']) {
        const [before, after] = await page.locator('main').evaluate(
          async (main, { column, markup }) => {
            main.style.width = `${column}px`;
            main.innerHTML = markup;
            const element = main.querySelector('n-queens') as NQueensElement;
            const size = () => [element.offsetWidth, element.offsetHeight];
            await element.updateComplete;
            const before = size();
            await element.ready;
            return [before, size()];
          },
          { column, markup: place.replace('@', `<n-queens mode="${mode}"></n-queens>`) },
        );
        const what = `${mode} in ${column}px`;
        expect.soft(before?.[0], what).toBe(Math.min(column, mode === 'board' ? 640 : 1000));
        expect.soft(after, what).toEqual(before);
      }
    }
  });
}

test('its natural size follows --nq-board-size', async ({ page }) => {
  await host(
    page,
    `<n-queens></n-queens><n-queens mode="explore" controls="none"></n-queens>
    <n-queens mode="explore" class="large"></n-queens><n-queens class="full"></n-queens>`,
    `n-queens { float: left; clear: left; --nq-board-size: 200px }
    .large { --nq-board-size: 500px } .full { --nq-board-size: 100% }`,
  );
  const widths = (selector: string) =>
    page.locator(selector).evaluateAll((all) => all.map(({ clientWidth }) => clientWidth));
  expect(await widths('n-queens')).toEqual([200, 200, 860, 640]);
  await expect.poll(() => widths('.stage')).toEqual([200, 200, 500, 640]);
});

test('three in a flex row share a narrow column, and none reaches into the next', async ({
  page,
}) => {
  const rows = MODES.map(
    (mode) => `<div>${`<n-queens mode="${mode}"></n-queens>`.repeat(3)}</div>`,
  );
  await host(page, rows.join(''), 'div { display: flex; width: 300px }');
  const elements = page.locator('n-queens');
  await allReady(elements);
  for (const element of await elements.all()) {
    const { mode, clientWidth, scrollWidth } = await element.evaluate(
      ({ mode, clientWidth, scrollWidth }: NQueensElement) => ({ mode, clientWidth, scrollWidth }),
    );
    expect.soft([clientWidth, scrollWidth], mode).toEqual([100, 100]);
  }
});
