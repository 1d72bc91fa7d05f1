import { html, LitElement, nothing, type PropertyValues, unsafeCSS } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { imagesPacked } from '../../../../lib/calls/packed.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { LatestRequest } from '../../../parts/latest-request.ts';
import { retryNotice } from '../../../parts/notices.ts';
import partStyles from '../../../parts/parts.css';
import { isConstrained } from '../../../parts/picture.ts';
import { exploreMessages } from '../messages.ts';
import { listKey, type Query, queryKey } from '../settings.ts';
import { SolutionList } from '../solution-list.ts';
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
  static override styles = [partStyles, thumbnailStyles, galleryStyles].map(unsafeCSS);
  static override properties = {
    query: { attribute: false },
    total: { attribute: false },
    translator: { attribute: false },
  };

  declare query: Query;
  declare total: bigint | undefined;
  declare translator: Translator;
  declare choose: (rank: bigint) => void;

  readonly #scroll = new LongScroll();
  readonly #filling = new LatestRequest(() => this.requestUpdate());
  readonly #resizes = new ResizeObserver(() => this.#measure());
  readonly #classSizes = new WeakMap<number[], number>();
  #list: SolutionList | undefined;
  #grid = { across: 1, rowHeight: 1, height: 0 };
  #furthest = 0;
  #ranks: bigint[] = [];
  #asked = '';
  /** The length that the scroll bar was last set for. */
  #alignedLength: number | undefined;
  /** Where Home or End is taking the view and the focus. End waits here until there is a total. */
  #bound: 'Home' | 'End' | undefined;
  #hadFocus = false;
  /** Whether the chosen solution has yet to be brought into view. */
  #unrevealed = true;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#filling.reset();
    this.#list?.rest();
  }

  get #scroller(): HTMLElement {
    return this.renderRoot.querySelector('.scroller') as HTMLElement;
  }

  get #total(): bigint | undefined {
    return this.total ?? this.#list?.total;
  }

  get #length(): number {
    return Number(this.#total ?? this.#furthest + UNSEEN);
  }

  get #reachesBound(): boolean {
    if (!this.#grid.height) return false;
    return this.#bound === 'Home' || (this.#bound === 'End' && this.#total !== undefined);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const old: Query | undefined = changed.get('query');
    if (!this.#list || (old && listKey(old) !== listKey(this.query))) {
      this.#list?.rest();
      this.#list = new SolutionList(this.query.problem, this.query.distinct);
      [this.#furthest, this.#asked, this.#bound] = [0, '', undefined];
    }
    // The host has had an answer, so the solver is there again.
    if (old) this.#filling.retry();
    this.#furthest = Math.max(this.#furthest, Number(this.query.rank ?? 0));
    const { across, rowHeight, height } = this.#grid;
    this.#scroll.range = Math.ceil(this.#length / across) * rowHeight - height;
    this.#unrevealed ||= old !== undefined && queryKey(old) !== queryKey(this.query);
    if (this.#unrevealed && height) this.#reveal();
    if (this.#reachesBound) {
      this.#scroll.moveTo(this.#bound === 'End' ? Infinity : 0);
      this.#alignedLength = undefined;
    }
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);

    const { offset } = this.#scroll;
    const first = Math.floor(offset / rowHeight) * across;
    const end = Math.min(Math.ceil((offset + height) / rowHeight) * across, this.#length);
    const length = height ? end - first : 0;
    this.#ranks = Array.from({ length }, (_, index) => BigInt(first) + BigInt(index));
  }

  protected override render() {
    const say = this.translator.speaker(exploreMessages);
    return html`<div
        class="scroller"
        role="group"
        tabindex="0"
        aria-label=${say('gallery')}
        aria-busy=${this.#filling.busy}
        @keydown=${this.#onKey}
        @scroll=${this.#onScroll}
        @scrollend=${() => this.#scroll.align(this.#scroller)}
      >
        <div class="window">
          <div class="tiles">${repeat(this.#ranks, String, (rank) => this.#tile(rank))}</div>
        </div>
        <div class="track"></div>
      </div>
      <div class="message" role="status">${this.#message()}</div>`;
  }

  #message() {
    const { state, error } = this.#filling;
    if (state === 'failed') return retryNotice(error, this.translator, this.#retry);
    const waits = this.#bound === 'End' && this.#total === undefined;
    return waits ? html`<p>${this.translator.speaker(exploreMessages)('endUnknown')}</p>` : nothing;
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
    this.#placeFocus();

    const wanted = `${this.#ranks[0]} ${this.#ranks.length}`;
    if (wanted === this.#asked || !this.isConnected) return;
    this.#asked = wanted;
    this.#filling.ask(
      (signal) => this.#fill(this.#ranks, signal),
      () => undefined,
    );
  }

  /** A tile that scrolls out of view is removed, and the keyboard's focus must not go with it. */
  #placeFocus(): void {
    let target = this.shadowRoot?.activeElement ? undefined : this.#scroller;
    if (this.#reachesBound) {
      const tiles = [...this.renderRoot.querySelectorAll<HTMLElement>('.tiles button')];
      target = tiles.at(this.#bound === 'End' ? -1 : 0);
      this.#bound = undefined;
    }
    if (this.#hadFocus) target?.focus({ preventScroll: true });
  }

  #tile(rank: bigint) {
    const say = this.translator.speaker(exploreMessages);
    const columns = this.#list?.known(rank);
    const number = this.translator.integer(rank + 1n);
    const size = columns && this.#classSizes.get(columns);
    const suffix = size ? ` (${say('classBoards', { size })})` : '';
    return html`<button
      type="button"
      class=${columns ? '' : 'awaited'}
      aria-label="${say(this.query.distinct ? 'class' : 'solution', { number })}${suffix}"
      aria-current=${rank === this.query.rank}
      @click=${() => this.choose(rank)}
    >
      ${thumbnail(this.query.problem.n, columns)}<span>${number}${suffix}</span>
    </button>`;
  }

  async #fill(ranks: bigint[], signal: AbortSignal): Promise<void> {
    // Under pins or blocks a class is smaller than the board's own eight images suggest.
    const sized = this.query.distinct && !isConstrained(this.query.problem);
    const boards: number[][] = [];
    for (const rank of ranks) {
      const awaited = !this.#list?.known(rank);
      const columns = await this.#list?.at(rank);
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
    const top = Math.floor(Number(this.query.rank ?? 0) / across) * rowHeight;
    this.#scroll.moveTo(Math.min(top, Math.max(this.#scroll.offset, top + rowHeight - height)));
    this.#unrevealed = false;
    this.#alignedLength = undefined;
  }

  /** Keeps the same tiles in view, however many now fit a row. */
  #measure(): void {
    const { clientWidth, clientHeight } = this.#scroller;
    const across = Math.max(2, Math.floor(clientWidth / LEAST_TILE));
    const rowHeight = Math.ceil(clientWidth / across) + CAPTION;
    const tilesPassed = (this.#scroll.offset / this.#grid.rowHeight) * this.#grid.across;
    this.#grid = { across, rowHeight, height: clientHeight };
    this.#scroll.offset = (tilesPassed / across) * rowHeight;
    this.#alignedLength = undefined;
    this.requestUpdate();
  }

  readonly #retry = (): void => {
    this.#scroller.focus();
    this.#filling.retry();
  };

  /** The browser's own Home and End glide, and stop when the focused tile goes or the track moves. */
  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.altKey || (event.key !== 'Home' && event.key !== 'End')) return;
    event.preventDefault();
    this.#bound = event.key;
    this.requestUpdate();
  };

  readonly #onScroll = (): void => {
    const before = this.#scroll.offset;
    this.#scroll.follow(this.#scroller);
    if (this.#scroll.offset !== before) this.#bound = undefined;
    this.requestUpdate();
  };
}

if (!customElements.get('nq-gallery')) customElements.define('nq-gallery', Gallery);
