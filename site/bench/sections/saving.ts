import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cliPath } from '../../scripts/paths.ts';
import {
  atMost,
  type Bench,
  checkCount,
  median,
  quantity,
  type Row,
  timeProgram,
  USUAL_N,
  withFolder,
} from '../harness.ts';

const SAVES = 50;
const PAGE_INTERVAL_MS = 1000;
const CLI_INTERVAL_MS = 3000;
const SHARDS = 64;

/**
 * What checkpoints cost. Whole counts differ by more than the target from run to run, so the time
 * of a save is also set against the interval between two, as if the count waited for all of it.
 */
export async function* saving(bench: Bench): AsyncIterable<Row> {
  const inPage = await bench.median(() => timePageSave(bench));
  yield atMost('a save in Chromium, of its interval', (100 * inPage) / PAGE_INTERVAL_MS, 2, '%');

  const [without = 0, saved = 0, short = 0, shortSaved = 0] = await withFolder((folder) => {
    const file = join(folder, 'saved.txt');
    const time = (n: number, ...flags: string[]) => {
      rmSync(file, { force: true });
      return timeProgram(cliPath, n, 'count', '--workers', '1', ...flags);
    };
    return bench.medians(
      () => time(19),
      () => time(19, '--checkpoint', file),
      () => time(8),
      () => time(8, '--checkpoint', file),
    );
  });
  // A count of n=8 saves twice: at its start and at its end.
  const share = (100 * (shortSaved - short)) / 2 / CLI_INTERVAL_MS;
  yield atMost('a save at the command line, of its interval', share, 2, '%');
  yield {
    what: '`count 19` with `--checkpoint`',
    measured: quantity(saved / without, '× the time'),
  };
}

/** Go writes the text of a count with 16 workers, and IndexedDB puts it on the disk. */
function timePageSave(bench: Bench): Promise<number> {
  return bench.withApi((page) =>
    page.evaluate(async (saves) => {
      const stop = new AbortController();
      const options = { workers: 1, signal: stop.signal, onCheckpoint: () => stop.abort() };
      await api.count(21, options).catch(() => {});
      const worker = spy.workers[0] as (typeof spy.workers)[number];
      const call = worker.sent.findLast(
        (m) => m.type === 'call' && m.request.operation === 'checkpoint',
      );
      if (call?.type !== 'call') throw new Error('no checkpoint was asked for');
      const done = Array.from({ length: 16 }, (_, i) => ({ first: 9000 * i, end: 9000 * i + 99 }));
      const request = { ...call.request, subject: { ...(call.request.subject as object), done } };

      const opening = indexedDB.open('bench');
      opening.onupgradeneeded = () => opening.result.createObjectStore('saves');
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const started = performance.now();
      for (let id = -1; id >= -saves; id--) {
        const text = await new Promise((resolve, reject) => {
          spy.onMessage = (reply) => {
            if (reply.type === 'return' && reply.id === id) resolve(reply.value);
            if (reply.type === 'throw' && reply.id === id) reject(new Error(reply.error.message));
          };
          worker.postMessage({ type: 'call', id, request });
        });
        const writing = opening.result.transaction('saves', 'readwrite', { durability: 'strict' });
        writing.objectStore('saves').put(text, 'count');
        await new Promise((resolve) => writing.addEventListener('complete', resolve));
      }
      return (performance.now() - started) / saves;
    }, SAVES),
  );
}

/**
 * Each shard is a process of its own, and so short that the machine's changing speed would drown
 * its share. So they run in changing orders, and each time is taken against the two beside it.
 */
export async function* shards(bench: Bench): AsyncIterable<Row> {
  const records: string[] = [];
  const timings: { shard: number; ms: number }[] = [];
  for (let round = 0; round < 10 * bench.runs; round++) {
    for (let turn = 0; turn < SHARDS; turn++) {
      // An odd stride visits every shard, with new neighbours in each round.
      const shard = (turn * (2 * round + 1)) % SHARDS;
      const flags = ['count', `${USUAL_N}`, '--workers', '1', '--shard', `${shard + 1}/${SHARDS}`];
      const started = performance.now();
      records[shard] = execFileSync(cliPath, flags, { encoding: 'utf8' });
      timings.push({ shard, ms: performance.now() - started });
    }
  }
  const total = execFileSync(cliPath, ['merge', '-'], {
    input: records.join(''),
    encoding: 'utf8',
  });
  checkCount('merge', USUAL_N, BigInt(total));

  const ratios = records.map((): number[] => []);
  timings.forEach(({ shard, ms }, i) => {
    const [before, after] = [timings[i - 1], timings[i + 1]];
    if (before && after) ratios[shard]?.push((2 * ms) / (before.ms + after.ms));
  });
  const shares = ratios.map(median);
  const mean = shares.reduce((sum, share) => sum + share) / SHARDS;
  const typical = median(timings.map(({ ms }) => ms));
  yield { what: `one of ${SHARDS} shards, n=${USUAL_N}`, measured: quantity(typical, 'ms') };
  yield atMost('the slowest of them', Math.max(...shares) / mean, 1.1, '× the mean');
}
