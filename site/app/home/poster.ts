/** The first board, as the built page holds it. The element shows it until Explore has started. */
import { html } from 'lit';
import { board } from '../../element/board/board.ts';
import { placementView } from '../../element/board/view.ts';
import type { Translator } from '../../element/i18n/translator.ts';
import facts from '../facts.ts';
import { writeQuery } from '../link.ts';
import { needsScripts } from '../linked-element.ts';

export function poster(translator: Translator) {
  const size = facts.firstSolution.length;
  // Each square is a link to the board with a queen pinned there, so a press needs no script.
  const squares = Array.from({ length: size * size }, (_, index) => {
    const query = writeQuery(new Map([['queens', `${Math.floor(index / size)},${index % size}`]]));
    return html`<a href="#?${query}" tabindex="-1"></a>`;
  });
  return html`<n-queens mode="explore">
    <div class="poster-frame">
      <div class="poster" slot="poster">
        ${board(placementView(size, facts.firstSolution), translator)}
        <div class="poster-squares" aria-hidden="true">${squares}</div>
      </div>
      ${needsScripts(translator)}
    </div>
  </n-queens>`;
}
