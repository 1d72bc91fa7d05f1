import {
  adoptStyles,
  type CSSResult,
  html,
  LitElement,
  nothing,
  type PropertyValues,
  unsafeCSS,
} from 'lit';
import { warmUp } from '../lib/pool/pool.ts';
import { COORDINATES } from './board/numbering.ts';
import type { Square } from './board/view.ts';
import frameStyles from './frame.css';
import { Translator } from './i18n/translator.ts';
import { containKeys } from './keys.ts';
import { shellMessages } from './messages.ts';
import type { Attributes, Change, ModeHost } from './mode.ts';
import { ALL_OPTIONS, MODE_RECORDS, MODES, modeNamed } from './modes/index.ts';
import { LatestRequest } from './parts/latest-request.ts';
import { sizeArgument } from './parts/size.ts';
import { squaresArgument } from './parts/squares.ts';
import {
  badPresentation,
  controlStyles,
  guardBoards,
  PRESENTATION_ATTRIBUTES,
} from './presentation.ts';
import { Runner } from './runner.ts';
import { followTheme } from './theme.ts';
import tokens from './tokens.css';
import { whenSeen } from './visibility.ts';

const DEFAULT_SIZE = 8;
const DEFAULT_MODE = 'board';
const PROBLEM_PROPERTIES = ['n', 'givenSquares', 'blockedSquares'];
const ROOMS = MODE_RECORDS.map(({ room }) => room ?? '').join('');

/** Fifty elements in one mode share its style sheets. */
const sheets = new Map<string, CSSResult>();

function sheetOf(text: string): CSSResult {
  if (!sheets.has(text)) sheets.set(text, unsafeCSS(text));
  return sheets.get(text) as CSSResult;
}

