import { placementView } from '../../../../element/board/view.ts';
import { Replay } from '../../../../lib/calls/replay.ts';
import type { Step } from '../../../../lib/index.ts';
import { slider, UNKNOWN_END } from '../controls.ts';
import type { Context, CreateExhibit, Question } from '../exhibit.ts';
import { numberChoices } from '../quiz.ts';

const N = 8;

interface Search {
  /** Each solution, and the tries that it took to get there. */
  readonly found: Pick<Step, 'board' | 'tries'>[];
  readonly tries: number;
}

async function searchAll(signal: AbortSignal): Promise<Search> {
  const replay = new Replay(N, { strategy: 'backtrack', until: 'all', signal });
  await replay.index();
  const stepAt = async (index: number) => (await replay.steps(index, 1))[0] as Step;
  const found: Search['found'] = [];
  for (let at = await replay.find('solution', 0); at !== null; ) {
    const { board, tries } = await stepAt(at);
    found.push({ board, tries });
    at = await replay.find('solution', at + 1);
  }
  return { found, tries: (await stepAt(replay.length - 1)).tries };
}

function question(search: Search | undefined, { say, translator }: Context): Question {
  const prompt = say('allPrompt');
  const first = search?.found[0]?.tries;
  if (!search || !first) return { prompt, choices: [] };
  const total = search.found.length;
  const facts = { first, total, times: Math.round(search.tries / first) };
  const feedback = { right: say('allRight', facts), wrong: say('allWrong') };
  const lures = [2 * first, total * first];
  return { prompt, choices: numberChoices(search.tries, lures, feedback, translator) };
}

export const firstOrAll: CreateExhibit = (changed) => {
  let wanted = 1;
  const turn = (to: number) => {
    wanted = to;
    changed();
  };
  return {
    draw(context) {
      const { ask, say } = context;
      const search = ask('all solutions', searchAll);
      const total = search?.found.length ?? UNKNOWN_END;
      const number = Math.min(wanted, total);
      const shown = search?.found[number - 1];
      return {
        view: placementView(N, shown?.board ?? null),
        caption: shown && say('allCaption', { number, total, tries: shown.tries }),
        controls: slider(say('solution'), { min: 1, max: total, value: number }, turn),
        question: question(search, context),
      };
    },
  };
};
