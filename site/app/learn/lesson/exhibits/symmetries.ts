import { html } from 'lit';
import { placementView } from '../../../../element/board/view.ts';
import { type Symmetry, type SymmetryName, solutions, symmetry } from '../../../../lib/index.ts';
import { written } from '../../numbering.ts';
import { option, slider } from '../controls.ts';
import { figure, type OpenExhibit } from '../exhibit.ts';
import { numberChoices } from '../quiz.ts';

const N = 8;

export const symmetries: OpenExhibit = async (host) => {
  const { say, signal, translator } = host;
  const families: Symmetry[] = [];
  for await (const board of solutions(N, { distinct: true, signal })) {
    families.push(await symmetry(board, { signal }));
  }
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

  let number = 1;
  let image: SymmetryName = 'identity';
  const show = (family: number, name: SymmetryName) => {
    [number, image] = [family, name];
    host.changed();
  };
  const render = () => {
    const { images, classSize } = families[number - 1] as Symmetry;
    const names = Object.keys(images) as SymmetryName[];
    const span = { min: 1, max: families.length, value: number };
    return figure(host, {
      view: placementView(N, images[image]),
      caption: say('symmetryCaption', { number, board: written(images[image]), classSize }),
      controls: html`<div class="controls images">
          ${names.map((name) => option(say(name), name === image, () => show(number, name)))}
        </div>
        ${slider(say('family'), span, (family) => show(family, image))}`,
    });
  };
  const feedback = { right: say('symmetryRight', facts), wrong: say('symmetryWrong', facts) };
  const lures = [Math.floor(total / largest), total / 4, total / 2];
  const choices = numberChoices(families.length, lures, feedback, translator);
  return { render, question: { prompt: say('symmetryPrompt', facts), choices } };
};
