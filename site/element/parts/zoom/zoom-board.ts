import { html, LitElement, unsafeCSS } from 'lit';
import type { Square } from '../../board/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { iconButton } from '../icon-button.ts';
import partStyles from '../parts.css';
import type { Picture } from '../picture.ts';
import { wholeNumber } from '../whole-number.ts';
import { Camera, type Spot } from './camera.ts';
import { Gestures } from './gestures.ts';
import { zoomMessages } from './messages.ts';
import { LEAST_SQUARE, paintBoard, paintCoordinates, paletteAt } from './paint.ts';
import zoomStyles from './zoom.css';

/** A board of any size, on a canvas that pans and zooms down to single squares. It fills a `.stage`. */
class ZoomBoard extends LitElement {
  static override styles = [unsafeCSS(partStyles), unsafeCSS(zoomStyles)];
  static override properties = { picture: { attribute: false }, translator: { attribute: false } };

  declare picture: Picture;
  declare translator: Translator;
  /** If set, hears of each square that is clicked or entered. */
  declare activate: ((square: Square, event: MouseEvent | KeyboardEvent) => void) | undefined;

  #camera = new Camera(1);
  #side = 0;
  #sampled = false;
  #badRow: string | undefined;
  #frame = 0;
  readonly #darkness = matchMedia('(prefers-color-scheme: dark)');
  readonly #resizes = new ResizeObserver(() => this.#moved());
  readonly #gestures = new Gestures({
    camera: () => this.#camera,
    moved: () => this.#moved(),
    press: (event, spot) => this.#press(event, spot),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    this.#darkness.addEventListener('change', this.#moved);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#darkness.removeEventListener('change', this.#moved);
  }

  protected override willUpdate(): void {
    const { n } = this.picture.problem;
    if (n !== this.#camera.size) this.#camera = new Camera(n);
  }

  protected override render() {
    const say = this.translator.speaker(zoomMessages);
    const { down, move, up, wheel, key } = this.#gestures;
    const { size, whole } = this.#camera;
    const zoom = (factor: number) => () => {
      this.#camera.magnify(factor);
      this.#moved();
    };
    return html`<canvas aria-hidden="true"></canvas>
      <div
        class=${whole ? 'view' : 'view zoomed'}
        role="application"
        tabindex="0"
        aria-label=${say('board', { size })}
        @pointerdown=${down}
        @pointermove=${move}
        @pointerup=${up}
        @pointercancel=${up}
        @wheel=${wheel}
        @keydown=${key}
      ></div>
      <div class="tools">
        <input
          inputmode="numeric"
          enterkeyhint="go"
          aria-label=${say('findRow')}
          title=${say('findRow')}
          placeholder=${say('row')}
          @keydown=${this.#onRowKey}
          @change=${this.#findRow}
        />
        ${iconButton('plus', say('zoomIn'), zoom(4))}
        ${iconButton('minus', say('zoomOut'), zoom(1 / 4), !whole)}
        ${iconButton('fit', say('whole'), zoom(0), !whole)}
      </div>
      <p class="readout" role="status">${this.#readout()}</p>`;
  }

  protected override updated(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.isConnected) this.#paint();
    });
  }

  get #showsSquares(): boolean {
    return this.#side / this.#camera.span >= LEAST_SQUARE;
  }

  #readout(): string {
    const say = this.translator.speaker(zoomMessages);
    const { size, span, cursor, whole } = this.#camera;
    if (this.#badRow !== undefined) return say('badRow', { value: this.#badRow, last: size - 1 });
    if (!this.#showsSquares || (whole && !this.matches(':focus-within'))) {
      return say(this.#sampled ? 'sampled' : 'across', { span: Math.round(span) });
    }
    const [row, column] = cursor;
    const { problem, columns } = this.picture;
    const among = (squares: Square[]) => squares.some(([r, c]) => r === row && c === column);
    let holds = columns?.[row] === column ? 'queen' : 'nothing';
    if (among(problem.queens)) holds = 'given';
    if (among(problem.blocked)) holds = 'blocked';
    return say('square', { row, column, holds });
  }

  #paint(): void {
    const canvas = this.renderRoot.querySelector('canvas');
    const context = canvas?.getContext('2d');
    const side = this.renderRoot.querySelector('.view')?.clientWidth;
    if (!canvas || !context || !side) return;
    const gutter = this.clientWidth - side;
    canvas.width = canvas.height = Math.round(this.clientWidth * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(gutter, 0);
    const camera = this.#camera;
    const easel = { context, side, camera, palette: paletteAt(canvas) };
    const aiming = !camera.whole || this.matches(':focus-within');
    const sampled = paintBoard(easel, this.picture, aiming ? camera.cursor : undefined);
    paintCoordinates(easel, gutter, this.translator.language);
    if (sampled !== this.#sampled || side !== this.#side) this.requestUpdate();
    [this.#sampled, this.#side] = [sampled, side];
  }

  readonly #moved = (): void => {
    this.#badRow = undefined;
    this.requestUpdate();
  };

  /** From too far away to mean one square, a press comes closer. */
  #press(event: MouseEvent | KeyboardEvent, spot?: Spot): void {
    const camera = this.#camera;
    if (this.#showsSquares && this.activate) {
      this.activate(spot ? camera.squareAt(spot) : camera.cursor, event);
    } else camera.magnify(4, spot);
    this.#moved();
  }

  readonly #onRowKey = (event: KeyboardEvent): void => {
    // The element around this one cannot see that the key goes to a text field.
    if (event.key !== 'Tab' && event.key !== 'Escape') event.stopPropagation();
    if (event.key === 'Enter') this.#findRow(event);
  };

  readonly #findRow = (event: Event): void => {
    const { value } = event.target as HTMLInputElement;
    const row = Number(wholeNumber(value));
    const { size, cursor } = this.#camera;
    this.#moved();
    if (row < size) this.#camera.closeIn([row, this.picture.columns?.[row] ?? cursor[1]]);
    else if (value) this.#badRow = value;
  };
}

if (!customElements.get('nq-zoom-board')) customElements.define('nq-zoom-board', ZoomBoard);
