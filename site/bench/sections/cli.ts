import { execFileSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliPath } from '../../scripts/paths.ts';
import { atMost, type Bench, checkCount, quantity, type Row, withFolder } from '../harness.ts';

const N = 14;

/** The command line lists every solution to a file, against the native baseline. */
export async function* cli(bench: Bench): AsyncIterable<Row> {
  const { linesBaseline } = bench;
  const [ours = 0, theirs] = await withFolder(async (folder) => {
    const [ourFile, theirFile] = [join(folder, 'ours.txt'), join(folder, 'theirs.txt')];
    const times = await bench.medians(
      () => timeListing(cliPath, ourFile),
      () => (linesBaseline ? timeListing(linesBaseline, theirFile) : 0),
    );
    const listed = readFileSync(ourFile, 'utf8');
    checkCount('bin/nqueens', N, BigInt(listed.split('\n').length - 1));
    if (linesBaseline && listed !== readFileSync(theirFile, 'utf8'))
      throw new Error('the two lists differ');
    return times;
  });
  yield { what: `\`nqueens ${N}\` to a file`, measured: quantity(ours, 'ms') };
  if (!theirs) return;
  yield { what: `the listing baseline, n=${N}`, measured: quantity(theirs, 'ms') };
  yield atMost(`\`nqueens ${N}\` against it`, ours / theirs, 1, '× the time');
}

function timeListing(program: string, path: string): number {
  const file = openSync(path, 'w');
  try {
    const started = performance.now();
    execFileSync(program, [String(N)], { stdio: ['ignore', file, 'inherit'] });
    return performance.now() - started;
  } finally {
    closeSync(file);
  }
}