/** `<n-queens>`: a frame, a theme and a language, around a mode that does the rest. */
export class NQueensElement extends LitElement implements ModeHost {
  static override styles = [tokens, frameStyles, ROOMS, controlStyles].map(unsafeCSS);
  static override properties = {
    n: { converter: (value: string | null) => value ?? DEFAULT_SIZE },
    mode: { converter: (value: string | null) => value ?? DEFAULT_MODE },
    language: { attribute: 'lang' },
    givenSquares: { attribute: 'queens' },
    blockedSquares: { attribute: 'blocked' },
    position: {},
  };

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit finalizes the class that is asked.
    return [...super.observedAttributes, ...ALL_OPTIONS, ...PRESENTATION_ATTRIBUTES];
  }

  declare n: number | string;
  declare mode: string;
  /** A board or a problem in any notation. Once read, it sets `n`, `queens` and `blocked`. */
  declare position: string | null;
  declare private language: string | null;
  declare private givenSquares: string | null;
  declare private blockedSquares: string | null;
  translator = new Translator('en');
  /** Where `check` takes dropped and pasted files. Set it before the element loads. */
  dropZone: Node = this;
  /** @internal */
  firstSolution: ModeHost['firstSolution'];
  /** @internal */
  linkTo: ModeHost['linkTo'];

  readonly #reading = new LatestRequest(() => this.requestUpdate());
  #runner: Runner | undefined;
  #wanted = false;
  #unread = false;
  #retried = false;
  #optionsChanged = false;
  #hostTheme = '';
  #announced: unknown;
  #disconnections: (() => void)[] = [];

  constructor() {
    super();
    this.n = DEFAULT_SIZE;
    this.mode = DEFAULT_MODE;
  }

  get problem(): ModeHost['problem'] {
    return {
      n: sizeArgument(this.n),
      queens: squaresArgument(this.givenSquares),
      blocked: squaresArgument(this.blockedSquares),
    };
  }

  /** The queens on show. */
  get queens(): Square[] {
    return this.#runner?.mode?.queens.map(([row, column]) => [row, column]) ?? [];
  }

  /** Gives queens, as the attribute does. React sets an attribute through the property of its name. */
  set queens(given: Square[] | string | null | undefined) {
    this.#setAttributes({ queens: Array.isArray(given) ? given.join(' ') : (given ?? null) });
  }

  /**
   * Resolves when the answer to the present attributes is drawn: a board, or why there is none.
   * Asking for it loads an element that is still out of sight.
   */
  get ready(): Promise<void> {
    this.#want();
    return this.#settle();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    const option = ALL_OPTIONS.find((option) => option === name);
    if (!option) this.requestUpdate();
    else if (this.#runner?.mode?.optionChanged) this.#runner.mode.optionChanged(option);
    else if (value !== old) {
      this.#optionsChanged = true;
      this.requestUpdate();
    }
  }

  change(attributes: Attributes, transient = false): void {
    this.#setAttributes(attributes);
    const detail: Change = { attributes, transient };
    this.dispatchEvent(new CustomEvent('change', { detail, bubbles: true }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const paint = (theme: string) => {
      this.#hostTheme = theme;
      this.requestUpdate();
    };
    this.#disconnections = [followTheme(this, paint), whenSeen(this, () => this.#want())];
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const undo of this.#disconnections.splice(0)) undo();
    this.#unread ||= this.#reading.busy;
    if (this.#reading.busy) this.#reading.reset();
    this.#closeMode();
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    containKeys(root);
    guardBoards(root, this);
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const coordinates =
      COORDINATES.find((name) => name === this.getAttribute('coordinates')) ?? '0';
    if (
      changed.has('language') ||
      !this.hasUpdated ||
      coordinates !== this.translator.coordinates
    ) {
      const inherited = this.closest('[lang]')?.getAttribute('lang');
      const language = this.language || inherited || navigator.language;
      this.translator = new Translator(language, coordinates);
    }
    if (changed.has('mode')) this.#closeMode();
    this.#unread ||= changed.has('position');
    this.#wanted ||= this.getAttribute('loading') === 'eager';
    if (!this.isConnected || !this.#wanted) return;

    if (this.#unread) this.#readPosition();
    if (this.#runner) {
      const asked = this.#optionsChanged || PROBLEM_PROPERTIES.some((name) => changed.has(name));
      if (asked) this.#runner.mode?.load();
    } else if (!this.#reading.busy) this.#startMode();
    this.#optionsChanged = false;
  }

  protected override updated(): void {
    // Not in the template, since a strict content security policy forbids `style` attributes.
    const rows = modeNamed(this.mode)?.rows?.(this);
    const frame = this.renderRoot.querySelector<HTMLElement>('.frame');
    if (rows) frame?.style.setProperty('--rows', String(rows));

    const settled = this.#runner?.mode?.settled;
    if (settled === this.#announced) return;
    this.#announced = settled;
    settled?.then(async () => {
      await this.updateComplete;
      if (settled === this.#runner?.mode?.settled)
        this.dispatchEvent(new Event('ready', { bubbles: true }));
    });
  }

  protected override render() {
    const layout = modeNamed(this.mode)?.layout ?? 'board-only';
    const chosen = this.getAttribute('theme');
    const theme = chosen === 'light' || chosen === 'dark' ? chosen : this.#hostTheme;
    // Against a host of the other theme, the text needs a ground of its own.
    const ground = this.#hostTheme && theme !== this.#hostTheme ? 'grounded' : '';
    const mode = this.#runner?.mode;
    const fault = this.#fault();
    const alert = fault ? html`<p class="error" role="alert" part="error">${fault}</p>` : nothing;
    return html`<div class="theme ${theme} ${ground}" lang=${this.translator.language}>
      ${mode ? alert : nothing}
      <div class="frame ${layout}" data-mode=${this.mode} part="frame">
        ${mode?.render() ?? this.#emptyStage(alert)}
      </div>
      ${this.#runner?.failed ? html`<slot></slot>` : nothing}
    </div>`;
  }

  /** What holds a mode's place until it has started. */
  #emptyStage(alert: unknown) {
    const notice = this.#runner?.failed ? html`<div>${alert}${this.#retryButton()}</div>` : alert;
    return html`<div class="stage"><slot name="poster"></slot><div class="notice">${notice}</div></div>`;
  }

  /** Older browsers remember a script that failed until the page is loaded again. */
  #retryButton() {
    const retry = () => {
      this.#retried = true;
      this.#closeMode();
      this.requestUpdate();
    };
    const say = this.translator.speaker(shellMessages);
    return html`<button class="recover" type="button" @click=${retry}>${say('retry')}</button>
      ${this.#retried ? html`<button class="recover" type="button" @click=${() => location.reload()}>${say('reload')}</button>` : nothing}`;
  }

  #fault(): string | undefined {
    const say = this.translator.speaker(shellMessages);
    if (!modeNamed(this.mode)) {
      return say('unknownMode', { mode: this.mode, modes: Object.keys(MODES).join(', ') });
    }
    if (this.#runner?.failed) return say('loadFailed');
    if (this.#reading.state === 'failed') {
      return say('badPosition', { reason: this.translator.explain(this.#reading.error) });
    }
    const bad = badPresentation(this);
    return bad && say('badAttribute', bad);
  }

  #want(): void {
    if (!this.#wanted) this.requestUpdate();
    this.#wanted = true;
  }

  #setAttributes(attributes: Attributes): void {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) this.removeAttribute(name);
      else this.setAttribute(name, value);
    }
  }

  #readPosition(): void {
    this.#unread = false;
    const text = this.position;
    if (typeof text !== 'string') {
      this.#reading.reset();
      return;
    }
    this.#reading.ask(
      async (signal) => (await import('./position.ts')).readPosition(text, signal),
      (attributes) => this.#setAttributes(attributes),
    );
  }

  #startMode(): void {
    const record = modeNamed(this.mode);
    if (!record) return;
    warmUp();
    this.#runner = new Runner(record, this, (styles) =>
      adoptStyles(this.renderRoot as ShadowRoot, [
        ...NQueensElement.styles,
        ...styles.map(sheetOf),
      ]),
    );
  }

  #closeMode(): void {
    this.#runner?.close();
    this.#runner = undefined;
  }

  async #settle(): Promise<void> {
    // Attributes may change during any of these waits, and then there is more to wait for.
    const waits = () => [this.#reading.settled, this.#runner?.started, this.#runner?.mode?.settled];
    await this.updateComplete;
    for (;;) {
      const before = waits();
      await Promise.all(before);
      await this.updateComplete;
      if (waits().every((wait, i) => wait === before[i])) return;
    }
  }
}
