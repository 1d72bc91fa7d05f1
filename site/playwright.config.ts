import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';
import { distDir } from './scripts/paths.ts';

export default defineConfig({
  testDir: 'test',
  globalSetup: './test/support/setup.ts',
  outputDir: process.env.DIST ? `${distDir}-test-results` : 'test-results',
  forbidOnly: Boolean(process.env.CI),
  // A count takes every core already.
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: process.env.SITE_URL,
    launchOptions: launchOptions(),
    // It would answer in place of the tests' servers. The tests of offline use allow it.
    serviceWorkers: 'block',
  },
});
