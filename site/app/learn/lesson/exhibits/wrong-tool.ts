import { placementView } from '../../../../element/board/view.ts';
import { measure } from '../../../../lib/calls/trace.ts';
import { solve } from '../../../../lib/index.ts';
import { slider } from '../controls.ts';
import { figure, type OpenExhibit } from '../exhibit.ts';
import { numberChoices } from '../quiz.ts';

const SIZES = { min: 8, max: 32 };
const ASKED = 16;
const MOST_STEPS = 1_000_000;

async function compare(n: number, signal: AbortSignal) {
  const repairing = { strategy: 'min-conflicts', seed: 1, signal } as const;
  const [board, repair, search] = await Promise.all([
    solve(n, repairing),
    measure(n, MOST_STEPS, repairing),
    measure(n, MOST_STEPS, { strategy: 'backtrack', signal }),
  ]);
  const facts = { n, repair: repair.tries, search: search.tries, ended: String(search.complete) };
  return { view: placementView(n, board), facts };
}

export const wrongTool: OpenExhibit = async (host) => {
  const { say, signal, translator } = host;
  const [first, asked] = await Promise.all([compare(SIZES.min, signal), compare(ASKED, signal)]);
  let shown = first;
  let n = SIZES.min;
  let comparing = new AbortController();
  signal.addEventListener('abort', () => comparing.abort());
  const resize = (to: number) => {
    n = to;
    comparing.abort();
    comparing = new AbortController();
    host.ask(compare(n, comparing.signal), (next) => {
      shown = next;
    });
  };
  const { search } = first.facts;
  const feedback = { right: say('toolRight', asked.facts), wrong: say('toolWrong', asked.facts) };
  return {
    render: () =>
      figure(host, {
        view: shown.view,
        caption: say('toolCaption', shown.facts),
        controls: slider(say('size'), { ...SIZES, value: n }, resize),
      }),
    question: {
      prompt: say('toolPrompt', { ...first.facts, larger: ASKED }),
      choices: numberChoices(asked.facts.search, [2 * search, 4 * search], feedback, translator),
    },
  };
};
