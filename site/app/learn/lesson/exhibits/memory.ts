// A table dealt out to memory banks, with a queen on each cell that the first bank holds.
import { conflicts, type Square } from '../../../../lib/index.ts';
import { BASE, lines, squaresOf } from '../../numbering.ts';
import { slider } from '../controls.ts';
import { figure, type OpenExhibit } from '../exhibit.ts';

const N = 5;
const OFFERED_SHIFTS = [1, 2, 4];

async function layout(shift: number, signal: AbortSignal) {
  const bank = ([row, column]: Square) => (column + (N - shift) * row) % N;
  const queens = squaresOf(N).filter((square) => bank(square) === 0);
  const pairs = await conflicts({ n: N, queens }, { signal });
  const view = {
    size: N,
    queens,
    lines: pairs.map(({ a, b }) => [a, b] as const),
    labels: squaresOf(N)
      .filter((square) => bank(square) > 0)
      .map((square) => [square, String(bank(square) + BASE)] as const),
  };
  return { shift, view, line: pairs[0]?.line ?? 'none' };
}

export const memory: OpenExhibit = async (host) => {
  const { say, signal } = host;
  const layouts = await Promise.all(lines(N).map((shift) => layout(shift, signal)));
  let shown = layouts[0] as (typeof layouts)[number];
  const move = (shift: number) => {
    shown = layouts[shift] ?? shown;
    host.changed();
  };
  const choices = layouts
    .filter(({ shift }) => OFFERED_SHIFTS.includes(shift))
    .map(({ shift, line }) => ({
      label: say('number', { value: shift }),
      right: line === 'none',
      feedback: say('memoryCaption', { shift, line }),
    }));
  return {
    render: () =>
      figure(host, {
        view: shown.view,
        caption: say('memoryCaption', { shift: shown.shift, line: shown.line }),
        controls: slider(say('shift'), { min: 0, max: N - 1, value: shown.shift }, move),
      }),
    question: { prompt: say('memoryPrompt'), choices },
  };
};
