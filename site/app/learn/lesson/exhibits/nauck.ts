import { html } from 'lit';
import { holds } from '../../../../element/parts/squares.ts';
import { written } from '../../../../element/parts/steps/placement.ts';
import { type Square, solutions } from '../../../../lib/index.ts';
import type { Context, CreateExhibit } from '../exhibit.ts';
import { numberChoices } from '../quiz.ts';

const N = 8;
const B4: Square = [4, 1];
const D5: Square = [3, 3];
const GIVEN = [D5, B4];

async function complete(signal: AbortSignal): Promise<number[][]> {
  const boards: number[][] = [];
  for await (const board of solutions({ n: N, queens: GIVEN }, { signal })) boards.push(board);
  return boards;
}

function puzzleCaption({ say, translator }: Context): string {
  const numbering = translator.numbering(N);
  const name = (square: Square) =>
    say('squareInText', { ...numbering.square(square), coordinates: translator.coordinates });
  return say('nauckGiven', { first: name(B4), second: name(D5) });
}

export const nauck: CreateExhibit = (changed) => {
  let presses = 0;
  const turn = () => {
    presses++;
    changed();
  };
  return {
    draw(context) {
      const { ask, say, translator } = context;
      const boards = ask('completions', complete);
      // 0 is the puzzle itself.
      const number = boards ? presses % (boards.length + 1) : 0;
      const board = boards?.[number - 1];
      const queens = (board ?? [])
        .map((column, row): Square => [row, column])
        .filter((square) => !holds(GIVEN, square));
      const caption = board
        ? say('nauckCaption', { number, board: written(board, translator) })
        : puzzleCaption(context);
      const feedback = { right: say('nauckRight'), wrong: say('nauckWrong') };
      return {
        view: { size: N, given: GIVEN, queens },
        caption: boards && caption,
        controls: html`<button type="button" @click=${turn}>
          ${say(number === boards?.length ? 'clear' : 'nauckNext')}
        </button>`,
        question: {
          prompt: say('nauckPrompt'),
          choices: boards ? numberChoices(boards.length, [0, 1, N], feedback, translator) : [],
        },
      };
    },
  };
};
