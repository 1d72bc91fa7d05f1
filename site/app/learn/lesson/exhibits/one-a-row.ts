import { measure } from '../../../../lib/calls/trace.ts';
import type { Square } from '../../../../lib/index.ts';
import { lines, written } from '../../numbering.ts';
import { figure, type OpenExhibit } from '../exhibit.ts';
import { numberChoices } from '../quiz.ts';
import { Position } from './position.ts';

const N = 4;
const MOST_STEPS = 10_000;

export const oneARow: OpenExhibit = async (host) => {
  const { say, signal, translator } = host;
  const { tries } = await measure(N, MOST_STEPS, { strategy: 'brute-force', until: 'all', signal });
  const position = new Position(N, host);
  position.set(lines(N).map((row) => [row, 2 * (row % 2)]));
  const activate = (square: Square) => position.set(position.queens.with(square[0], square));
  const feedback = { right: say('rowsRight', { boards: tries }), wrong: say('rowsWrong') };
  return {
    render: () =>
      figure(host, {
        view: position.view,
        caption: say('rowsCaption', {
          board: written(position.view.queens.map(([, column]) => column)),
          attacks: position.attacks,
        }),
        input: { name: say('slideQueens'), activate, describe: position.describe },
      }),
    question: {
      prompt: say('rowsPrompt'),
      choices: numberChoices(tries, [N * N, N ** 3, N ** 5], feedback, translator),
    },
  };
};
