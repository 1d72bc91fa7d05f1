import { html } from 'lit';
import { type Square, solutions } from '../../../../lib/index.ts';
import { written } from '../../numbering.ts';
import { figure, type OpenExhibit } from '../exhibit.ts';
import { numberChoices } from '../quiz.ts';

const N = 8;
/** The squares d5 and b4. */
const GIVEN: Square[] = [
  [3, 3],
  [4, 1],
];

export const nauck: OpenExhibit = async (host) => {
  const { say, signal, translator } = host;
  const boards: number[][] = [];
  for await (const board of solutions({ n: N, queens: GIVEN }, { signal })) boards.push(board);

  // 0 is the puzzle itself.
  let number = 0;
  const turn = () => {
    number = (number + 1) % (boards.length + 1);
    host.changed();
  };
  const render = () => {
    const board = boards[number - 1];
    const queens = (board ?? [])
      .map((column, row): Square => [row, column])
      .filter(([row]) => !GIVEN.some(([given]) => given === row));
    return figure(host, {
      view: { size: N, given: GIVEN, queens },
      caption: say('nauckCaption', { number, board: written(board ?? []) }),
      controls: html`<button type="button" @click=${turn}>
        ${say(number < boards.length ? 'nauckNext' : 'clear')}
      </button>`,
    });
  };
  const feedback = { right: say('nauckRight'), wrong: say('nauckWrong') };
  const choices = numberChoices(boards.length, [0, 1, N], feedback, translator);
  return { render, question: { prompt: say('nauckPrompt'), choices } };
};
