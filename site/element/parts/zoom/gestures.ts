import { clamp } from '../clamp.ts';
import { Presses } from '../presses.ts';
import type { Camera, Spot } from './camera.ts';

/** A press that travels further than this share of the view is a drag, not a click. */
const CLICK_SLACK = 0.012;
const ARROWS: Record<string, Spot> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_KEYS: Record<string, number> = { '+': 2, '=': 2, '-': 0.5, '0': 0, Home: 0 };
/** In a view of more squares than this, an arrow moves by more than one. */
const MOST_STEPPED_SQUARES = 64;

function spotOf(event: MouseEvent): Spot {
  const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
  return [(event.clientX - left) / width, (event.clientY - top) / width];
}

export interface GestureTarget {
  camera(): Camera;
  moved(): void;
  hover(spot: Spot | undefined): void;
  /** A click has a spot, and a key means the cursor's square. */
  press(event: MouseEvent | KeyboardEvent, spot?: Spot): void;
}

/** Turns drags, pinches, the wheel and keys into moves of a board's camera. */
export class Gestures {
  readonly #target: GestureTarget;
  readonly #presses = new Presses(CLICK_SLACK);
  #clicked = false;

  constructor(target: GestureTarget) {
    this.#target = target;
  }

  readonly down = (event: PointerEvent): void => this.#presses.start(event, spotOf(event));

  readonly move = (event: PointerEvent): void => {
    if (event.pointerType !== 'touch') this.#target.hover(spotOf(event));
    if (this.#presses.move(event, spotOf(event), this.#target.camera())) this.#target.moved();
  };

  readonly up = (event: PointerEvent): void => {
    this.#clicked = this.#presses.end(event);
  };

  /** Only this event tells the second click of a double one. It follows a drag too. */
  readonly click = (event: MouseEvent): void => {
    if (this.#clicked) this.#target.press(event, spotOf(event));
    this.#clicked = false;
  };

  readonly leave = (): void => this.#target.hover(undefined);

  readonly wheel = (event: WheelEvent): void => {
    const camera = this.#target.camera();
    // With nothing further to zoom out to, the wheel scrolls the page.
    if (camera.whole && event.deltaY >= 0 && !event.ctrlKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40);
    camera.magnify(Math.exp(-clamp(pixels, -150, 150) / 200), spotOf(event));
    this.#target.moved();
  };

  readonly key = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const camera = this.#target.camera();
    const [arrow, zoom] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    const step = camera.span > MOST_STEPPED_SQUARES ? camera.span / 8 : 1;
    if (arrow) camera.moveCursor(arrow[0] * step, arrow[1] * step);
    else if (zoom !== undefined) camera.magnify(zoom);
    else if (event.key === 'Enter' || event.key === ' ') this.#target.press(event);
    else return;
    event.preventDefault();
    this.#target.moved();
  };
}
