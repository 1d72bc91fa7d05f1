import { html, nothing } from 'lit';
import { type Images, imagesPacked } from '../../../lib/calls/packed.ts';
import type { SymmetryName } from '../../../lib/index.ts';
import type { Translator } from '../../i18n/translator.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import type { Picture } from '../../parts/picture.ts';
import { SYMMETRIES } from '../../parts/symmetry-names.ts';
import { exploreMessages } from './messages.ts';
import { LARGEST_GRID } from './settings.ts';
import { thumbnail } from './thumbnail.ts';

/** The eight turns and reflections of the solution on show. */
export class SymmetryViews {
  readonly request: LatestRequest;
  #columns: Picture['columns'] = null;
  #images: Images | undefined;

  constructor(changed: () => void) {
    this.request = new LatestRequest(changed);
  }

  get classSize(): number | undefined {
    return this.#images?.classSize;
  }

  image(name: SymmetryName): Int32Array | undefined {
    return this.#images?.images[name];
  }

  /** Null while nobody looks at them, since they need the larger wasm file. */
  follow(columns: Picture['columns']): void {
    if (columns === this.#columns) return;
    [this.#columns, this.#images] = [columns, undefined];
    if (!columns) this.request.reset();
    else {
      this.request.ask(
        (signal) => imagesPacked(columns, signal),
        (images) => {
          this.#images = images;
        },
      );
    }
  }

  render(chosen: SymmetryName, choose: (name: SymmetryName) => void, translator: Translator) {
    const say = translator.speaker(exploreMessages);
    const size = this.#columns?.length;
    if (!size) return nothing;
    const choice = (name: SymmetryName) =>
      html`<button type="button" aria-pressed=${name === chosen} @click=${() => choose(name)}>
        ${size <= LARGEST_GRID ? thumbnail(size, this.image(name)) : nothing} ${say(name)}
      </button>`;
    return html`<div class="symmetries">${SYMMETRIES.map(choice)}</div>
      <p class="caption">${this.classSize ? say('classSize', { size: this.classSize }) : '\u00a0'}</p>`;
  }
}
