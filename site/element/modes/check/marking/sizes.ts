// The board sizes that a verdict is about.
import type { PackedReport } from '../../../../lib/calls/check.ts';

const ABOUT_A_COUNT = /^check-(count|distinct)-(right|wrong)/;

/** Those of a report's boards and of its counts: "8", "4, 6", or "4–12" for a run. */
export function sizesIn({ shown, invalid, sets, findings }: PackedReport): string {
  const counts = findings.filter(({ code }) => ABOUT_A_COUNT.test(code));
  const found = new Set([
    ...[...shown, ...invalid].map(({ position }) => position.n),
    ...sets.map(({ n }) => n),
    ...counts.map(({ params }) => Number(params.n)),
  ]);
  const runs: number[][] = [];
  for (const size of [...found].sort((a, b) => a - b)) {
    if (found.has(size - 1)) runs.at(-1)?.push(size);
    else runs.push([size]);
  }
  return runs
    .flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)))
    .join(', ');
}
