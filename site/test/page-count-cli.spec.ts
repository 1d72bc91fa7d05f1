// Checkpoints pass between the count page and the command line.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { cliPath } from '../scripts/paths.ts';
import {
  countAWhile,
  exportFile,
  importFile,
  installBrake,
  outcome,
  primary,
  rows,
  savedCount,
  stop,
} from './support/count.ts';
import { test } from './support/page.ts';

test.describe.configure({ timeout: 180_000 });
test.beforeEach(({ page }) => page.addInitScript(installBrake));

test('the page carries on from an interrupted command', async ({ page }, info) => {
  const file = info.outputPath('count.txt');
  const read = () => (existsSync(file) ? readFileSync(file, 'utf8') : '');
  // This count takes hours, so it is still running when it is interrupted.
  const command = spawn(cliPath, ['count', '23', '--workers', '1', '--checkpoint', file], {
    stdio: 'ignore',
  });
  const exited = once(command, 'exit');
  try {
    await expect.poll(read, { timeout: 60_000 }).toMatch(/^sum: [1-9]/m);
  } finally {
    command.kill('SIGINT');
    await exited;
  }

  await page.goto('#/count?v=1&workers=1');
  await importFile(page, read());
  await expect(primary(page)).toHaveText('Resume');
  expect(read()).toContain(`sum: ${await savedCount(page)}\n`);
  await countAWhile(page);
});

test('the command finishes a count from the page, which takes the total back', async ({
  page,
}, info) => {
  const file = info.outputPath('count.txt');
  await page.goto('#/count?v=1&n=17&workers=1');
  await countAWhile(page);
  await stop(page);
  writeFileSync(file, (await exportFile(page)).text);
  const printed = execFileSync(cliPath, ['count', '--checkpoint', file], { stdio: 'pipe' });
  expect(String(printed)).toBe('95815104\n');
  await importFile(page, readFileSync(file, 'utf8'));
  await expect(outcome(page)).toContainText('95,815,104 matches');
  await expect(rows(page)).toHaveText([/Finished/]);
});
