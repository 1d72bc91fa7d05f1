// mode="board": one solution, and no controls.
import { html, nothing } from 'lit';
import { solve } from '../../../lib/index.ts';
import boardStyles from '../../board/board.css';
import { board } from '../../board/board.ts';
import { type BoardView, placementView } from '../../board/view.ts';
import type { Mode, ModeHost } from '../../mode.ts';
import { Inquiry } from '../../parts/inquiry.ts';
import { errorNotice, impossibleNotice, noticeArea, searchingNotice } from '../../parts/notices.ts';
import partStyles from '../../parts/parts.css';
import { sizeArgument } from '../../parts/size.ts';

export const styles = [boardStyles, partStyles];
export const start = (host: ModeHost): Mode => new BoardMode(host);

class BoardMode implements Mode {
  readonly #host: ModeHost;
  readonly #search: Inquiry;
  #view: BoardView | undefined;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#search = new Inquiry(() => host.requestUpdate());
  }

  get queens() {
    return this.#view?.queens ?? [];
  }

  get settled() {
    return this.#search.settled;
  }

  load(): void {
    const size = sizeArgument(this.#host.n);
    this.#search.ask(
      (signal) => solve(size, { signal }),
      (columns) => {
        this.#view = placementView(size, columns);
      },
    );
  }

  close(): void {
    this.#search.reset();
  }

  render() {
    return html`<div class="stage">
      ${board(this.#view, this.#host.translator)} ${noticeArea(this.#notice())}
    </div>`;
  }

  #notice() {
    const { n, translator } = this.#host;
    const { state, error } = this.#search;
    if (state === 'failed') return errorNotice(error, translator);
    if (state === 'slow') return searchingNotice(sizeArgument(n), translator);
    if (this.#view?.queens.length === 0) return impossibleNotice(this.#view.size, translator);
    return nothing;
  }
}
