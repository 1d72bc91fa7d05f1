/** Runs the commands that docs/long-counts.md gives for many machines. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { cliPath, repoDir } from '../scripts/paths.ts';
import { PUBLISHED_COUNTS } from './support/boards.ts';

const manual = readFileSync(join(repoDir, 'docs/long-counts.md'), 'utf8');
const block = (language: string) => String(manual.match(`\`\`\`${language}\n([^\`]+)`)?.[1]);

const test = base.extend<{ shell(script: string): string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async shell({}, use, info) {
    const env = { ...process.env, PATH: dirname(cliPath) + delimiter + process.env.PATH };
    await use((script) =>
      execFileSync('bash', ['-ec', script], { cwd: info.outputPath(), env, encoding: 'utf8' }),
    );
  },
});

test.describe('the manual of long counts', { tag: '@full' }, () => {
  test.slow();

  test('its GNU parallel command prints the total', ({ shell }) => {
    expect(shell(block('sh'))).toBe(`${PUBLISHED_COUNTS[18]}\n`);
  });

  test('its job array, run for a smaller board, leaves shards that merge', ({ shell }, info) => {
    writeFileSync(info.outputPath('count.sh'), block('bash').replace('count 25', 'count 15'));
    const [, first, last] = block('bash').match(/--array=(\d+)-(\d+)/) ?? [];
    const printed = shell(`
      for i in $(seq ${first} ${last}); do SLURM_ARRAY_TASK_ID=$i bash count.sh > /dev/null; done
      nqueens merge shard-*.txt`);
    expect(printed).toBe(`${PUBLISHED_COUNTS[15]}\n`);
  });
});
