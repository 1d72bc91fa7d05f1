import { html, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '../i18n/translator.ts';
import { coordinates } from './coordinates.ts';
import { LAYERS } from './layers.ts';
import { boardMessages } from './messages.ts';
import { queenId, queenShape } from './queen.ts';
import { type BoardView, numberingOf } from './view.ts';

/** Past this size squares are a pixel or two wide, and a full-contrast chequer shimmers. */
const LARGEST_BOLD_BOARD = 64;

/** More positions than this are no help to someone who has to listen to them. */
const MOST_SPOKEN_QUEENS = 32;

/** Draws a view, or a blank of the same size while there is none. Needs `board.css`. */
export function board(view: BoardView | undefined, translator: Translator) {
  return html`<div class="board" part="board">
    ${guard([view, translator], () =>
      view ? diagram(view, translator) : html`<div class="blank"></div>`,
    )}
  </div>`;
}

function diagram(view: BoardView, translator: Translator) {
  const { size } = view;
  const numbering = numberingOf(view, translator);
  // Keyed by size: queens glide between solutions, but not between boards.
  const grid = keyed(
    size,
    svg`<svg class=${size > LARGEST_BOLD_BOARD ? 'grid fine' : 'grid'} viewBox="0 0 ${size} ${size}"
      aria-hidden="true">
      <defs><g id=${queenId(size)}>${queenShape(size)}</g></defs>
      ${LAYERS.map((layer) => layer(view))}
    </svg>`,
  );
  return html`<svg class="diagram" role="img" aria-label=${boardName(view, translator)}>
    ${grid}
    <rect class="board-edge" width="100%" height="100%" />
    ${guard([size, numbering.coordinates], () => coordinates(numbering))}
  </svg>`;
}

function boardName(view: BoardView, translator: Translator): string {
  const { size, queens, given = [] } = view;
  const say = translator.speaker(boardMessages);
  const all = [...given, ...queens];
  if (all.length === 0 || all.length > MOST_SPOKEN_QUEENS) {
    return say('board', { size, queens: all.length });
  }
  const squares = all
    .map((square) => say('square', numberingOf(view, translator).square(square)))
    .join('; ');
  return say('boardWithSquares', { size, queens: all.length, squares });
}
