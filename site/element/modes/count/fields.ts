// The controls of a count, other than its size.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { cores } from '../../../lib/pool/pool.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { ModeHost } from '../../mode.ts';
import type { BoardCount } from './board-count.ts';
import { countMessages } from './messages.ts';
import { isEmptyBoard, type Settings } from './settings.ts';

/** Two buttons that change their names and never leave, so that the keyboard keeps its place. */
export function buttons(board: BoardCount, start: () => void, translator: Translator) {
  const say = translator.speaker(countMessages);
  const run = board.active;
  const resumes = run ? run.phase === 'paused' : !!board.unsaved || board.save?.finished === false;
  return html`<div class="actions">
    <button
      type="button"
      class="primary"
      aria-disabled=${board.admission.state === 'failed' || board.elsewhere}
      @click=${() => (run ? run.togglePause() : start())}
    >
      ${say(resumes ? 'resume' : run ? 'pause' : 'start')}
    </button>
    <button type="button" aria-disabled=${!run} @click=${() => run?.stop()}>${say('stop')}</button>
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
  return html`<div class="setting" role="radiogroup" aria-labelledby="kind" aria-describedby="kind-note">
    <span class="title" id="kind">${say('kind')}</span>
    <div class="kinds">${choice('all', distinct === false)}${choice('distinct', distinct === true)}</div>
    <p class="note" id="kind-note">${say('kindNote')}</p>
  </div>`;
}

export function workersField({ workers }: Settings, host: ModeHost) {
  const say = host.translator.speaker(countMessages);
  // A link may come from a device with more cores than this one.
  const choices = new Set([...Array.from({ length: cores() }, (_, index) => index + 1), workers]);
  const option = (value: number) =>
    html`<option value=${value} .selected=${live(value === workers)}>
      ${Number.isInteger(value) ? host.translator.integer(BigInt(value)) : value}
    </option>`;
  const choose = (event: Event) =>
    host.change({ workers: (event.target as HTMLSelectElement).value });
  return html`<div class="setting">
    <label class="title" for="workers">${say('workers')}</label>
    <select id="workers" aria-describedby="workers-note" @change=${choose}>${[...choices].map(option)}</select>
    <p class="note" id="workers-note">${say('workersNote', { cores: cores() })}</p>
  </div>`;
}

/** Pins and blocks come only from a link or a tag, and can be given up here. */
export function constraintsField(settings: Settings, host: ModeHost) {
  if (isEmptyBoard(settings)) return nothing;
  const say = host.translator.speaker(countMessages);
  const { queens, blocked } = settings.problem;
  return html`<section>
    <p class="note">${say('constraints', { queens: queens.length, blocked: blocked.length })}</p>
    <button type="button" @click=${() => host.change({ queens: null, blocked: null })}>
      ${say('emptyBoard')}
    </button>
  </section>`;
}
