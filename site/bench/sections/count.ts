import { cliPath } from '../../scripts/paths.ts';
import { inFirefox } from '../firefox.ts';
import {
  atLeast,
  atMost,
  type Bench,
  checkCount,
  quantity,
  type Row,
  timeCount,
  timeProgram,
  USUAL_N,
} from '../harness.ts';

/** One worker, in Chromium and at the command line, against the native baseline; and two against one. */
export async function* count(bench: Bench): AsyncIterable<Row> {
  const { baseline } = bench;
  for (const n of bench.sizes) {
    const [one = 0, terminal = 0, native, two] = await bench.medians(
      () => timeCount(bench, n, 1),
      () => timeProgram(cliPath, n, 'count', '--workers', '1'),
      () => (baseline ? timeProgram(baseline, n) : 0),
      () => (n >= USUAL_N ? timeCount(bench, n, 2) : 0),
    );
    yield { what: `count, one worker, n=${n}`, measured: quantity(one, 'ms') };
    yield { what: `\`nqueens count ${n} --workers 1\``, measured: quantity(terminal, 'ms') };
    if (native) {
      yield { what: `the baseline, n=${n}`, measured: quantity(native, 'ms') };
      yield atMost(`one worker against the baseline, n=${n}`, one / native, 1, '× the time');
      yield atMost(`the command line against it, n=${n}`, terminal / native, 1, '× the time');
    }
    if (two) {
      yield { what: `count, two workers, n=${n}`, measured: quantity(two, 'ms') };
      yield atLeast(`two workers against one, n=${n}`, one / two, 1.8, '× as fast');
    }
  }
}

/** One worker in Firefox against one in Chromium. */
export async function* firefox(bench: Bench): AsyncIterable<Row> {
  for (const n of bench.sizes) {
    const [ours = 0, chromium = 0] = await bench.medians(
      () => timeCountInFirefox(n),
      () => timeCount(bench, n, 1),
    );
    yield { what: `count in Firefox, one worker, n=${n}`, measured: quantity(ours, 'ms') };
    yield atMost(`Firefox against Chromium, n=${n}`, ours / chromium, 1.3, '× the time');
  }
}

async function timeCountInFirefox(n: number): Promise<number> {
  const result = await inFirefox(`
    await api.solve(8);
    const started = performance.now();
    const found = await api.count(${n}, { workers: 1 });
    return found + ' ' + (performance.now() - started);`);
  const [, found, elapsed] = result.match(/^(\d+) ([\d.]+)$/) ?? [];
  if (!found) throw new Error(`Firefox said: ${result}`);
  checkCount('Firefox', n, BigInt(found));
  return Number(elapsed);
}
