import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { board } from '../../board/board.ts';
import type { ModeHost } from '../../mode.ts';
import { viewOf } from '../../parts/picture.ts';
import type { BoardCount } from './board-count.ts';
import { countMessages } from './messages.ts';
import { isEmptyBoard } from './settings.ts';

/** Past this size the squares would be too small to tell apart. */
const LARGEST_DRAWN = 64;

/** Pins and blocks come only from a link or a tag. They are drawn here, and can be given up. */
export function givenBoard({ settings, picture, admission }: BoardCount, host: ModeHost) {
  if (isEmptyBoard(settings)) return nothing;
  const { translator } = host;
  const say = translator.speaker(countMessages);
  const { n, queens, blocked } = settings.problem;
  const drawn = n <= LARGEST_DRAWN && admission.state !== 'failed';
  const drawing = () =>
    html`<div class="stage">${board(picture && viewOf(picture), translator)}</div>`;
  const clear = (event: Event) => {
    // The button is about to go, and the keyboard's focus must not go with it.
    (event.target as Element).closest('.count')?.querySelector<HTMLElement>('.readout')?.focus();
    host.change({ queens: null, blocked: null });
  };
  return html`<div class="card given" part="settings">
    ${drawn ? guard([picture, translator], drawing) : nothing}
    <p class="note">${say('constraints', { queens: queens.length, blocked: blocked.length })}</p>
    <button type="button" part="edit" @click=${clear}>${say('emptyBoard')}</button>
  </div>`;
}
