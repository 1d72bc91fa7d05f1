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
import { emptyStage, faultNotice, retryButtons } from './empty-stage.ts';
import frameStyles from './frame.css';
import { Translator } from './i18n/translator.ts';
import { containKeys } from './keys.ts';
import { shellMessages } from './messages.ts';
import { misfits } from './misfits.ts';
import { type Attributes, type Change, type ModeHost, PROBLEM_ATTRIBUTES } from './mode.ts';
import { ALL_OPTIONS, MODE_RECORDS, MODES, modeNamed } from './modes/index.ts';
import outlineStyles from './outline.css';
import { sizeArgument } from './parts/size.ts';
import { squaresArgument } from './parts/squares.ts';
import { PositionReading } from './position-reading.ts';
import { controlStyles, guardBoards, offers, PRESENTATION_ATTRIBUTES } from './presentation.ts';
import printStyles from './print.css';
import { drawForPrint, drawOthers } from './printing.ts';
import { Runner } from './runner.ts';
import { followTheme } from './theme.ts';
import tokens from './tokens.css';
import { whenSeen } from './visibility.ts';
import { Written } from './written.ts';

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
  static override styles = [
    tokens,
    frameStyles,
    outlineStyles,
    ROOMS,
    controlStyles,
    printStyles,
  ].map(unsafeCSS);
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

  readonly #written = new Written();
  readonly #reading = new PositionReading(
    () => this.requestUpdate(),
    (attributes) => this.#setOwn(attributes),
  );
  #n: number | string = DEFAULT_SIZE;
  #runner: Runner | undefined;
  #seen = false;
  #wantedForPrint = false;
  #drawn = false;
  #retried = false;
  #optionsChanged = false;
  #hostTheme = '';
  #announced: unknown;
  #disconnections: (() => void)[] = [];

  constructor() {
    super();
    this.mode = DEFAULT_MODE;
  }

  get n(): number | string {
    return this.#n;
  }

  set n(size: number | string) {
    this.#written.note('n', String(size), String(this.#n));
    this.#n = size;
  }

  /** @internal */
  get seen(): boolean {
    return this.#seen;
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
    this.#written.note(name, value, old);
    this.requestUpdate();
    const option = ALL_OPTIONS.find((option) => option === name);
    if (!option) return;
    if (this.#runner?.mode?.optionChanged) this.#runner.mode.optionChanged(option);
    else this.#optionsChanged ||= value !== old;
  }

  /** @internal */
  written(name: string): string | null {
    return this.#written.get(name);
  }

  /** @internal */
  offers(group: string): boolean {
    return offers(this, group);
  }

  change(attributes: Attributes, transient = false): void {
    this.#setOwn(attributes);
    this.#written.forgetReplaced((name) => !transient || !this.hasAttribute(name));
    if (!transient && PROBLEM_ATTRIBUTES.some((name) => name in attributes)) this.#reading.forget();
    const detail: Change = { attributes, transient };
    this.dispatchEvent(new CustomEvent('change', { detail, bubbles: true }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const paint = (theme: string) => {
      this.#hostTheme = theme;
      this.requestUpdate();
    };
    this.#disconnections = [
      followTheme(this, paint),
      whenSeen(this, () => this.#want()),
      drawForPrint(this, () => this.#drawUnseen()),
    ];
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const undo of this.#disconnections.splice(0)) undo();
    this.#reading.suspend();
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
    if (changed.has('mode')) {
      this.#closeMode();
      this.#written.forgetReplaced();
    }
    if (this.getAttribute('loading') === 'eager') this.#want();
    if (changed.has('position')) this.#reading.outdate();
    if (!this.isConnected || !(this.#seen || this.#wantedForPrint)) return;

    this.#reading.follow(this.position, this.written('n'));
    if (!this.#seen && !modeNamed(this.mode)?.isQuick?.(this)) this.#closeMode();
    else if (this.#runner) {
      const asked = this.#optionsChanged || PROBLEM_PROPERTIES.some((name) => changed.has(name));
      if (asked) this.#runner.mode?.load();
    } else if (!this.#reading.request.busy) this.#startMode();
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
      if (settled === this.#runner?.mode?.settled && !this.#drawn) {
        this.#drawn = true;
        this.requestUpdate();
      }
      await this.updateComplete;
      if (settled !== this.#runner?.mode?.settled) return;
      this.dispatchEvent(new Event('ready', { bubbles: true }));
      drawOthers();
    });
  }

  protected override render() {
    const record = modeNamed(this.mode);
    const bare = this.hasAttribute('controls') && !record?.controls.some((it) => this.offers(it));
    const layout = `${record?.layout ?? 'board-only'} ${bare ? 'bare' : ''}`;
    const chosen = this.getAttribute('theme');
    const theme = chosen === 'light' || chosen === 'dark' ? chosen : this.#hostTheme;
    // Against a host of the other theme, the text needs a ground of its own.
    const ground = this.#hostTheme && theme !== this.#hostTheme ? 'grounded' : '';
    const say = this.translator.speaker(shellMessages);
    const { mode, failed } = this.#runner ?? {};
    const failure = this.#failure();
    const faults = record ? misfits(this, record, this.#reading.found) : [];
    if (mode && failure) faults.unshift(failure);
    const retry = failed ? retryButtons(this.#retry, this.#retried, say) : undefined;
    return html`<span class="colour-probe"></span>
      <div class="theme ${theme} ${ground}" lang=${this.translator.language}>
        <div class="natural-width" data-layout=${layout}></div>
        <div class="outline">
          ${faults.map(faultNotice)}
          ${this.#drawn || failure ? nothing : html`<p class="not-printed">${say('notPrinted')}</p>`}
          <div class="frame ${layout} ${this.#drawn ? 'drawn' : ''}" data-mode=${this.mode} part="frame">
            ${mode?.render() ?? emptyStage(failure, retry)}
          </div>
          ${failed ? html`<slot></slot>` : nothing}
        </div>
      </div>`;
  }

  readonly #retry = (): void => {
    this.#retried = true;
    this.#closeMode();
    this.requestUpdate();
  };

  /** Why there is no mode, or no position for it. */
  #failure(): string | undefined {
    const say = this.translator.speaker(shellMessages);
    if (!modeNamed(this.mode)) {
      return say('unknownMode', { mode: this.mode, modes: Object.keys(MODES).join(', ') });
    }
    if (this.#runner?.failed) return say('loadFailed');
    const { state, error } = this.#reading.request;
    if (state !== 'failed') return undefined;
    return say('badPosition', { reason: this.translator.explain(error) });
  }

  #want(): void {
    if (this.#seen) return;
    this.#seen = true;
    this.#runner?.mode?.cameIntoSight?.();
    this.requestUpdate();
  }

  #drawUnseen(): Promise<void> | undefined {
    if (this.#drawn) return undefined;
    this.#wantedForPrint = true;
    this.requestUpdate();
    return this.#settle();
  }

  #setOwn(attributes: Attributes): void {
    this.#written.exclude(() => this.#setAttributes(attributes));
  }

  #setAttributes(attributes: Attributes): void {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) this.removeAttribute(name);
      else this.setAttribute(name, value);
    }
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
    this.#drawn = false;
  }

  async #settle(): Promise<void> {
    // Attributes may change during any of these waits, and then there is more to wait for.
    const waits = () => [
      this.#reading.request.settled,
      this.#runner?.started,
      this.#runner?.mode?.settled,
    ];
    await this.updateComplete;
    for (;;) {
      const before = waits();
      await Promise.all(before);
      await this.updateComplete;
      if (waits().every((wait, i) => wait === before[i])) return;
    }
  }
}
