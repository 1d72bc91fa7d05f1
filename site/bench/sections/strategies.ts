import { execFileSync } from 'node:child_process';
import { repoDir } from '../../scripts/paths.ts';
import { type Bench, median, quantity, type Row } from '../harness.ts';

/** Brute force against backtracking, each finding every solution: a Go benchmark, run in Chromium. */
export async function* strategies(bench: Bench): AsyncIterable<Row> {
  const flags = `-run=NONE -bench=Strategies -benchtime=200ms -count=${bench.runs}`;
  const output = execFileSync('make', ['-s', 'test-wasm', `WASM_TESTS=${flags} ./wasm`], {
    cwd: repoDir,
    encoding: 'utf8',
  });
  const milliseconds = (n: number, strategy: string) => {
    const lines = output.matchAll(new RegExp(`/${n}/${strategy}\\s+\\d+\\s+([\\d.]+) ns/op`, 'g'));
    const samples = Array.from(lines, ([, nanoseconds]) => Number(nanoseconds) / 1e6);
    if (samples.length === 0) throw new Error(`no times for ${strategy} at n=${n} in:\n${output}`);
    return median(samples);
  };
  for (const n of [6, 7, 8]) {
    const brute = milliseconds(n, 'brute-force');
    const backtrack = milliseconds(n, 'backtrack');
    const times = `${quantity(brute, 'ms')} against ${quantity(backtrack, 'ms')}`;
    yield {
      what: `brute force against backtracking, n=${n}`,
      measured: `${times}: ${quantity(brute / backtrack, '×')}`,
    };
  }
}
