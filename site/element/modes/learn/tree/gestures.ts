import { clamp } from '../../../parts/clamp.ts';
import { Presses } from '../../../parts/presses.ts';
import type { Point } from './layout.ts';

/** A press that travels further than this many pixels is a drag, not a click. */
const CLICK_SLACK = 5;
const KEY_PAN = 60;
const PAN_KEYS: Record<string, [number, number]> = {
  ArrowLeft: [KEY_PAN, 0],
  ArrowRight: [-KEY_PAN, 0],
  ArrowUp: [0, KEY_PAN],
  ArrowDown: [0, -KEY_PAN],
};

export interface GestureListener {
  /** The camera in use. */
  camera(): { pan(byX: number, byY: number): void; magnify(factor: number, about: Point): void };
  moved(): void;
  /** Points are the pane's. */
  hover(point: Point | undefined): void;
  click(point: Point): void;
}

function pointOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** Turns drags, pinches, the wheel and keys into moves of a camera. */
export class Gestures {
  readonly #listener: GestureListener;
  readonly #presses = new Presses(CLICK_SLACK);

  constructor(listener: GestureListener) {
    this.#listener = listener;
  }

  readonly down = (event: PointerEvent): void => {
    const { x, y } = pointOf(event);
    this.#presses.start(event, [x, y]);
  };

  readonly move = (event: PointerEvent): void => {
    const now = pointOf(event);
    if (!this.#presses.has(event)) this.#listener.hover(now);
    const moved = this.#presses.move(event, [now.x, now.y], {
      drag: (right, down) => this.#listener.camera().pan(right, down),
      magnify: (factor, [x, y]) => this.#listener.camera().magnify(factor, { x, y }),
    });
    if (moved) this.#listener.moved();
  };

  readonly up = (event: PointerEvent): void => {
    if (this.#presses.end(event)) this.#listener.click(pointOf(event));
  };

  readonly leave = (event: PointerEvent): void => {
    this.#presses.end(event);
    this.#listener.hover(undefined);
  };

  /** A plain wheel scrolls the page. A touchpad's pinch arrives as a wheel with Ctrl. */
  readonly wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.#listener.camera().magnify(Math.exp(-clamp(event.deltaY, -30, 30) / 100), pointOf(event));
    this.#listener.moved();
  };

  readonly key = (event: KeyboardEvent): void => {
    const pan = event.shiftKey && PAN_KEYS[event.key];
    if (!pan) return;
    event.preventDefault();
    this.#listener.camera().pan(...pan);
    this.#listener.moved();
  };
}
