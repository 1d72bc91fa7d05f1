import { placementView } from '../../../../element/board/view.ts';
import { measure } from '../../../../lib/calls/trace.ts';
import { solve } from '../../../../lib/index.ts';
import { slider } from '../controls.ts';
import type { Context, CreateExhibit, Question } from '../exhibit.ts';
import { numberChoices } from '../quiz.ts';

const SIZES = { min: 8, max: 32 };
const ASKED = 16;
const MOST_STEPS = 1_000_000;

function compare(n: number, { ask }: Context) {
  return ask(`compare ${n}`, async (signal) => {
    const repairing = { strategy: 'min-conflicts', seed: 1, signal } as const;
    const [board, repair, search] = await Promise.all([
      solve(n, repairing),
      measure(n, MOST_STEPS, repairing),
      measure(n, MOST_STEPS, { strategy: 'backtrack', signal }),
    ]);
    const facts = { n, repair: repair.tries, search: search.tries, ended: String(search.complete) };
    return { board, facts };
  });
}

function question(context: Context): Question {
  const { say, translator } = context;
  const prompt = say('toolPrompt', { n: SIZES.min, larger: ASKED });
  const [first, asked] = [SIZES.min, ASKED].map((n) => compare(n, context)?.facts);
  if (!first || !asked) return { prompt, choices: [] };
  const feedback = { right: say('toolRight', asked), wrong: say('toolWrong', asked) };
  const lures = [2 * first.search, 4 * first.search];
  return { prompt, choices: numberChoices(asked.search, lures, feedback, translator) };
}

export const wrongTool: CreateExhibit = (changed) => {
  let n = SIZES.min;
  const resize = (to: number) => {
    n = to;
    changed();
  };
  return {
    draw(context) {
      const { say } = context;
      const shown = compare(n, context);
      return {
        view: placementView(n, shown?.board ?? null),
        caption: shown && say('toolCaption', shown.facts),
        controls: slider(say('size'), { ...SIZES, value: n }, resize),
        question: question(context),
      };
    },
  };
};
