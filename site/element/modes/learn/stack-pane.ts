import { html } from 'lit';
import type { Square } from '../../board/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { learnMessages } from './messages.ts';
import { reveal } from './reveal.ts';
import { alongOrder, diagonalNumber, type Scene, squareOf } from './scene.ts';

/** The calls that have not returned, outermost first, as the board's rows are. */
export function stackPane(scene: Scene | undefined, translator: Translator) {
  const say = translator.speaker(learnMessages);
  const frames = scene ? framesOf(scene) : [];
  const loopVariable = scene?.settings.order === 'columns' ? 'row' : 'column';
  return html`<div class="pane stack-pane">
    <div class="pane-head">
      <p class="title" id="stack-title">${say('stack')}</p>
      <p class="aside">${say('depth', { calls: frames.length })}</p>
    </div>
    <div class="scroller" role="group" aria-labelledby="stack-title" tabindex="0" ${reveal(frames.length)}>
      <table>
        <thead>
          <tr>
            <th scope="col">${say('call')}</th>
            <th scope="col">${loopVariable}</th>
            <th scope="col" aria-label=${say('sum')}>r+c</th>
            <th scope="col" aria-label=${say('difference')}>r−c</th>
          </tr>
        </thead>
        <tbody>${scene && frames.map((square, depth) => frame(square, depth === frames.length - 1, scene))}</tbody>
      </table>
      <p class="aside empty" ?hidden=${frames.length > 0}>${say('emptyStack')}</p>
    </div>
  </div>`;
}

/** The square that each call is at, a given queen's too. The call that finds the board full has none. */
function framesOf({ step, settings }: Scene): (Square | undefined)[] {
  if (!step) return [];
  const line = (square: Square) => alongOrder(square, settings.order).line;
  const queens = (step.queens ?? []).toSorted((a, b) => line(a) - line(b));
  if (step.kind === 'solution') return [...queens, undefined];
  const square = squareOf(step);
  return [...queens.filter((queen) => line(queen) < line(square)), square];
}

function frame(square: Square | undefined, running: boolean, { problem, settings }: Scene) {
  const { order, base } = settings;
  const at = square && alongOrder(square, order);
  const parameter = order === 'rows' ? 'row' : 'column';
  return html`<tr class=${running ? 'current' : ''} aria-current=${running}>
    <th scope="row">place(${parameter}=${(at?.line ?? problem.n) + base})</th>
    <td>${at ? at.choice + base : '–'}</td>
    <td>${square ? diagonalNumber(square, 'sum', base) : '–'}</td>
    <td>${square ? diagonalNumber(square, 'difference', base) : '–'}</td>
  </tr>`;
}
