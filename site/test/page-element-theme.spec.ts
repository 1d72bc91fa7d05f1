// The element follows a theme wherever its page switches it.
import { expect, type Page } from '@playwright/test';
import { allReady, host } from './support/host-page.ts';
import { test } from './support/page.ts';

const DARK = '{ background: #111; color: #eee }';
const APP = '<div id="app"><section><n-queens></n-queens></section></div>';

const expectTheme = (page: Page, theme: string) =>
  expect(page.locator('.frame').last()).toHaveCSS('color-scheme', theme);

for (const [name, css, toggle] of [
  ['a class', `.dark ${DARK}`, "app.classList.toggle('dark')"],
  [
    'an attribute, with only a background',
    '[night] section { background: #111 }',
    "app.toggleAttribute('night')",
  ],
  ['an inline style', '', "app.style.background = app.style.background ? '' : '#111'"],
  [
    'a fade',
    '#app { background: #fff; transition: 0.2s } #app.dark { background: #111 }',
    "app.classList.toggle('dark')",
  ],
  ['a checkbox beside it', `:checked + #app ${DARK}`, 'box.click()'],
] as const) {
  test(`it follows ${name}`, async ({ page }) => {
    await host(page, `<input id="box" type="checkbox">${APP}`, css);
    await expectTheme(page, 'light');
    for (const theme of ['dark', 'light']) {
      await page.evaluate(toggle);
      await expectTheme(page, theme);
    }
  });
}

test('it follows the shadow root that it is in, and the slot that shows it', async ({ page }) => {
  await host(page, '<div id="outer"></div>');
  const parts = await page.evaluateHandle(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('.dark { background: #111 }');
    const shadow = (owner: Element | null, markup: string) => {
      const root = (owner as Element).attachShadow({ mode: 'open' });
      root.adoptedStyleSheets = [sheet];
      root.innerHTML = markup;
      return root;
    };
    const outer = shadow(document.querySelector('#outer'), '<main><div></div></main>');
    const card = outer.querySelector('div') as Element;
    const inner = shadow(
      card,
      '<p><slot></slot></p><p class="dark"><slot name="night"></slot></p>',
    );
    const element = card.appendChild(document.createElement('n-queens'));
    return { element, around: [outer.querySelector('main'), inner.querySelector('p')] };
  });
  for (const index of [0, 1]) {
    for (const theme of ['dark', 'light']) {
      await parts.evaluate(({ around }, index) => around[index]?.classList.toggle('dark'), index);
      await expectTheme(page, theme);
    }
  }
  await parts.evaluate(({ element }) => element.setAttribute('slot', 'night'));
  await expectTheme(page, 'dark');
});

test('fifty elements read each ancestor once for a burst of changes', async ({ page }) => {
  const body = `<div id="app"><main>${'<n-queens></n-queens>'.repeat(50)}</main></div>`;
  await host(page, body, 'main { margin-top: 300vh } .dark { background: #111 }');
  const reads = await page.evaluateHandle(() => {
    const read: string[] = [];
    const original = getComputedStyle;
    window.getComputedStyle = (element) => {
      if (element.matches('main, #app')) read.push(element.localName);
      return original(element);
    };
    for (let times = 0; times < 11; times++)
      document.querySelector('#app')?.classList.toggle('dark');
    return read;
  });
  await expectTheme(page, 'dark');
  expect(await reads.jsonValue()).toEqual(['main', 'div']);
});

test('a board on a canvas is painted again', async ({ page }) => {
  await host(page, '<div id="app"><n-queens n="200"></n-queens></div>', `.dark ${DARK}`);
  await allReady(page.locator('n-queens'));
  await expect(page.getByText('200 squares across')).toBeVisible();
  const picture = () =>
    page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const light = await picture();
  await page.evaluate("app.classList.add('dark')");
  await expect.poll(async () => (await picture()) === light).toBe(false);
});
