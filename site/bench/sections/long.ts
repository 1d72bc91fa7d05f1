import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cliPath } from '../../scripts/paths.ts';
import { PUBLISHED_COUNTS } from '../../test/support/boards.ts';
import { atMost, type Bench, quantity, type Row, withFolder } from '../harness.ts';

const SIZES = [20, 21, 22, 23, 24, 25, 26, 27];
const WATCH_MS = 15_000;
/** For each size, so many shards that one takes about a minute. It draws on all parts of the count. */
const SHARDS = [3, 12, 150, 800, 10_000, 50_000, 600_000, 1_000_000, 1_000_000];
/** From `nqueens estimate 28 --precision 0.3%`. */
const ESTIMATED_28 = 2.56e18;
const LONGEST_SAMPLE_MS = 90_000;

/** What a worker needs, and what a crash or an abort costs, on boards too large to finish. */
export async function* long(bench: Bench): AsyncIterable<Row> {
  for (const n of SIZES) {
    const { atRiskMs, abortMs, megabytes } = await watch(bench, n);
    yield atMost(`n=${n}: wasm memory of a worker`, megabytes, 256, 'MB');
    yield atMost(`n=${n}: longest time between two checkpoints`, atRiskMs / 1000, 10, 's');
    yield atMost(`n=${n}: from abort to an idle worker`, abortMs, 100, 'ms');
  }
}

function watch(bench: Bench, n: number) {
  return bench.withApi((page) =>
    page.evaluate(
      async ({ n, watchMs }) => {
        const stop = new AbortController();
        let [savedAt, atRiskMs, megabytes] = [performance.now(), 0, 0];
        // A worker this large is let go as soon as it is idle, so it must be asked before.
        spy.onMessage = (message) => {
          if (message.type === 'pong') megabytes = Math.max(megabytes, message.memoryBytes / 1e6);
        };
        // It is called only with a text that differs from the last.
        const onCheckpoint = () => {
          atRiskMs = Math.max(atRiskMs, performance.now() - savedAt);
          savedAt = performance.now();
        };
        const counting = api.count(n, { workers: 1, onCheckpoint, signal: stop.signal });
        await Promise.race([counting, new Promise((resolve) => setTimeout(resolve, watchMs))]);
        onCheckpoint();
        stop.abort();
        await spy.idle();
        return { atRiskMs, abortMs: performance.now() - savedAt, megabytes };
      },
      { n, watchMs: WATCH_MS },
    ),
  );
}

/**
 * The time of one core for the whole count. The sample's time for each solution is scaled to the
 * published or estimated count, which varies far less between samples than its time for each task.
 */
export async function* projection(): AsyncIterable<Row> {
  for (const n of [...SIZES, 28]) {
    const { sum, elapsedMs } = await withFolder((folder) => sample(n, join(folder, 'sample.txt')));
    const hours = ((elapsedMs / sum) * Number(PUBLISHED_COUNTS[n] ?? ESTIMATED_28)) / 3_600_000;
    yield {
      what: `n=${n} at the command line, projected`,
      measured: quantity(hours, 'core-hours'),
    };
  }
}

function sample(n: number, file: string) {
  const shard = `1/${SHARDS[n - 20]}`;
  const flags = ['count', `${n}`, '--workers', '1', '--shard', shard, '--checkpoint', file];
  const started = performance.now();
  spawnSync(cliPath, flags, { timeout: LONGEST_SAMPLE_MS });
  const elapsedMs = performance.now() - started;
  return { sum: Number(readFileSync(file, 'utf8').match(/^sum: (\d+)$/m)?.[1]), elapsedMs };
}
