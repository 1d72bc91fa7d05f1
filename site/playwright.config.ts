import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';
import { distDir } from './scripts/paths.ts';

const specs = (...names: string[]) => names.map((name) => `${name}.spec.ts`);

/** What `make test` runs, with the journeys. Any other file is left to `make test-full`. */
const QUICK = specs(
  'api-{answers,boards,editions,input,problems,puzzles-and-lanes,strategies,tally,trace}',
  'page-{board,element}',
  'abort',
  'clipboard',
  'compatibility',
  'translations',
);
const JOURNEYS = specs('journeys');
const UPGRADE = specs('upgrade');
const NEEDS_TOOLS = /@full/;

export default defineConfig({
  testDir: 'test',
  globalSetup: './test/support/setup.ts',
  outputDir: process.env.DIST ? `${distDir}-test-results` : 'test-results',
  forbidOnly: Boolean(process.env.CI),
  // More would gain little, since a count takes every core already.
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // The journeys start the browser that their project names. Any other test is in one project only.
  projects: [
    { name: 'aged-chromium', testMatch: JOURNEYS },
    { name: 'quick', testMatch: QUICK, grepInvert: NEEDS_TOOLS },
    { name: 'thorough', testIgnore: [...QUICK, ...JOURNEYS, ...UPGRADE], grepInvert: NEEDS_TOOLS },
    { name: 'tools', grep: NEEDS_TOOLS },
    { name: 'upgrade', testMatch: UPGRADE },
    ...['firefox', 'webkit', 'oldest-firefox'].map((name) => ({ name, testMatch: JOURNEYS })),
  ],
  use: {
    baseURL: process.env.SITE_URL,
    launchOptions: launchOptions(),
    // It would answer in place of the tests' servers. The tests of offline use allow it.
    serviceWorkers: 'block',
  },
});
