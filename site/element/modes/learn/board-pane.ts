import { html } from 'lit';
import { reachedBy } from '../../../lib/calls/reach.ts';
import { board } from '../../board/board.ts';
import type { BoardView, Square } from '../../board/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { learnMessages } from './messages.ts';
import { diagonalNumber, placedQueens, type Scene, squareOf } from './scene.ts';

/** The board at a step. Its labels outlive the steps, since a large board has a thousand. */
export class BoardPane {
  #labels: { key: string; all: BoardView['labels'] } | undefined;

  render(scene: Scene | undefined, translator: Translator) {
    const name = translator.speaker(learnMessages)('boardKeys');
    return html`<div class="board-pane">
      <div class="stage" role="group" aria-label=${name} tabindex="0">
        ${board(scene && this.#view(scene), translator)}
      </div>
    </div>`;
  }

  #view(scene: Scene): BoardView {
    const { problem, step, settings, reach } = scene;
    const queens = placedQueens(scene);
    const standing = [...problem.queens, ...queens];
    const view = {
      size: problem.n,
      queens,
      given: problem.queens,
      blocked: problem.blocked,
      ...(settings.base !== null && { base: settings.base }),
      labels: this.#labelsFor(scene),
    };
    if (step?.kind === 'solution') return { ...view, marked: standing };
    const attacked = reach && reachedBy(reach, standing);
    if (!step) return { ...view, attacked };
    const square = squareOf(step);
    const fate = step.kind === 'reject' ? 'rejected' : 'lifted';
    return {
      ...view,
      attacked,
      marked: [square],
      ghost: step.kind === 'place' ? undefined : { square, fate },
      lines: step.attacker && [[step.attacker, square]],
    };
  }

  #labelsFor({ problem: { n }, settings: { labels }, numbering }: Scene): BoardView['labels'] {
    if (labels === 'none') return undefined;
    const key = `${n} ${labels} ${numbering.coordinates}`;
    if (this.#labels?.key !== key) {
      const squares = Array.from({ length: n * n }, (_, i): Square => [Math.floor(i / n), i % n]);
      const all = squares.map(
        (square) => [square, diagonalNumber(square, labels, numbering)] as const,
      );
      this.#labels = { key, all };
    }
    return this.#labels.all;
  }
}
