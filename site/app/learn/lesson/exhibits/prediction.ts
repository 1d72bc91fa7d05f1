import type { Step } from '../../../../lib/index.ts';
import { BASE, lines } from '../../numbering.ts';
import { stepSentence } from '../../step-view.ts';
import type { Host } from '../exhibit.ts';
import type { Choice, Question } from '../quiz.ts';

/** Asks what follows a placement. `steps` is the whole search, which tries every column there. */
export function prediction(n: number, steps: Step[], from: Step, host: Host): Question {
  const { say, translator } = host;
  const row = from.queens.length;
  const later = steps.slice(from.index + 1);
  const outcome = later.find(({ kind }) => kind !== 'reject');

  const column = (column: number): Choice => {
    const tried = later.find((step) => step.row === row && step.column === column);
    const right = tried === outcome;
    const safe = say(right ? 'walkFirstSafe' : 'walkLaterSafe');
    return {
      label: say('column', { column: column + BASE }),
      right,
      feedback: tried?.kind === 'reject' ? stepSentence(tried, translator) : safe,
    };
  };
  const stuck = outcome?.kind === 'remove';
  const back: Choice = {
    label: say('goBack'),
    right: stuck,
    feedback: say(stuck ? 'walkStuck' : 'walkNotStuck', { row: row + BASE, above: row - 1 + BASE }),
  };
  return {
    prompt: say('walkPrompt', { row: row + BASE }),
    choices: [...lines(n).map(column), back],
  };
}
