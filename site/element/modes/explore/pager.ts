import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { random, rank } from '../../../lib/index.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Attributes } from '../../mode.ts';
import { iconButton } from '../../parts/icon-button.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { wholeNumber } from '../../parts/whole-number.ts';
import type { Page } from './finder.ts';
import { exploreMessages } from './messages.ts';
import { LARGEST_GRID, LARGEST_QUICK_COUNT, rankAttributes, type Wish } from './settings.ts';

/** Seeds stay short enough to read out. */
const SEEDS = 1_000_000;

export interface Place {
  readonly page: Page;
  /** Runs ahead of the page's own wish when keys come faster than solutions. */
  readonly heading: Wish;
  readonly total: bigint | undefined;
}

/** The ways from one solution to another: previous, next, by number and at random. */
export class Pager {
  readonly drawing: LatestRequest;
  readonly #changed: () => void;
  readonly #change: (attributes: Attributes, transient?: boolean) => void;
  #badNumber: string | undefined;

  constructor(changed: () => void, change: (attributes: Attributes, transient?: boolean) => void) {
    this.drawing = new LatestRequest(changed);
    this.#changed = changed;
    this.#change = change;
  }

  /** Drops what a newer choice has overtaken. */
  reset(): void {
    this.drawing.reset();
    this.#badNumber = undefined;
  }

  turn(place: Place | undefined, by: 1n | -1n): void {
    const attributes = place && neighbour(place, by);
    if (attributes) this.#change(attributes, true);
  }

  render(place: Place | undefined, gallery: boolean, translator: Translator) {
    const say = translator.speaker(exploreMessages);
    const wish = place?.page.wish;
    const seeded = wish !== undefined && wish.rank === undefined;
    const listable = !wish || !seeded || wish.problem.n <= LARGEST_GRID;
    const solved = Boolean(place?.page.picture.columns);
    const arrow = (icon: 'previous' | 'next', name: string, by: 1n | -1n) =>
      iconButton(icon, name, () => this.turn(place, by), Boolean(place && neighbour(place, by)));
    // Not on Enter alone, which the number pads of some phones lack.
    const jump = (event: Event) => this.#jump(event.target as HTMLInputElement, place?.total);
    // Keyed below: centred text that grew in place, as the total arrives, would be a layout shift.
    const where = place ? position(place, translator) : '';
    return html`<div class="pager" role="group" aria-label=${say('solutions')}>
        ${arrow('previous', say('previous'), -1n)}
        <p class="position title" role="status">${keyed(where, html`<span>${where}</span>`)}</p>
        ${arrow('next', say(seeded ? 'another' : 'next'), 1n)}
      </div>
      <div class="row">
        <input
          ?hidden=${!listable}
          inputmode="numeric"
          enterkeyhint="go"
          aria-label=${say('jump')}
          placeholder=${say('jumpHint')}
          aria-invalid=${this.#badNumber !== undefined}
          @change=${jump}
        />
        <button type="button" aria-disabled=${!solved} @click=${() => solved && place && this.#draw(place)}>
          ${say(this.drawing.state === 'slow' ? 'drawing' : 'random')}
        </button>
        <button
          type="button"
          ?hidden=${!listable}
          aria-pressed=${gallery}
          @click=${() => this.#change(gallery ? { view: null } : { view: 'gallery', seed: null })}
        >
          ${say('gallery')}
        </button>
      </div>
      ${this.#complaint(place?.total, translator)}
      ${seeded && solved ? html`<p class="caption">${say(listable ? 'seededNote' : 'unlistedNote')}</p>` : nothing}`;
  }

  #complaint(total: bigint | undefined, translator: Translator) {
    const say = translator.speaker(exploreMessages);
    const { state, error } = this.drawing;
    const value = this.#badNumber;
    let text = state === 'failed' ? translator.explain(error) : undefined;
    if (value !== undefined) {
      text = total
        ? say('badNumberOf', { value, total: translator.integer(total) })
        : say('badNumber', { value });
    }
    return text ? html`<p class="error caption" role="alert">${text}</p>` : nothing;
  }

  #jump(field: HTMLInputElement, total: bigint | undefined): void {
    const number = wholeNumber(field.value);
    if (!number || (total !== undefined && number > total)) {
      this.#badNumber = field.value || undefined;
      this.#changed();
      return;
    }
    field.value = '';
    this.#change(rankAttributes(number - 1n));
  }

  #draw({ page, total }: Place): void {
    const { problem, distinct } = page.wish;
    if (problem.n > LARGEST_QUICK_COUNT || (distinct && !total)) {
      const seed = String(1 + Math.floor(Math.random() * SEEDS));
      this.#change({ ...rankAttributes(0n), seed, view: null });
    } else if (distinct) {
      // A random solution would favour the larger classes.
      this.#change(rankAttributes(BigInt(Math.floor(Math.random() * Number(total)))));
    } else {
      this.drawing.ask(
        async (signal) => rank(problem, (await random(problem, { signal })) ?? [], { signal }),
        (drawn) => this.#change(rankAttributes(drawn)),
      );
    }
  }
}

/** The attributes of the next solution or the previous one, if there is one. */
function neighbour({ page, heading, total }: Place, by: 1n | -1n): Attributes | undefined {
  if (!page.picture.columns) return undefined;
  if (page.wish.rank === undefined || heading.seed !== undefined) {
    const seed = (heading.seed ?? 0n) + by;
    return seed < 0n ? undefined : { ...rankAttributes(0n), seed: seed ? String(seed) : null };
  }
  const next = (heading.rank ?? 0n) + by;
  return next >= 0n && (total === undefined || next < total) ? rankAttributes(next) : undefined;
}

function position({ page: { wish, picture }, total }: Place, translator: Translator): string {
  const say = translator.speaker(exploreMessages);
  if (!picture.columns) return say('none');
  if (wish.seed !== undefined) return say('seeded', { seed: String(wish.seed) });
  if (wish.rank === undefined) return say('unnumbered');
  const noun = wish.distinct ? 'class' : 'solution';
  const number = translator.integer(wish.rank + 1n);
  if (total === undefined) return say(noun, { number });
  return say(`${noun}Of`, { number, total: translator.integer(total) });
}
