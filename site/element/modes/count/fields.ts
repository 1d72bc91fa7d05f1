// The controls of a count, other than its size. Each shows only where it makes a difference.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_WORKERS } from '../../../lib/messages/request.ts';
import { cores } from '../../../lib/pool/pool.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { ModeHost } from '../../mode.ts';
import type { BoardCount } from './board-count.ts';
import { countMessages } from './messages.ts';
import { isEmptyBoard, type Settings } from './settings.ts';

/** A count of a moment, one to watch, and one that can only be estimated. */
const SUGGESTED_SIZES = [16, 20, 100];

export function actions(board: BoardCount, start: () => void, host: ModeHost) {
  const { workers } = board.settings;
  const badWorkers = !(Number.isInteger(workers) && workers >= 1 && workers <= MAX_WORKERS);
  const refused = board.admission.state === 'failed';
  const unasked = board.instant && board.save?.finished !== false;
  const suggests = unasked && !refused && isEmptyBoard(board.settings);
  return html`<div class="actions">
    ${refused || unasked ? nothing : buttons(board, start, host.translator)}
    ${suggests ? suggestions(host) : nothing}
    ${badWorkers || (board.takesTime && !refused) ? workersField(workers, host) : nothing}
  </div>`;
}

/** Two buttons that change their names and never leave, so that the keyboard keeps its place. */
function buttons(board: BoardCount, start: () => void, translator: Translator) {
  const say = translator.speaker(countMessages);
  const run = board.active;
  const resumes = run ? run.phase === 'paused' : !!board.unsaved || board.save?.finished === false;
  const idle = board.progress?.finished ? 'again' : 'start';
  const stop = html`<button type="button" class="stop" aria-disabled=${!run} @click=${() => run?.stop()}>
    ${say('stop')}
  </button>`;
  return html`<button
      type="button"
      class="primary"
      aria-disabled=${board.elsewhere}
      @click=${() => (run ? run.togglePause() : start())}
    >
      ${say(resumes ? 'resume' : run ? 'pause' : idle)}
    </button>
    ${board.takesTime || run?.phase === 'paused' ? stop : nothing}`;
}

function suggestions(host: ModeHost) {
  const say = host.translator.speaker(countMessages);
  const suggestion = (n: number) => {
    const press = (event: Event) => {
      // The button is about to go, and the keyboard's focus must not go with it.
      (event.target as Element).closest<HTMLElement>('.readout')?.focus();
      host.change({ n: String(n) });
    };
    return html`<button type="button" @click=${press}>${say('square', { n })}</button>`;
  };
  return html`<div class="suggestions" part="size" role="group" aria-labelledby="larger">
    <p id="larger">${say('tryLarger')}</p>
    ${SUGGESTED_SIZES.map(suggestion)}
  </div>`;
}

export function kindField({ distinct }: Settings, host: ModeHost) {
  const say = host.translator.speaker(countMessages);
  const choice = (kind: 'all' | 'distinct', chosen: boolean) => html`<label>
    <input
      type="radio"
      name="kind"
      .checked=${live(chosen)}
      @change=${() => host.change({ distinct: kind === 'distinct' ? 'true' : null })}
    />
    ${say(kind)}
  </label>`;
  return html`<div class="kinds" part="settings" role="radiogroup" aria-label=${say('kind')} title=${say('kindNote')}>
    ${choice('all', distinct === false)}${choice('distinct', distinct === true)}
  </div>`;
}

function workersField(workers: number, host: ModeHost) {
  const say = host.translator.speaker(countMessages);
  // A link may come from a device with more cores than this one.
  const choices = new Set([...Array.from({ length: cores() }, (_, index) => index + 1), workers]);
  const option = (value: number) =>
    html`<option value=${value} .selected=${live(value === workers)}>
      ${Number.isInteger(value) ? host.translator.integer(BigInt(value)) : value}
    </option>`;
  const choose = (event: Event) =>
    host.change({ workers: (event.target as HTMLSelectElement).value });
  return html`<div class="workers" part="settings">
    <label for="workers">${say('workers')}</label>
    <select id="workers" title=${say('workersNote', { cores: cores() })} @change=${choose}>
      ${[...choices].map(option)}
    </select>
  </div>`;
}
