import { html } from 'lit';
import type { Conflict, Square } from '../../../lib/index.ts';
import type { Translator } from '../../i18n/translator.ts';
import { inputBoard } from '../../input/input-board.ts';
import { holds, without } from '../../parts/squares.ts';
import type { Setting } from '../../parts/steps/step-view.ts';
import { raceMessages } from './messages.ts';
import { startView } from './race.ts';

/** Takes a square from empty to pinned, to blocked, and back to empty. */
function cycle({ n, queens = [], blocked = [] }: Setting, square: Square): Setting {
  if (holds(queens, square))
    return { n, queens: without(queens, square), blocked: [...blocked, square] };
  if (holds(blocked, square)) return { n, queens, blocked: without(blocked, square) };
  return { n, queens: [...queens, square], blocked };
}

export function settingEditor(
  setting: Setting,
  clashes: Conflict[],
  change: (to: Setting) => void,
  translator: Translator,
) {
  const say = translator.speaker(raceMessages);
  const input = { name: say('edit'), activate: (square: Square) => change(cycle(setting, square)) };
  return html`<details part="edit">
    <summary>${say('edit')}</summary>
    <p class="hint">${say('editHint')}</p>
    <div class="stage">${inputBoard(startView(setting, clashes), input, translator)}</div>
    <p class="error">${clashes.length > 0 ? say('clashHint') : ''}</p>
  </details>`;
}
