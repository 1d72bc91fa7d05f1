// mode="explore": choose a size, page through its solutions, and count them.
import { html, nothing } from 'lit';
import boardStyles from '../../board/board.css';
import { board } from '../../board/board.ts';
import type { Mode, ModeHost } from '../../mode.ts';
import { Counter } from '../../parts/counter.ts';
import { errorNotice, impossibleNotice, noticeArea, searchingNotice } from '../../parts/notices.ts';
import partStyles from '../../parts/parts.css';
import { sizeArgument } from '../../parts/size.ts';
import { SizeField } from '../../parts/size-field.ts';
import exploreStyles from './explore.css';
import { exploreMessages } from './messages.ts';
import { pager } from './pager.ts';
import { SolutionBrowser } from './solution-browser.ts';

export const styles = [boardStyles, partStyles, exploreStyles];
export const start = (host: ModeHost): Mode => new ExploreMode(host);

class ExploreMode implements Mode {
  readonly #host: ModeHost;
  readonly #browser: SolutionBrowser;
  readonly #counter: Counter;
  readonly #sizeField: SizeField;

  constructor(host: ModeHost) {
    const changed = () => host.requestUpdate();
    this.#host = host;
    this.#browser = new SolutionBrowser(changed);
    this.#counter = new Counter(changed);
    this.#sizeField = new SizeField({
      choose: (text) => this.#choose(text),
      step: (by) => this.#step(by),
    });
  }

  get queens() {
    return this.#browser.page?.view.queens ?? [];
  }

  get settled() {
    const { opening, turning } = this.#browser;
    return turning.busy && !opening.busy ? turning.settled : opening.settled;
  }

  load(): void {
    const size = sizeArgument(this.#host.n);
    const { page, opening, turning } = this.#browser;
    this.#sizeField.discardDraft();
    // Coming back to the size on show, after a slip of the finger, keeps its page and its count.
    if (page && size === page.view.size && turning.state !== 'failed') opening.reset();
    else this.#browser.open(size, () => this.#counter.reset());
  }

  close(): void {
    this.#sizeField.discardDraft();
    this.#browser.close();
    this.#counter.reset();
  }

  render() {
    const { translator, n } = this.#host;
    const say = translator.speaker(exploreMessages);
    const { page, opening } = this.#browser;
    const error = opening.state === 'failed' ? translator.explain(opening.error) : undefined;
    const count = page && opening.state !== 'slow' ? this.#count : undefined;
    return html`
      <div class="stage" role="group" aria-label=${say('boardKeys')} tabindex="0" @keydown=${this.#onKey}>
        ${board(page?.view, translator)} ${noticeArea(this.#notice())}
      </div>
      <div class="panel">
        <section @keydown=${this.#onKey}>${pager(this.#browser, this.#counter.total, translator)}</section>
        <section>${this.#sizeField.render({ text: String(n), hint: this.#hint(), error }, translator)}</section>
        <section>${this.#counter.render(count, translator)}</section>
        <section>
          <p class="caption">${say('placement')}</p>
          <p class="placement">${page?.columns?.join(' ') ?? '–'}</p>
        </section>
      </div>`;
  }

  get #shownSize(): number | undefined {
    return this.#browser.page?.view.size;
  }

  #hint(): string {
    const say = this.#host.translator.speaker(exploreMessages);
    const { state } = this.#browser.opening;
    if (state === 'stopped') return say('stopped');
    const size = this.#shownSize;
    return size === undefined || state === 'slow' ? '' : say('hint', { size });
  }

  #notice() {
    const { n, translator } = this.#host;
    const { page, opening, turning } = this.#browser;
    if (opening.state === 'slow') {
      return searchingNotice(sizeArgument(n), translator, () => opening.stop());
    }
    if (!page) return nothing;
    if (turning.state === 'slow') return searchingNotice(page.view.size, translator);
    if (turning.state === 'failed') return errorNotice(turning.error, translator);
    return page.columns ? nothing : impossibleNotice(page.view.size, translator);
  }

  #choose(size: number | string): void {
    // The host calls `load` only for a change, and the same size again is a retry.
    if (size === this.#host.n) this.load();
    else this.#host.n = size;
  }

  /** Steps from the size asked for or, if that was refused, from the last good one. */
  #step(by: 1 | -1): void {
    const asked = sizeArgument(this.#host.n);
    const refused = this.#browser.opening.state === 'failed' || typeof asked !== 'number';
    this.#choose((refused ? (this.#shownSize ?? 0) : asked) + by);
  }

  /** A size typed just before the press is still on its way, and is the one that is meant. */
  readonly #count = async (): Promise<void> => {
    const { opening } = this.#browser;
    await opening.settled;
    const size = this.#shownSize;
    if (size !== undefined && !opening.busy) this.#counter.start(size);
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.preventDefault();
    this.#browser.turn(event.key === 'ArrowRight' ? 1 : -1);
  };
}
