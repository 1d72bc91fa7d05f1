import { html, svg } from 'lit';
import type { PackedBoard } from '../../../lib/calls/check.ts';
import type { Position } from '../../../lib/index.ts';
import { board } from '../../board/board.ts';
import type { Square } from '../../board/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { checkMessages } from './messages.ts';

// However large the board, these bound the work of drawing it.
const LARGEST_CHEQUERED_BOARD = 128;
const MOST_PIECES = 1024;
const MOST_DOTS = 4000;
const MOST_LINES = 200;

type Attack = [from: Square, to: Square];

/** One board, with its attacks in red. */
export function picture({ position, conflicts }: PackedBoard, translator: Translator) {
  const { n, blockedCount } = position;
  const lines = conflicts(MOST_LINES).map(({ a, b }): Attack => [a, b]);
  const { queenCount, queens } = position.sample(MOST_DOTS);
  return n > LARGEST_CHEQUERED_BOARD || queenCount + blockedCount > MOST_PIECES
    ? overview(n, queenCount, queens, lines, translator)
    : chequered(position.problem(), lines, translator);
}

export function chequered(
  { n, queens, blocked }: Position,
  lines: Attack[],
  translator: Translator,
) {
  const marked = [...new Map(lines.flat().map((square) => [String(square), square])).values()];
  const view = { size: n, queens, blocked, lines, marked };
  return html`<div class="stage">${board(view, translator)}</div>`;
}

function overview(
  n: number,
  queens: number,
  sample: Square[],
  lines: Attack[],
  translator: Translator,
) {
  const say = translator.speaker(checkMessages);
  const at = ([row, column]: Square) => `${(column + 0.5) / n} ${(row + 0.5) / n}`;
  const path = (name: string, strokes: string[]) =>
    svg`<path class=${name} d=${strokes.join('')} />`;
  const queenDots = sample.map((queen) => `M${at(queen)}h0`);
  const attacks = lines.map(([from, to]) => `M${at(from)}L${at(to)}`);
  const name = say('overview', { n, dots: sample.length, queens });
  return html`<svg class="overview" viewBox="0 0 1 1" role="img" aria-label=${name}>
      ${path('dots', queenDots)} ${path('attack', attacks)}
    </svg>
    <p class="hint" aria-hidden="true">${name}</p>`;
}
