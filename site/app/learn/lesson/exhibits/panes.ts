// The two steps that open the visualiser itself.
import { html } from 'lit';
import { Replay, ROOT } from '../../../../lib/calls/replay.ts';
import { BASE, lines, named } from '../../numbering.ts';
import type { OpenExhibit } from '../exhibit.ts';
import { numberChoices } from '../quiz.ts';

const N = 4;

function visualiser(panes: string, step: number, language: string) {
  return html`<n-queens mode="learn" n=${N} base=${BASE} panes=${panes} step=${step} lang=${language}></n-queens>`;
}

export const recursion: OpenExhibit = async ({ say, signal, translator }) => {
  const replay = new Replay(N, { strategy: 'backtrack', signal });
  const firstReturn = (await replay.find('remove', 0)) ?? 0;
  const [{ row: resumed = 0 } = {}] = await replay.steps(firstReturn, 1);
  const stuck = resumed + 1 + BASE;
  const choices = lines(N).map((row) => ({
    label: say('call', { row: row + BASE }),
    right: row === resumed,
    feedback: say(row === resumed ? 'recursionRight' : 'recursionWrong', { row: row + BASE }),
  }));
  return {
    render: () => visualiser('board code stack', firstReturn, translator.language),
    question: { prompt: say('recursionPrompt', { row: stuck }), choices },
  };
};

export const pruning: OpenExhibit = async ({ say, signal, translator }) => {
  const n = 8;
  const large = new Replay(n, { strategy: 'backtrack', until: 'all', signal });
  const small = new Replay(N, { strategy: 'backtrack', signal });
  await Promise.all([large.index(), small.index()]);
  const [first] = await large.branches(ROOT);
  const cut = (await large.branches(first?.index ?? ROOT)).find(({ placed }) => !placed);
  const { boards = 0, square = [0, 0] } = cut ?? {};
  const feedback = {
    right: say('pruningRight', { boards, rows: n - 1 - square[0] }),
    wrong: say('pruningWrong'),
  };
  return {
    render: () => visualiser('board tree', small.length, translator.language),
    question: {
      prompt: say('pruningPrompt', named(square)),
      choices: numberChoices(boards, [1, n * n, n ** n], feedback, translator),
    },
  };
};
