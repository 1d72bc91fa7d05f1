import { adoptStyles, html, LitElement, nothing, type PropertyValues, unsafeCSS } from 'lit';
import { warmUp } from '../lib/pool.ts';
import type { Square } from './board/view.ts';
import frameStyles from './frame.css';
import { Translator } from './i18n/translator.ts';
import { containKeys } from './keys.ts';
import { shellMessages } from './messages.ts';
import { type Attributes, type Change, MODE_OPTIONS, type Mode, type ModeHost } from './mode.ts';
import { MODES } from './modes/index.ts';
import { sizeArgument } from './parts/size.ts';
import { squaresArgument } from './parts/squares.ts';
import tokens from './tokens.css';

const DEFAULT_SIZE = 8;
const DEFAULT_MODE = 'board';
const PROBLEM_PROPERTIES = ['n', 'givenSquares', 'blockedSquares'];
const OPTIONS = [...new Set(Object.values(MODE_OPTIONS).flat())];

/** `<n-queens n queens blocked mode lang>`: a frame and a language, around a mode that does the rest. */
export class NQueensElement extends LitElement implements ModeHost {
  static override styles = [unsafeCSS(tokens), unsafeCSS(frameStyles)];
  static override properties = {
    n: { converter: (value: string | null) => value ?? DEFAULT_SIZE },
    mode: { converter: (value: string | null) => value ?? DEFAULT_MODE },
    language: { attribute: 'lang' },
    givenSquares: { attribute: 'queens' },
    blockedSquares: { attribute: 'blocked' },
  };

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit finalizes the class that is asked.
    return [...super.observedAttributes, ...OPTIONS];
  }

  declare n: number | string;
  declare mode: string;
  declare private language: string | null;
  declare private givenSquares: string | null;
  declare private blockedSquares: string | null;
  translator = new Translator('en');

  #running: Mode | undefined;
  #starting: Promise<void> | undefined;
  #loadFailed = false;
  #optionsChanged = false;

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
    return this.#running?.queens.map(([row, column]) => [row, column]) ?? [];
  }

  /** Resolves when the answer to the present attributes is drawn: a board, or why there is none. */
  get ready(): Promise<void> {
    return this.#settle();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    const option = OPTIONS.find((option) => option === name);
    if (!option) return;
    if (this.#running?.optionChanged) this.#running.optionChanged(option);
    else if (value !== old) {
      this.#optionsChanged = true;
      this.requestUpdate();
    }
  }

  change(attributes: Attributes, transient = false): void {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) this.removeAttribute(name);
      else this.setAttribute(name, value);
    }
    const detail: Change = { attributes, transient };
    this.dispatchEvent(new CustomEvent('change', { detail, bubbles: true }));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#closeMode();
  }

  protected override createRenderRoot() {
    const root = super.createRenderRoot();
    containKeys(root);
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('language') || !this.hasUpdated) {
      const inherited = this.closest('[lang]')?.getAttribute('lang');
      this.translator = new Translator(this.language || inherited || navigator.language);
    }
    if (changed.has('mode')) this.#closeMode();
    if (!this.isConnected) return;
    if (!this.#starting) this.#startMode();
    else if (this.#optionsChanged || PROBLEM_PROPERTIES.some((name) => changed.has(name))) {
      this.#running?.load();
    }
    this.#optionsChanged = false;
  }

  protected override render() {
    const layout = MODES.get(this.mode)?.layout ?? 'board-only';
    return html`<div class="frame ${layout}" lang=${this.translator.language}>
      ${this.#running?.render() ?? html`<div class="stage">${this.#failure()}</div>`}
    </div>`;
  }

  #failure() {
    const known = MODES.has(this.mode);
    if (known && !this.#loadFailed) return nothing;
    const say = this.translator.speaker(shellMessages);
    const modes = [...MODES.keys()].join(', ');
    const text = known ? say('loadFailed') : say('unknownMode', { mode: this.mode, modes });
    return html`<div class="notice"><p class="error" role="alert">${text}</p></div>`;
  }

  #startMode(): void {
    const entry = MODES.get(this.mode);
    if (!entry) return;
    warmUp();
    const starting = entry.load().then(
      ({ styles, start }) => {
        if (this.#starting !== starting) return;
        const sheets = [...NQueensElement.styles, ...styles.map(unsafeCSS)];
        adoptStyles(this.renderRoot as ShadowRoot, sheets);
        this.#running = start(this);
        this.#running.load();
        this.requestUpdate();
      },
      () => {
        if (this.#starting !== starting) return;
        this.#loadFailed = true;
        this.requestUpdate();
      },
    );
    this.#starting = starting;
  }

  #closeMode(): void {
    this.#running?.close();
    this.#running = undefined;
    this.#starting = undefined;
    this.#loadFailed = false;
  }

  async #settle(): Promise<void> {
    await this.updateComplete;
    // Attributes may change during any of these waits, and then there is more to wait for.
    for (;;) {
      const starting = this.#starting;
      await starting;
      const settled = this.#running?.settled;
      await settled;
      await this.updateComplete;
      if (starting === this.#starting && settled === this.#running?.settled) return;
    }
  }
}
