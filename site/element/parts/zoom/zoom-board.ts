import { html, LitElement, unsafeCSS } from 'lit';
import type { Square } from '../../board/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { iconButton } from '../icon-button.ts';
import partStyles from '../parts.css';
import type { Picture } from '../picture.ts';
import { squareName } from '../square-name.ts';
import { holds } from '../squares.ts';
import { typedNumber } from '../whole-number.ts';
import { Camera, type Spot } from './camera.ts';
import { Gestures } from './gestures.ts';
import { zoomMessages } from './messages.ts';
import { LEAST_SQUARE, paintBoard, paintCoordinates, paletteAt } from './paint.ts';
import zoomStyles from './zoom.css';

/** The width of a square, in pixels, from which a click means that square and not a closer look. */
const LEAST_CLICKED_SQUARE = 16;

/** A board of any size, on a canvas that pans and zooms down to single squares. It fills a `.stage`. */
class ZoomBoard extends LitElement {
  static override styles = [unsafeCSS(partStyles), unsafeCSS(zoomStyles)];
  static override properties = {
    picture: { attribute: false },
    translator: { attribute: false },
    activate: { attribute: false },
  };

  declare picture: Picture;
  declare translator: Translator;
  /** If set, hears of each square that is clicked or entered. */
  declare activate: ((square: Square, event: MouseEvent | KeyboardEvent) => void) | undefined;

  #camera = new Camera(1);
  #side = 0;
  #sampled = false;
  #badRow: string | undefined;
  #hovered: Spot | undefined;
  #lastClickZoomed = false;
  #frame = 0;
  readonly #printing = matchMedia('print');
  readonly #resizes = new ResizeObserver(() => this.#moved());
  readonly #gestures = new Gestures({
    camera: () => this.#camera,
    moved: () => this.#moved(),
    hover: (spot) => {
      this.#hovered = spot;
      if (this.#showsSquares) this.requestUpdate();
    },
    press: (event, spot) => this.#press(event, spot),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
    this.#printing.addEventListener('change', this.#repaint);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#printing.removeEventListener('change', this.#repaint);
  }

  protected override willUpdate(): void {
    const { n } = this.picture.problem;
    if (n !== this.#camera.size) this.#camera = new Camera(n);
  }

  protected override render() {
    const say = this.translator.speaker(zoomMessages);
    const { down, move, up, click, leave, wheel, key } = this.#gestures;
    const { size, whole, closest } = this.#camera;
    const zoom = (factor: number) => () => {
      this.#camera.magnify(factor);
      this.#moved();
    };
    const clickEffect = this.#clickActivates ? 'activates' : closest ? '' : 'zooms';
    return html`<div class="sheet">
        <canvas aria-hidden="true" @transitionend=${this.#repaint}></canvas>
        <div
          class="view ${clickEffect} ${whole ? '' : 'zoomed'}"
          role="application"
          tabindex="0"
          aria-label=${say('board', { size })}
          @pointerdown=${down}
          @pointermove=${move}
          @pointerup=${up}
          @pointercancel=${up}
          @pointerleave=${leave}
          @click=${click}
          @wheel=${wheel}
          @keydown=${key}
          @focus=${this.#moved}
          @blur=${this.#moved}
        ></div>
      </div>
      <div class="bar">
        <p class="readout" role="status">${this.#readout()}</p>
        <div class="tools">
          <input
            inputmode="numeric"
            enterkeyhint="go"
            autocomplete="off"
            aria-label=${say('findRow')}
            title=${say('findRow')}
            placeholder=${say('row')}
            @keydown=${this.#onRowKey}
            @change=${this.#findRow}
          />
          ${iconButton('plus', say('zoomIn'), zoom(4), !closest)}
          ${iconButton('minus', say('zoomOut'), zoom(1 / 4), !whole)}
          ${iconButton('fit', say('whole'), zoom(0), !whole)}
        </div>
      </div>`;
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

  get #clickActivates(): boolean {
    return this.activate !== undefined && this.#side / this.#camera.span >= LEAST_CLICKED_SQUARE;
  }

  /** The square to outline: the one that a click would activate, or else the keyboard's. */
  get #aim(): Square | undefined {
    const camera = this.#camera;
    if (this.#hovered && this.#clickActivates) return camera.squareAt(this.#hovered);
    return !camera.whole || this.matches(':focus-within') ? camera.cursor : undefined;
  }

  #readout(): string {
    const say = this.translator.speaker(zoomMessages);
    const { size, span } = this.#camera;
    if (this.#badRow !== undefined) {
      const first = this.translator.coordinates === '0' ? 0 : 1;
      return say('badRow', { value: this.#badRow, first, last: first + size - 1 });
    }
    const square = this.#showsSquares && this.#aim;
    if (!square) return say(this.#sampled ? 'sampled' : 'across', { span: Math.round(span) });
    const { problem, columns } = this.picture;
    let contents = columns?.[square[0]] === square[1] ? 'queen' : 'nothing';
    if (holds(problem.queens, square)) contents = 'given';
    if (holds(problem.blocked, square)) contents = 'blocked';
    return say('square', { ...squareName(square, size, this.translator), holds: contents });
  }

  #paint(): void {
    const canvas = this.renderRoot.querySelector('canvas');
    const context = canvas?.getContext('2d');
    const side = this.renderRoot.querySelector('.view')?.clientWidth;
    if (!canvas || !context || !side) return;
    const gutter = canvas.clientWidth - side;
    canvas.width = canvas.height = Math.round(canvas.clientWidth * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(gutter, 0);
    const camera = this.#camera;
    const surface = { context, side, camera, palette: paletteAt(canvas) };
    const sampled = paintBoard(surface, this.picture, this.#aim);
    paintCoordinates(surface, gutter, this.translator);
    if (sampled !== this.#sampled || side !== this.#side) this.requestUpdate();
    [this.#sampled, this.#side] = [sampled, side];
  }

  readonly #repaint = (): void => this.#paint();

  readonly #moved = (): void => {
    this.#badRow = this.#hovered = undefined;
    this.requestUpdate();
  };

  /** From too far away to mean one square, a press comes closer. */
  #press(event: MouseEvent | KeyboardEvent, spot?: Spot): void {
    const camera = this.#camera;
    // A double click under the zoom cursor zooms, though its first half made the squares large.
    const stillZooming = event.detail > 1 && this.#lastClickZoomed;
    const meansSquare = spot ? this.#clickActivates && !stillZooming : this.#showsSquares;
    this.#lastClickZoomed = !meansSquare;
    if (meansSquare && this.activate)
      this.activate(spot ? camera.squareAt(spot) : camera.cursor, event);
    else if (!this.#clickActivates) camera.magnify(4, spot);
    this.#moved();
    this.#hovered = spot;
  }

  readonly #onRowKey = (event: KeyboardEvent): void => {
    // The element around this one cannot see that the key goes to a text field.
    if (event.key !== 'Tab' && event.key !== 'Escape') event.stopPropagation();
    if (event.key === 'Enter') this.#findRow(event);
  };

  readonly #findRow = (event: Event): void => {
    const { value } = event.target as HTMLInputElement;
    const { size, cursor } = this.#camera;
    const number = Number(typedNumber(value, this.translator.language));
    const row = this.translator.numbering(size).rowNumbered(number);
    this.#moved();
    if (row >= 0 && row < size)
      this.#camera.closeIn([row, this.picture.columns?.[row] ?? cursor[1]]);
    else if (value) this.#badRow = value;
  };
}

if (!customElements.get('nq-zoom-board')) customElements.define('nq-zoom-board', ZoomBoard);
