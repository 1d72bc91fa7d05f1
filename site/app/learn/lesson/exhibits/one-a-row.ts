import { written } from '../../../../element/parts/steps/placement.ts';
import { measure } from '../../../../lib/calls/trace.ts';
import type { Square } from '../../../../lib/index.ts';
import { lines } from '../../numbering.ts';
import type { Context, CreateExhibit, Question } from '../exhibit.ts';
import { numberChoices } from '../quiz.ts';
import { attacksAmong } from './attacks.ts';

const N = 4;
const MOST_STEPS = 10_000;

function question({ ask, say, translator }: Context): Question {
  const prompt = say('rowsPrompt');
  const work = ask('brute force', (signal) =>
    measure(N, MOST_STEPS, { strategy: 'brute-force', until: 'all', signal }),
  );
  if (!work) return { prompt, choices: [] };
  const feedback = { right: say('rowsRight', { boards: work.tries }), wrong: say('rowsWrong') };
  const lures = [N * N, N ** 3, N ** 5];
  return { prompt, choices: numberChoices(work.tries, lures, feedback, translator) };
}

export const oneARow: CreateExhibit = (changed) => {
  const columns = lines(N).map((row) => 2 * (row % 2));
  const activate = ([row, column]: Square) => {
    columns[row] = column;
    changed();
  };
  return {
    draw(context) {
      const { say, translator } = context;
      const queens = columns.map((column, row): Square => [row, column]);
      const { view, attacks, describe } = attacksAmong(N, queens, context);
      const board = written(columns, translator);
      return {
        view,
        caption: attacks === undefined ? undefined : say('rowsCaption', { board, attacks }),
        input: { name: say('slideQueens'), activate, describe },
        question: question(context),
      };
    },
  };
};
