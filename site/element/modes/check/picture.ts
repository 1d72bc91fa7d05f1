import { html, svg } from 'lit';
import type { Conflict, Position } from '../../../lib/index.ts';
import { board } from '../../board/board.ts';
import type { Square } from '../../board/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { checkMessages } from './messages.ts';

// However large the board, these bound the work of drawing it.
const LARGEST_CHEQUERED_BOARD = 128;
const MOST_PIECES = 1024;
const MOST_DOTS = 4000;
const MOST_LINES = 200;

/** One board, with its attacks in red. */
export function picture(position: Position, conflicts: Conflict[], translator: Translator) {
  const { n, queens, blocked } = position;
  const lines = conflicts.slice(0, MOST_LINES).map(({ a, b }): [Square, Square] => [a, b]);
  if (n > LARGEST_CHEQUERED_BOARD || queens.length + blocked.length > MOST_PIECES) {
    return overview(position, lines, translator);
  }
  const marked = [...new Map(lines.flat().map((square) => [String(square), square])).values()];
  const view = { size: n, queens, blocked, lines, marked };
  return html`<div class="stage">${board(view, translator)}</div>`;
}

function overview({ n, queens }: Position, lines: [Square, Square][], translator: Translator) {
  const say = translator.speaker(checkMessages);
  const at = ([row, column]: Square) => `${(column + 0.5) / n} ${(row + 0.5) / n}`;
  const dots = Math.min(queens.length, MOST_DOTS);
  const sample = Array.from(
    { length: dots },
    (_, dot) => queens[Math.floor((dot * queens.length) / dots)] as Square,
  );
  const path = (name: string, strokes: string[]) =>
    svg`<path class=${name} d=${strokes.join('')} />`;
  const queenDots = sample.map((queen) => `M${at(queen)}h0`);
  const attacks = lines.map(([from, to]) => `M${at(from)}L${at(to)}`);
  const name = say('overview', { n, dots, queens: queens.length });
  return html`<svg class="overview" viewBox="0 0 1 1" role="img" aria-label=${name}>
      ${path('dots', queenDots)} ${path('attack', attacks)}
    </svg>
    <p class="hint" aria-hidden="true">${name}</p>`;
}
