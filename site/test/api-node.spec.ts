import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { npmTarball } from '../scripts/package/npm.ts';
import { run } from './support/release.ts';

test('Node finishes bursts that share a signal, without a warning, and then exits', async () => {
  test.slow();
  const dir = mkdtempSync(join(tmpdir(), 'nqueens-node-'));
  try {
    mkdirSync(join(dir, 'scratch'));
    writeFileSync(join(dir, 'nqueens.tgz'), await npmTarball(join(dir, 'scratch')));
    await run(dir, ['tar', '-xzf', 'nqueens.tgz']);
    const program = `
      import { count, hint, random, solutions, solve } from './package/node/nqueens.js';
      process.on('warning', console.log);
      const stop = new AbortController();
      const { signal } = stop;
      const burst = (length, call) => Promise.all(Array.from({ length }, call));
      const [boards, counts, firsts, hints] = await Promise.all([
        burst(1000, () => random(6, { signal })),
        burst(100, () => count(6, { signal })),
        burst(300, () => solutions(4, { signal }).next()),
        burst(100, () => hint(3, { signal })),
      ]);
      console.log(new Set(boards.map(String)).size, ...new Set([...counts, ...hints]));
      console.log(...new Set(firsts.map(({ value }) => String(value))));
      const long = burst(300, () => random(24, { signal }));
      console.log(String(await solve(4)));
      stop.abort('stopped');
      await long.catch(console.log);`;
    const output = await run(dir, [process.execPath, '--input-type=module', '--eval', program]);
    expect(output).toBe('4 4n null\n1,3,0,2\n1,3,0,2\nstopped\n');
  } finally {
    rmSync(dir, { recursive: true });
  }
});
