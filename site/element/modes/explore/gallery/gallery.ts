import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { imagesPacked } from '../../../../lib/calls/packed.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { LatestRequest } from '../../../parts/latest-request.ts';
import { isConstrained } from '../../../parts/picture.ts';
import { Listing } from '../listing.ts';
import { exploreMessages } from '../messages.ts';
import { listKey, type Wish } from '../settings.ts';
import thumbnailStyles from '../thumbnail.css';
import { thumbnail } from '../thumbnail.ts';
import galleryStyles from './gallery.css';
import { LongScroll } from './long-scroll.ts';

const LEAST_TILE = 124;
const CAPTION = 22;
/** While nobody knows how many there are, the gallery runs this far past what has been found. */
const UNSEEN = 200;

/** Every solution of a list as a small board. Only those in view exist, or are searched for. */
class Gallery extends LitElement {
  static override styles = [unsafeCSS(thumbnailStyles), unsafeCSS(galleryStyles)];
  static override properties = {
    wish: { attribute: false },
    total: { attribute: false },
    translator: { attribute: false },
  };

  declare wish: Wish;
  declare total: bigint | undefined;
  declare translator: Translator;
  declare choose: (rank: bigint) => void;

  readonly #scroll = new LongScroll();
  readonly #filling = new LatestRequest(() => this.requestUpdate());
  readonly #resizes = new ResizeObserver(() => this.#measure());
  readonly #classSizes = new WeakMap<number[], number>();
  #listing: Listing | undefined;
  #grid = { across: 1, rowHeight: 1, height: 0 };
  #furthest = 0;
  #ranks: bigint[] = [];
  #asked = '';
  /** The length that the scroll bar was last set for. */
  #alignedLength: number | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#filling.reset();
    this.#listing?.rest();
  }

  get #scroller(): HTMLElement {
    return this.renderRoot.querySelector('.scroller') as HTMLElement;
  }

  get #length(): number {
    return Number(this.total ?? this.#listing?.total ?? this.#furthest + UNSEEN);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const old: Wish | undefined = changed.get('wish');
    if (!this.#listing || (old && listKey(old) !== listKey(this.wish))) {
      this.#listing?.rest();
      this.#listing = new Listing(this.wish.problem, this.wish.distinct);
      [this.#furthest, this.#asked] = [0, ''];
    }
    this.#furthest = Math.max(this.#furthest, Number(this.wish.rank ?? 0));
    const { across, rowHeight, height } = this.#grid;
    this.#scroll.range = Math.ceil(this.#length / across) * rowHeight - height;
    if (changed.has('wish')) this.#reveal();

    const { offset } = this.#scroll;
    const first = Math.floor(offset / rowHeight) * across;
    const end = Math.min(Math.ceil((offset + height) / rowHeight) * across, this.#length);
    const length = height ? end - first : 0;
    this.#ranks = Array.from({ length }, (_, index) => BigInt(first) + BigInt(index));
  }

  protected override render() {
    const say = this.translator.speaker(exploreMessages);
    const { state, error, busy } = this.#filling;
    return html`<div
        class="scroller"
        role="group"
        tabindex="0"
        aria-label=${say('gallery')}
        aria-busy=${busy}
        @scroll=${this.#onScroll}
        @scrollend=${() => this.#scroll.align(this.#scroller)}
      >
        <div class="window">
          <div class="tiles">${repeat(this.#ranks, String, (rank) => this.#tile(rank))}</div>
        </div>
        <div class="track"></div>
      </div>
      ${state === 'failed' ? html`<p role="alert">${this.translator.explain(error)}</p>` : nothing}`;
  }

  protected override updated(): void {
    const { across, rowHeight } = this.#grid;
    const { style } = this.#scroller;
    style.setProperty('--across', String(across));
    style.setProperty('--row', `${rowHeight}px`);
    style.setProperty('--shift', `${-(this.#scroll.offset % rowHeight)}px`);
    style.setProperty('--track', `${this.#scroll.track}px`);
    if (this.#alignedLength !== this.#length) this.#scroll.align(this.#scroller);
    this.#alignedLength = this.#length;

    const wanted = `${this.#ranks[0]} ${this.#ranks.length}`;
    if (wanted === this.#asked || !this.isConnected) return;
    this.#asked = wanted;
    this.#filling.ask(
      (signal) => this.#fill(this.#ranks, signal),
      () => undefined,
    );
  }

  #tile(rank: bigint) {
    const say = this.translator.speaker(exploreMessages);
    const columns = this.#listing?.known(rank);
    const number = this.translator.integer(rank + 1n);
    const size = columns && this.#classSizes.get(columns);
    const suffix = size ? ` (${say('classBoards', { size })})` : '';
    return html`<button
      type="button"
      class=${columns ? '' : 'awaited'}
      aria-label="${say(this.wish.distinct ? 'class' : 'solution', { number })}${suffix}"
      aria-current=${rank === this.wish.rank}
      @click=${() => this.choose(rank)}
    >
      ${thumbnail(this.wish.problem.n, columns)}<span>${number}${suffix}</span>
    </button>`;
  }

  async #fill(ranks: bigint[], signal: AbortSignal): Promise<void> {
    // Under pins or blocks a class is smaller than the board's own eight images suggest.
    const sized = this.wish.distinct && !isConstrained(this.wish.problem);
    const boards: number[][] = [];
    for (const rank of ranks) {
      const awaited = !this.#listing?.known(rank);
      const columns = await this.#listing?.at(rank);
      signal.throwIfAborted();
      if (!columns) break;
      boards.push(columns);
      this.#furthest = Math.max(this.#furthest, Number(rank));
      if (awaited) this.requestUpdate();
    }
    for (const columns of sized ? boards : []) {
      if (this.#classSizes.has(columns)) continue;
      this.#classSizes.set(columns, (await imagesPacked(columns, signal)).classSize);
    }
  }

  /** Brings the chosen solution into view. */
  #reveal(): void {
    const { across, rowHeight, height } = this.#grid;
    const top = Math.floor(Number(this.wish.rank ?? 0) / across) * rowHeight;
    this.#scroll.moveTo(Math.min(top, Math.max(this.#scroll.offset, top + rowHeight - height)));
    this.#alignedLength = undefined;
  }

  #measure(): void {
    const { clientWidth, clientHeight } = this.#scroller;
    const across = Math.max(2, Math.floor(clientWidth / LEAST_TILE));
    const rowHeight = Math.ceil(clientWidth / across) + CAPTION;
    this.#grid = { across, rowHeight, height: clientHeight };
    this.#scroll.offset = 0;
    this.requestUpdate('wish');
  }

  readonly #onScroll = (): void => {
    this.#scroll.follow(this.#scroller);
    this.requestUpdate();
  };
}

if (!customElements.get('nq-gallery')) customElements.define('nq-gallery', Gallery);
