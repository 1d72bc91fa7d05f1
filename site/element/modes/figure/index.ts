// mode="figure": a diagram that the solver draws exactly as its attributes describe it.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { type Frame, type Frames, frames } from '../../../lib/calls/frames.ts';
import { figureMessages } from '../../i18n/es/figure.ts';
import { addSolverMessages } from '../../i18n/solver-messages.ts';
import type { Mode, ModeHost } from '../../mode.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { noticeArea, retryNotice } from '../../parts/notices.ts';
import partStyles from '../../parts/parts.css';
import { solverDownloadMessages } from '../../parts/solver-download.ts';
import figureStyles from './figure.css';
import { figure } from './record.ts';

addSolverMessages({ en: {}, es: figureMessages });

export const styles = [partStyles, figureStyles];
export const start = (host: ModeHost): Mode => new FigureMode(host);

/** The solver reads them, so that they mean the same here, in `format` and at the command line. */
function describedBy(host: ModeHost): Record<string, string> {
  const described: Record<string, string> = { n: String(host.n) };
  for (const name of ['queens', 'blocked', ...figure.options] as const) {
    const value = host.getAttribute(name);
    if (value !== null) described[name] = value;
  }
  const coordinates = coordinatesOf(host);
  return coordinates ? { ...described, coordinates } : described;
}

/** Unlike the other modes, a figure has none unless it asks for them. */
const coordinatesOf = (host: ModeHost) =>
  host instanceof Element && host.hasAttribute('coordinates')
    ? host.translator.coordinates
    : undefined;

class FigureMode implements Mode {
  readonly #host: ModeHost;
  readonly #drawing: LatestRequest;
  #answer: Frames | undefined;
  #coordinates: string | undefined;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#drawing = new LatestRequest(() => host.requestUpdate());
  }

  get #shown(): Frames | undefined {
    return this.#drawing.state === 'failed' ? undefined : this.#answer;
  }

  get queens() {
    return this.#shown?.frames.at(-1)?.queens ?? [];
  }

  get settled() {
    return this.#drawing.settled;
  }

  load(): void {
    const described = describedBy(this.#host);
    this.#answer = this.#shown;
    this.#coordinates = described.coordinates;
    this.#drawing.ask(
      (signal) => frames(described, { signal }),
      (answer) => {
        this.#answer = answer;
      },
    );
  }

  close(): void {
    this.#drawing.reset();
  }

  render() {
    // The other modes only draw again for new coordinates, so the shell does not load one for them.
    if (this.#coordinates !== coordinatesOf(this.#host)) this.load();
    const caption = this.#host.getAttribute('caption')?.trim();
    const shown = this.#shown;
    return html`<figure tabindex="-1">
      ${shown ? this.#boards(shown) : this.#waiting()}
      ${caption ? html`<figcaption part="caption">${caption}</figcaption>` : nothing}
    </figure>`;
  }

  #boards({ frames, across }: Frames) {
    const { translator } = this.#host;
    const alt = this.#host.getAttribute('alt')?.trim();
    // Not in the template, since a strict content security policy forbids `style` attributes.
    const measure = (element?: Element) => {
      if (!(element instanceof HTMLElement)) return;
      element.style.setProperty('--across', String(across));
      element.style.setProperty('--gutter', `${100 * (frames[0]?.gutter ?? 0)}%`);
    };
    const board = (frame: Frame, index: number) => {
      const title = frame.title && translator.tell(frame.title);
      const sentences = frame.alt.slice(index && 1).map((message) => translator.tell(message));
      const name = [...(title ? [`${title}.`] : []), ...sentences].join(' ');
      // The solver has escaped the labels. The slot lets a page lay an editor over the first board.
      return html`<div>
        <div class="stage" part="board">
          <div class="picture" role=${alt && index ? 'none' : 'img'} aria-label=${alt && index ? nothing : alt || name}>${unsafeHTML(frame.svg)}</div>
          ${index ? nothing : html`<slot name="squares"></slot>`}
        </div>
        ${title ? html`<p class="step" aria-hidden="true">${title}</p>` : nothing}
      </div>`;
    };
    return html`<div class="frames" ${ref(measure)}>${frames.map(board)}</div>`;
  }

  #waiting() {
    const host = this.#host;
    const { state, error } = this.#drawing;
    const filmstrip = (host.getAttribute('strategy') ?? host.getAttribute('steps')) !== null;
    const loading = html`<p>${host.translator.speaker(solverDownloadMessages)('loading')}</p>`;
    const notice =
      state === 'failed'
        ? retryNotice(error, host.translator, () => this.load(), Number(host.n))
        : state === 'slow' && loading;
    return html`<div class="waiting ${filmstrip ? 'filmstrip' : ''}">${noticeArea(notice || nothing)}</div>`;
  }
}
