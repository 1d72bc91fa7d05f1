import { expect, test } from '@playwright/test';
import { bundleText } from '../scripts/bundle.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const BROWSERS = { 'with ClipboardItem': '', 'without ClipboardItem': 'delete ClipboardItem' };

for (const [name, ageing] of Object.entries(BROWSERS)) {
  test.describe(name, () => {
    test.beforeEach(async ({ page }) => {
      await page.goto('docs/');
      const options = {
        format: 'iife',
        globalName: 'clipboard',
        footer: { js: 'globalThis.clipboard = clipboard;' },
      } as const;
      await page.evaluate(await bundleText('element/parts/clipboard.ts', options));
      await page.evaluate(ageing);
    });

    test('text that comes later is copied', async ({ page }) => {
      await page.evaluate(
        `clipboard.copyText(new Promise((give) => setTimeout(give, 0, 'año ♛')))`,
      );
      expect(await page.evaluate('navigator.clipboard.readText()')).toBe('año ♛');
    });

    test('text that fails gives its own error, and leaves the clipboard alone', async ({
      page,
    }) => {
      await page.evaluate(`clipboard.copyText('before')`);
      const failure = `clipboard.copyText(Promise.reject(new RangeError('no board'))).catch(String)`;
      expect(await page.evaluate(failure)).toBe('RangeError: no board');
      expect(await page.evaluate('navigator.clipboard.readText()')).toBe('before');
    });

    test('a page without a clipboard, as over plain HTTP, gets a refusal', async ({ page }) => {
      await page.evaluate('delete Navigator.prototype.clipboard');
      const refusal = `clipboard.copyText(Promise.resolve('text')).catch((error) => error.name)`;
      expect(await page.evaluate(refusal)).toBe('CopyRefused');
    });
  });
}
