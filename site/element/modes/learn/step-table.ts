import type { Replay } from '../../../lib/calls/replay.ts';
import { csvFile, textCell } from '../../parts/csv.ts';
import { learnMessages } from './messages.ts';
import { type Scene, squareOf } from './scene.ts';
import { sentence } from './sentence.ts';

/** Enough for the whole search of n=8, and few enough for any spreadsheet. */
export const MOST_TABLE_STEPS = 20_000;
/** Steps written between two turns of the page's other work. */
const BATCH = 500;

/** The search from its start as CSV, numbered and worded as the scene is, and whether it is all there. */
export async function stepTable(replay: Replay, scene: Scene, signal: AbortSignal) {
  const say = scene.translator.speaker(learnMessages);
  const rows = [say('tableHead')];
  for (let from = 0; from < MOST_TABLE_STEPS; from += BATCH) {
    signal.throwIfAborted();
    const steps = await replay.steps(from, BATCH);
    for (const step of steps) {
      const { row, column } = scene.numbering.square(squareOf(step));
      const work = [step.tries, step.placed, step.removed, step.solutions];
      const cells = [
        step.index + 1,
        say('tableKind', { kind: step.kind }),
        ...(step.kind === 'solution' ? ['', ''] : [row, column]),
        ...work.map((count) => count ?? 0),
        textCell(sentence({ ...scene, step, ended: false })),
      ];
      rows.push(cells.join(','));
    }
    if (steps.length < BATCH) break;
  }
  const whole = (await replay.steps(MOST_TABLE_STEPS, 1)).length === 0;
  return { file: csvFile(rows), whole };
}
