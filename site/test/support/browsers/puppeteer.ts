/** Drivers for the system's Chromium and Firefox. */
import { type Browser, launch } from 'puppeteer-core';
import { launchOptions } from '../../../scripts/browser.ts';
import { launchFirefox } from '../firefox.ts';
import type { Driver } from './driver.ts';

export async function chromium(): Promise<Driver> {
  const { executablePath, args = [] } = launchOptions();
  // As under Playwright: the sandbox cannot start as root.
  return drive(await launch({ executablePath, args: [...args, '--no-sandbox'] }));
}

export const firefox = async () => drive(await launchFirefox());

async function drive(browser: Browser): Promise<Driver> {
  const page = await browser.newPage();
  return {
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    async withControl(key) {
      const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
      await page.keyboard.down(modifier);
      await page.keyboard.press(key);
      await page.keyboard.up(modifier);
    },
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}
