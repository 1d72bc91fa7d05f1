import { holds } from '../../../../element/parts/squares.ts';
import type { Square } from '../../../../lib/index.ts';
import type { Context, CreateExhibit, Question } from '../exhibit.ts';
import { reachOf } from './reach.ts';

const N = 7;
const PLACES: ['corner' | 'edge' | 'centre', Square][] = [
  ['corner', [0, 0]],
  ['edge', [0, 3]],
  ['centre', [3, 3]],
];

function question(context: Context): Question {
  const { say } = context;
  const counts = PLACES.map(([, square]) => reachOf(N, square, context)?.length);
  const most = counts.includes(undefined) ? undefined : Math.max(...counts.map(Number));
  const choices = PLACES.map(([name], index) => {
    const squares = counts[index] ?? 0;
    const right = squares === most;
    const feedback = say(right ? 'attackRight' : 'attackWrong', { squares });
    return { label: say(name), verdict: most === undefined ? undefined : { right, feedback } };
  });
  return { prompt: say('attackPrompt'), choices };
}

export const attack: CreateExhibit = (changed) => {
  let queen: Square = [2, 1];
  const activate = (square: Square) => {
    queen = square;
    changed();
  };
  return {
    draw(context) {
      const { say } = context;
      const marked = reachOf(N, queen, context)?.map(({ square }) => square);
      const describe = (square: Square) =>
        holds(marked ?? [], square) ? say('attacked') : undefined;
      return {
        view: { size: N, queens: [queen], marked, lines: marked?.map((to) => [queen, to]) },
        caption: marked && say('attackCaption', { squares: marked.length }),
        input: { name: say('moveQueen'), activate, describe },
        question: question(context),
      };
    },
  };
};
