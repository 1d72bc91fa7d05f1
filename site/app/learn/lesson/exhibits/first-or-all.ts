import { placementView } from '../../../../element/board/view.ts';
import { Replay } from '../../../../lib/calls/replay.ts';
import type { Step } from '../../../../lib/index.ts';
import { slider } from '../controls.ts';
import { figure, type OpenExhibit } from '../exhibit.ts';
import { numberChoices } from '../quiz.ts';

const N = 8;

export const firstOrAll: OpenExhibit = async (host) => {
  const { say, signal, translator } = host;
  const replay = new Replay(N, { strategy: 'backtrack', until: 'all', signal });
  await replay.index();
  const found: Step[] = [];
  for (let at = await replay.find('solution', 0); at !== null; ) {
    found.push(...(await replay.steps(at, 1)));
    at = await replay.find('solution', at + 1);
  }
  const [{ tries: all = 0 } = {}] = await replay.steps(replay.length - 1, 1);
  const first = found[0]?.tries ?? 0;
  const facts = { first, all, total: found.length, times: Math.round(all / first) };

  let number = 1;
  const turn = (to: number) => {
    number = to;
    host.changed();
  };
  const feedback = { right: say('allRight', facts), wrong: say('allWrong') };
  return {
    render() {
      const { board = null, tries = 0 } = found[number - 1] ?? {};
      return figure(host, {
        view: placementView(N, board),
        caption: say('allCaption', { ...facts, number, tries }),
        controls: slider(say('solution'), { min: 1, max: found.length, value: number }, turn),
      });
    },
    question: {
      prompt: say('allPrompt', facts),
      choices: numberChoices(all, [2 * first, found.length * first], feedback, translator),
    },
  };
};
