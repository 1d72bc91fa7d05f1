import { html } from 'lit';
import { placementView } from '../../../../element/board/view.ts';
import { written } from '../../../../element/parts/steps/placement.ts';
import { SYMMETRIES } from '../../../../element/parts/symmetry-names.ts';
import { type Symmetry, type SymmetryName, solutions, symmetry } from '../../../../lib/index.ts';
import { option, slider, UNKNOWN_END } from '../controls.ts';
import type { Context, CreateExhibit, Question } from '../exhibit.ts';
import { numberChoices } from '../quiz.ts';

const N = 8;

async function findFamilies(signal: AbortSignal): Promise<Symmetry[]> {
  const families: Symmetry[] = [];
  for await (const board of solutions(N, { distinct: true, signal })) {
    families.push(await symmetry(board, { signal }));
  }
  return families;
}

function question(families: Symmetry[] | undefined, { say, translator }: Context): Question {
  const prompt = say('symmetryPrompt');
  if (!families) return { prompt, choices: [] };
  const sizes = families.map(({ classSize }) => classSize);
  const total = sizes.reduce((sum, size) => sum + size);
  const [smallest, largest] = [Math.min(...sizes), Math.max(...sizes)];
  const facts = {
    total,
    largest,
    smallest,
    full: sizes.filter((size) => size === largest).length,
    odd: sizes.indexOf(smallest) + 1,
  };
  const feedback = { right: say('symmetryRight', facts), wrong: say('symmetryWrong', facts) };
  const lures = [Math.floor(total / largest), total / 4, total / 2];
  return { prompt, choices: numberChoices(families.length, lures, feedback, translator) };
}

export const symmetries: CreateExhibit = (changed) => {
  let wanted = 1;
  let image: SymmetryName = 'identity';
  const show = (family: number, name: SymmetryName) => {
    [wanted, image] = [family, name];
    changed();
  };
  return {
    draw(context) {
      const { ask, say, translator } = context;
      const families = ask('families', findFamilies);
      const max = families?.length ?? UNKNOWN_END;
      const number = Math.min(wanted, max);
      const { images, classSize = 0 } = families?.[number - 1] ?? {};
      const board = images?.[image];
      return {
        view: placementView(N, board ?? null),
        caption:
          board && say('symmetryCaption', { number, board: written(board, translator), classSize }),
        controls: html`<div class="images">
            ${SYMMETRIES.map((name) => option(say(name), name === image, () => show(wanted, name)))}
          </div>
          ${slider(say('family'), { min: 1, max, value: number }, (to) => show(to, image))}`,
        question: question(families, context),
      };
    },
  };
};
