import { execFileSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repoDir } from '../../scripts/paths.ts';
import { atMost, type Bench, checkCount, quantity, type Row } from '../harness.ts';

const N = 14;

/** The command line lists every solution to a file, against the native baseline. */
export async function* cli(bench: Bench): AsyncIterable<Row> {
  const { linesBaseline } = bench;
  const dir = mkdtempSync(join(tmpdir(), 'nqueens-bench-'));
  try {
    const [ourFile, theirFile] = [join(dir, 'ours.txt'), join(dir, 'theirs.txt')];
    const [ours = 0, theirs] = await bench.medians(
      () => timeListing(join(repoDir, 'bin/nqueens'), ourFile),
      () => (linesBaseline ? timeListing(linesBaseline, theirFile) : 0),
    );
    const listed = readFileSync(ourFile, 'utf8');
    checkCount('bin/nqueens', N, BigInt(listed.split('\n').length - 1));
    yield { what: `\`nqueens ${N}\` to a file`, measured: quantity(ours, 'ms') };
    if (!theirs) return;
    if (listed !== readFileSync(theirFile, 'utf8')) throw new Error('the two lists differ');
    yield { what: `the listing baseline, n=${N}`, measured: quantity(theirs, 'ms') };
    yield atMost(`\`nqueens ${N}\` against it`, ours / theirs, 1, '× the time');
  } finally {
    rmSync(dir, { recursive: true });
  }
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
