/** The first board, as the built page holds it. The element shows it until Explore has started. */
import { html } from 'lit';
import { board } from '../../element/board/board.ts';
import { placementView } from '../../element/board/view.ts';
import type { Translator } from '../../element/i18n/translator.ts';
import facts from '../facts.ts';
import { needsScripts } from '../linked-element.ts';

export function poster(translator: Translator) {
  const size = facts.firstSolution.length;
  // boot.ts takes the presses on these.
  const squares = Array.from(
    { length: size * size },
    (_, index) => html`<i data-square="${Math.floor(index / size)},${index % size}"></i>`,
  );
  return html`<n-queens mode="explore">
    <div class="poster-frame">
      <div class="poster" slot="poster">
        ${board(placementView(size, facts.firstSolution), translator)}
        <div class="poster-squares">${squares}</div>
      </div>
      ${needsScripts(translator)}
    </div>
  </n-queens>`;
}
