// A board on which to try the puzzle by hand.
import { html } from 'lit';
import { holds, without } from '../../../../element/parts/squares.ts';
import { count, type Square } from '../../../../lib/index.ts';
import type { Context, CreateExhibit, Question } from '../exhibit.ts';
import { attacksAmong } from './attacks.ts';

function attempt(n: number, question?: (context: Context) => Question): CreateExhibit {
  return (changed) => {
    let queens: Square[] = [];
    const set = (to: Square[]) => {
      queens = to;
      changed();
    };
    const activate = (square: Square) =>
      set(holds(queens, square) ? without(queens, square) : [...queens, square]);
    return {
      draw(context) {
        const { say } = context;
        const { view, attacks, describe } = attacksAmong(n, queens, context);
        const state = attacks ? 'tryAttacks' : queens.length === n ? 'trySolved' : 'trySafe';
        return {
          view,
          caption:
            attacks === undefined ? undefined : say(state, { attacks, queens: queens.length, n }),
          input: { name: say('placeQueens'), activate, describe },
          controls: html`<button type="button" @click=${() => set([])}>${say('clear')}</button>`,
          question: question?.(context),
        };
      },
    };
  };
}

export const tryFour = attempt(4, ({ ask, say }) => {
  const possible = ask(
    'corner',
    async (signal) => (await count({ n: 4, queens: [[0, 0]] }, { workers: 1, signal })) > 0n,
  );
  const choices = [true, false].map((answer) => {
    const right = answer === possible;
    const verdict = { right, feedback: say(right ? 'tryRight' : 'tryWrong') };
    return {
      label: say(answer ? 'yes' : 'no'),
      verdict: possible === undefined ? undefined : verdict,
    };
  });
  return { prompt: say('tryPrompt'), choices };
});

export const tryEight = attempt(8);
