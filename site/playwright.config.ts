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
  use: { baseURL: process.env.SITE_URL, launchOptions: launchOptions() },
});
