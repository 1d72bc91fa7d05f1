// mode="learn": whose keys are whose, and presses that come before the solver.
import { expect, type Page } from '@playwright/test';
import { test as lateTest } from './support/late-solver.ts';
import { expectCounters, openLearn, ready, sentence } from './support/learn.ts';
import { button, sizeField, test } from './support/page.ts';

const position = (page: Page) => page.locator('.position');

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

test('on the site the keys work without a click, but a control keeps its own', async ({ page }) => {
  await page.goto('/#/learn?v=1&n=4');
  await expect(position(page)).toHaveText('Step 0 of 78');
  await press(page, 'ArrowRight', 'ArrowRight');
  await expect(position(page)).toHaveText('Step 2 of 78');

  await sizeField(page).focus();
  await press(page, 'Home', 'ArrowRight');
  await page.locator('header select').first().focus();
  await press(page, 'b');
  await page.getByRole('checkbox', { name: 'Tree' }).focus();
  await press(page, 'Space', 'Shift+ArrowRight', 'ArrowRight');
  await expect(page.locator('.tree-pane')).toHaveCount(0);
  await expect(position(page)).toHaveText('Step 3 of 78');
  await expect(button(page, 'Play')).toBeVisible();

  await page.locator('header a').first().focus();
  await press(page, 's');
  await expect(position(page)).toHaveText('Step 31 of 78');
});

test('an embedded element takes no key from its host, nor does one that has gone', async ({
  page,
}) => {
  await page.goto('/#/learn');
  await expect(position(page)).toContainText('of 78');
  await page.locator('main').evaluate((main) => {
    main.innerHTML = '<n-queens mode="learn" n="4"></n-queens>';
  });
  await ready(page.locator('n-queens'));
  const taken = await page.evaluateHandle(() => {
    const keys: boolean[] = [];
    addEventListener('keydown', (event) => keys.push(event.defaultPrevented));
    return keys;
  });
  await press(page, 'ArrowRight', 's', 'Space');
  expect(await taken.jsonValue()).toEqual([false, false, false]);
  await expect(position(page)).toHaveText('Step 0 of 78');
});

lateTest(
  'presses before the solver arrives are made in order, from the link’s step',
  async ({ page, site }) => {
    const release = site.hold(/\.wasm$/);
    await page.goto(`${site.url}#/learn?v=1&n=4&step=31`, { waitUntil: 'commit' });
    await expect(sentence(page)).toHaveText('Loading the solver…');
    await press(page, 's', 'ArrowLeft', 'ArrowLeft');
    await button(page, 'Step forward').click();
    release();
    // The second solution is step 48.
    await expect(position(page)).toHaveText('Step 47 of 78');
    await expect(page).toHaveURL(/step=47$/);
  },
);

lateTest('Play, pressed before the solver arrives, plays', async ({ page, site }) => {
  const release = site.hold(/\.wasm$/);
  await page.goto(`${site.url}#/learn?v=1&n=4&step=76`, { waitUntil: 'commit' });
  await expect(sentence(page)).toHaveText('Loading the solver…');
  await press(page, 'Space');
  await expect(button(page, 'Pause')).toBeVisible();
  release();
  await expect(position(page)).toHaveText('Step 78 of 78');
  await expect(button(page, 'Play')).toBeVisible();
});

test('quick presses all count', async ({ page }) => {
  await openLearn(page, 'n="8"');
  await page.locator('.learn').evaluate((learn) => {
    for (const key of 'sss') learn.dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  await expect(sentence(page)).toHaveText('Every queen is safe: this is solution 3.');
});

lateTest('a failed download offers Retry, which loses no press', async ({ page, site }) => {
  site.broken = true;
  await page.goto(`${site.url}#/learn?v=1&n=4&step=30`);
  await expect(page.locator('.narration')).toContainText('could not be downloaded');
  await expect(sizeField(page)).toHaveAttribute('aria-invalid', 'false');
  await press(page, 'ArrowRight');
  await expect(button(page, 'Retry')).toBeVisible();
  site.broken = false;
  await button(page, 'Retry').click();
  await expectCounters(page, 26, 8, 4, 1);
  await expect(position(page)).toHaveText('Step 31 of 78');
});
