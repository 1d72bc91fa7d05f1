import { html, nothing, svg } from 'lit';
import { strokeOf } from '../../board/bands.ts';
import { queenId } from '../../board/queen.ts';
import type { Square } from '../../board/view.ts';
import type { FullProblem } from '../../parts/picture.ts';
import { isOnBoard } from '../../parts/squares.ts';
import type { PressEffect } from './pin-editor.ts';
import { LARGEST_GRID } from './settings.ts';

/** A faint picture of what a press on the square would do. It lies over a board, whose queen it uses. */
export function pressPreview({ n }: FullProblem, square: Square, effect: PressEffect) {
  if (n > LARGEST_GRID || !isOnBoard(square, n)) return nothing;
  const [row, column] = square;
  return html`<svg class="overlay preview" data-effect=${effect} viewBox="0 0 ${n} ${n}" aria-hidden="true">
    ${effect === 'pin' ? svg`<path class="lines" d=${linesThrough(square, n)} />` : nothing}
    <g transform="translate(${column} ${row})">${sign(effect, n)}</g>
  </svg>`;
}

function sign(effect: PressEffect, size: number) {
  if (effect === 'block') return svg`<path class="cross" d="M.3 .3l.4 .4m0 -.4l-.4 .4" />`;
  if (effect === 'free') {
    return svg`<circle class="badge" cx="0.8" cy="0.2" r="0.17" /><path class="minus" d="M.72 .2h.16" />`;
  }
  return svg`<circle class="ring" cx="0.5" cy="0.5" r="0.46" /><use href="#${queenId(size)}" />`;
}

function linesThrough([row, column]: Square, size: number): string {
  const lines = [
    ['row', row],
    ['column', column],
    ['rising', row + column],
    ['falling', row - column],
  ] as const;
  return lines
    .map(([line, number]) => strokeOf({ line, number, role: 'scarce' }, size))
    .map(({ from, to }) => `M${from.join(' ')}L${to.join(' ')}`)
    .join('');
}
