// The pager's buttons and field, and the words for where it stands.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Translator } from '../../i18n/translator.ts';
import { iconButton } from '../../parts/icon-button.ts';
import { retryNotice } from '../../parts/notices.ts';
import { exploreMessages } from './messages.ts';
import type { PagerPosition } from './pager.ts';
import { LARGEST_GRID } from './settings.ts';
import type { ExploreState } from './state.ts';

export function pagerControls(state: ExploreState, translator: Translator) {
  const say = translator.speaker(exploreMessages);
  const { pager, position, settings } = state;
  const query = state.outdated ? undefined : position?.answer.query;
  const seeded = query !== undefined && query.rank === undefined;
  const listable = !query || !seeded || query.problem.n <= LARGEST_GRID;
  const solved = Boolean(position?.answer.picture.columns);
  const pickable = solved || state.search.request.busy;
  const arrow = (icon: 'previous' | 'next', name: string, by: 1n | -1n) =>
    iconButton(icon, name, () => pager.step(by), pager.canStep(by));
  // Not on Enter alone, which the number pads of some phones lack.
  const jump = (event: Event) => {
    const field = event.target as HTMLInputElement;
    if (pager.jump(field.value, translator.language)) field.value = '';
  };
  const toggleGallery = () =>
    state.change(settings.gallery ? { view: null } : { view: 'gallery', seed: null });
  // Keyed below: centred text that grew in place, as the total arrives, would be a layout shift.
  const where = position ? describe(position, state, translator) : '';
  return html`<div class="pager" role="group" aria-label=${say('solutions')}>
      ${arrow('previous', say('previous'), -1n)}
      <p class="position title" role="status">${keyed(where, html`<span>${where}</span>`)}</p>
      ${arrow('next', say(seeded ? 'another' : 'next'), 1n)}
    </div>
    <div class="row quiet">
      <button type="button" aria-disabled=${!pickable} @click=${() => pickable && pager.pickRandom()}>
        ${say(pager.picking ? 'drawing' : 'random')}
      </button>
      <button type="button" ?hidden=${!listable} aria-pressed=${settings.gallery} @click=${toggleGallery}>
        ${say('gallery')}
      </button>
      <input
        ?hidden=${!listable}
        inputmode="numeric"
        enterkeyhint="go"
        autocomplete="off"
        aria-label=${say('jump')}
        placeholder=${say('jumpHint')}
        aria-invalid=${pager.badNumber !== undefined}
        @change=${jump}
      />
    </div>
    ${complaint(state, translator)}
    ${seeded && solved ? html`<p class="caption">${say(listable ? 'seededNote' : 'unlistedNote')}</p>` : nothing}`;
}

function complaint({ pager, position, outdated, retry }: ExploreState, translator: Translator) {
  const say = translator.speaker(exploreMessages);
  const { state, error } = pager.request;
  if (state === 'failed') return retryNotice(error, translator, retry);
  const value = pager.badNumber;
  if (value === undefined) return nothing;
  const text =
    position?.total && !outdated
      ? say('badNumberOf', { value, total: translator.integer(position.total) })
      : say('badNumber', { value });
  return html`<p class="error caption" role="alert">${text}</p>`;
}

function describe({ answer, total }: PagerPosition, state: ExploreState, translator: Translator) {
  const say = translator.speaker(exploreMessages);
  const { query, picture } = answer;
  if (state.outdated) return '…';
  if (!picture.columns) return say('none');
  if (query.seed !== undefined) return say('seeded', { seed: String(query.seed) });
  if (query.rank === undefined) return say('unnumbered');
  const noun = query.distinct ? 'class' : 'solution';
  const number = translator.integer(query.rank + 1n);
  if (total === undefined) return say(noun, { number });
  return say(`${noun}Of`, { number, total: translator.integer(total) });
}
