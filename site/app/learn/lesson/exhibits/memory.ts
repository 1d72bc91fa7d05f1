// A table dealt out to memory banks, with a queen on each cell that the first bank holds.
import { conflicts, type Square } from '../../../../lib/index.ts';
import { lines, squaresOf } from '../../numbering.ts';
import { slider } from '../controls.ts';
import type { CreateExhibit } from '../exhibit.ts';

const N = 5;
const OFFERED_SHIFTS = [1, 2, 4];

/** Banks are numbered from 1, whatever the coordinates. */
const bankOf = ([row, column]: Square, shift: number) => ((column + (N - shift) * row) % N) + 1;

const firstBank = (shift: number) => squaresOf(N).filter((square) => bankOf(square, shift) === 1);

export const memory: CreateExhibit = (changed) => {
  let shift = 0;
  const move = (to: number) => {
    shift = to;
    changed();
  };
  return {
    draw({ ask, say }) {
      const clashes = ask('clashes by shift', (signal) =>
        Promise.all(lines(N).map((by) => conflicts({ n: N, queens: firstBank(by) }, { signal }))),
      );
      const tell = (by: number) =>
        say('memoryCaption', { shift: by, line: clashes?.[by]?.[0]?.line ?? 'none' });
      const choices = OFFERED_SHIFTS.map((by) => ({
        label: say('number', { value: by }),
        verdict: clashes && { right: clashes[by]?.length === 0, feedback: tell(by) },
      }));
      return {
        view: {
          size: N,
          queens: firstBank(shift),
          lines: clashes?.[shift]?.map(({ a, b }) => [a, b]),
          labels: squaresOf(N)
            .filter((square) => bankOf(square, shift) > 1)
            .map((square) => [square, String(bankOf(square, shift))]),
        },
        caption: clashes && tell(shift),
        controls: slider(say('shift'), { min: 0, max: N - 1, value: shift }, move),
        question: { prompt: say('memoryPrompt'), choices },
      };
    },
  };
};
