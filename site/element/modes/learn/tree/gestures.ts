import type { Camera } from './camera.ts';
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
  moved(): void;
  /** Points are the pane's. */
  hover(point: Point | undefined): void;
  click(point: Point): void;
}

function pointOf(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns drags, pinches, the wheel and keys into moves of a camera. */
export class Gestures {
  readonly #camera: Camera;
  readonly #listener: GestureListener;
  readonly #pressed = new Map<number, Point>();
  #dragged = false;

  constructor(camera: Camera, listener: GestureListener) {
    this.#camera = camera;
    this.#listener = listener;
  }

  readonly down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#pressed.set(event.pointerId, pointOf(event));
    this.#dragged = this.#pressed.size > 1;
  };

  readonly move = (event: PointerEvent): void => {
    const now = pointOf(event);
    const was = this.#pressed.get(event.pointerId);
    if (!was) this.#listener.hover(now);
    if (!was || (!this.#dragged && distance(was, now) < CLICK_SLACK)) return;
    this.#dragged = true;
    this.#pressed.set(event.pointerId, now);
    const other = [...this.#pressed.values()].find((point) => point !== now);
    if (other) this.#camera.magnify(distance(now, other) / (distance(was, other) || 1), other);
    else this.#camera.pan(now.x - was.x, now.y - was.y);
    this.#listener.moved();
  };

  readonly up = (event: PointerEvent): void => {
    if (this.#pressed.delete(event.pointerId) && !this.#dragged)
      this.#listener.click(pointOf(event));
  };

  readonly leave = (event: PointerEvent): void => {
    this.#pressed.delete(event.pointerId);
    this.#listener.hover(undefined);
  };

  /** A plain wheel scrolls the page. A touchpad's pinch arrives as a wheel with Ctrl. */
  readonly wheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.#camera.magnify(
      Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100),
      pointOf(event),
    );
    this.#listener.moved();
  };

  readonly key = (event: KeyboardEvent): void => {
    const pan = event.shiftKey && PAN_KEYS[event.key];
    if (!pan) return;
    event.preventDefault();
    this.#camera.pan(...pan);
    this.#listener.moved();
  };
}
