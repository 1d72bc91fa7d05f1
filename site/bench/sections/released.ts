import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { cliPath, repoDir } from '../../scripts/paths.ts';
import { serve } from '../../scripts/server.ts';
import {
  atMost,
  Bench,
  quantity,
  type Row,
  timeCount,
  timeProgram,
  withFolder,
} from '../harness.ts';

/** The Makefile builds the first release here. */
const CHECKOUT = join(repoDir, '.cache/released');
const SIZES = (process.env.SIZES || '18 19 20').split(/[ ,]+/).map(Number);
/** For each size, how many of its first tasks take the released build some twenty seconds. Most are empty. */
const SAMPLES = { 24: 4000, 27: 53_000 };
/** Time enough for a count to write its first checkpoint. */
const START_MS = 1000;

/** Counting on one core, against the first release. */
export async function* released(bench: Bench): AsyncIterable<Row> {
  const oldCli = join(CHECKOUT, 'bin/nqueens');
  const server = await serve({ folder: join(CHECKOUT, 'site/dist') });
  try {
    const old = new Bench(bench.browser, server.url);
    for (const n of SIZES) {
      const [page = 0, oldPage = 0, terminal = 0, oldTerminal = 0] = await bench.medians(
        () => timeCount(bench, n, 1),
        () => timeCount(old, n, 1),
        () => timeProgram(cliPath, n, 'count', '--workers', '1'),
        () => timeProgram(oldCli, n, 'count', '--workers', '1'),
      );
      yield* compare(`count, one Chromium worker, n=${n}`, page, oldPage, 0.7);
      yield* compare(`count, command line, n=${n}`, terminal, oldTerminal, 0.6);
    }
  } finally {
    await server.close();
  }
  for (const [n, length] of Object.entries(SAMPLES)) {
    const checkpoint = await withOnlyFirstTasks(oldCli, n, length);
    const sums = new Set<string>();
    const time = (program: string) => () => timeRest(program, checkpoint, sums);
    const [ours = 0, theirs = 0] = await bench.medians(time(cliPath), time(oldCli));
    if (sums.size !== 1 || sums.has('0')) {
      throw new Error(`the sample of n=${n} came to ${[...sums].join(' and ')}`);
    }
    yield* compare(`count, command line, a sample of n=${n}`, ours, theirs, 0.6);
  }
}

function* compare(what: string, ours: number, theirs: number, target: number): Iterable<Row> {
  yield { what, measured: `${quantity(ours, 'ms')}; released ${quantity(theirs, 'ms')}` };
  yield atMost(`${what}, against the release`, ours / theirs, target, '× the time');
}

/** A checkpoint that leaves only the first tasks to do. They are a fair sample, since batches are shuffled. */
function withOnlyFirstTasks(program: string, n: string, length: number): Promise<string> {
  return withFolder((folder) => {
    const file = join(folder, 'start.txt');
    spawnSync(program, ['count', n, '--checkpoint', file], { timeout: START_MS });
    const [head = ''] = readFileSync(file, 'utf8').split(/^done: /m);
    const tasks = Number(head.match(/^tasks: (\d+)$/m)?.[1]);
    const body = `${head}done: ${length}-${tasks - 1}\nsum: 0\n`;
    return `${body}crc32: ${crc32(body).toString(16).padStart(8, '0')}\n`;
  });
}

function timeRest(program: string, checkpoint: string, sums: Set<string>): Promise<number> {
  return withFolder((folder) => {
    const file = join(folder, 'sample.txt');
    writeFileSync(file, checkpoint);
    const flags = ['count', '--workers', '1', '--checkpoint', file];
    const started = performance.now();
    sums.add(execFileSync(program, flags, { encoding: 'utf8', stdio: 'pipe' }).trim());
    return performance.now() - started;
  });
}
