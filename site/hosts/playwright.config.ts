import { defineConfig } from '@playwright/test';
import { launchOptions } from '../scripts/browser.ts';

export default defineConfig({
  testMatch: 'hosts.spec.ts',
  outputDir: '../../.cache/hosts/results',
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1440, height: 900 },
    screenshot: 'only-on-failure',
  },
});
