import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { board } from '../board/board.ts';
import type { BoardView, Square } from '../board/view.ts';
import type { Translator } from '../i18n/translator.ts';
import { same } from '../parts/squares.ts';
import { cellNamer } from './cell-name.ts';
import { moveFocus, takeTabStop } from './navigation.ts';

export interface BoardInput {
  /** What the grid is for, and what activating a square does. */
  readonly name: string;
  /** A click, a tap, Enter or Space. The event tells which, and with what modifiers. */
  activate(square: Square, event: MouseEvent | KeyboardEvent): void;
  /** More to say of a square than the view holds, such as what its mark means. */
  describe?(square: Square): string | undefined;
  /** A square that waits for a second choice. */
  readonly selected?: Square | undefined;
  /** Lets screen readers hear the board as one picture too, and not only square by square. */
  readonly pictured?: boolean;
}

/**
 * A board under a grid of cells that take the pointer and the keyboard. It keeps no state: the
 * caller answers `activate` with a new view. Goes in a `.stage`; needs `board.css` and `input.css`.
 */
export function inputBoard(view: BoardView, input: BoardInput, translator: Translator) {
  return html`<div aria-hidden=${!input.pictured}>${board(view, translator)}</div>
    ${inputGrid(view, input, translator)}`;
}

/** The cells alone, to lay over a board that is drawn elsewhere. */
export function inputGrid(view: BoardView, input: BoardInput, translator: Translator) {
  const lines = Array.from({ length: view.size }, (_, line) => line);
  const nameOf = cellNamer(view, translator);
  const cell = (square: Square) => html`<div
    role="gridcell"
    tabindex=${square[0] === 0 && square[1] === 0 ? 0 : -1}
    aria-label=${nameOf(square, input.describe?.(square))}
    aria-selected=${input.selected && same(input.selected, square) ? 'true' : nothing}
    @focus=${takeTabStop}
    @click=${(event: MouseEvent) => input.activate(square, event)}
    @keydown=${(event: KeyboardEvent) => onKey(event, square, view.size, input)}
  ></div>`;
  // Keyed by size, since a smaller board may have lost the cell that held the tab stop.
  const rows = keyed(
    view.size,
    lines.map((row) => html`<div role="row">${lines.map((column) => cell([row, column]))}</div>`),
  );
  return html`<div class="input-grid" role="grid" aria-label=${input.name}>${rows}</div>`;
}

function onKey(event: KeyboardEvent, square: Square, size: number, input: BoardInput): void {
  if (event.key === 'Enter' || event.key === ' ') {
    event.preventDefault();
    if (!event.repeat) input.activate(square, event);
    return;
  }
  moveFocus(event, square, size);
}
