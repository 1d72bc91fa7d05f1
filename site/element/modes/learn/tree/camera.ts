import { clamp } from '../../../parts/clamp.ts';
import { GUTTER } from './drawing.ts';
import type { Layout, Point } from './layout.ts';

const MARGIN = 14;
const [LEAST_ZOOM, MOST_ZOOM] = [0.25, 4];
/** Left to itself, the camera zooms no further out than can be read, nor in than is seemly. */
const [LEAST_OWN_ZOOM, MOST_OWN_ZOOM] = [0.9, 1.35];

/** Which part of the tree is in view: a point of the tree is drawn at `x + zoom × its x`. */
export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  width = 0;
  height = 0;
  /** Whether it keeps the latest step in view, which it does until the visitor moves it. */
  following = true;

  aim({ left, right, bottom, current }: Layout): void {
    if (!this.following) return;
    const across = (this.width - GUTTER - MARGIN) / (right - left);
    const fitting = Math.min(across, (this.height - 2 * MARGIN) / bottom, MOST_OWN_ZOOM);
    this.zoom = Math.max(fitting, LEAST_OWN_ZOOM);
    this.x = this.#frame(
      left,
      right,
      current.x,
      GUTTER + MARGIN / 2,
      this.width - MARGIN / 2,
      this.x,
    );
    this.y = this.#frame(0, bottom, current.y, MARGIN, this.height - MARGIN, this.y);
  }

  pan(byX: number, byY: number): void {
    this.following = false;
    this.x += byX;
    this.y += byY;
  }

  /** Zooms about a point of the pane, which stays where it is. */
  magnify(factor: number, about: Point = { x: (this.width + GUTTER) / 2, y: this.height / 2 }) {
    const fixed = this.toTree(about);
    this.zoom = clamp(this.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
    this.pan(about.x - fixed.x * this.zoom - this.x, about.y - fixed.y * this.zoom - this.y);
  }

  toTree({ x, y }: Point): Point {
    return { x: (x - this.x) / this.zoom, y: (y - this.y) / this.zoom };
  }

  /** Along one axis: centres a tree that fits, and otherwise moves only as far as it must. */
  #frame(low: number, high: number, focus: number, start: number, end: number, was: number) {
    const [from, to, at] = [low * this.zoom, high * this.zoom, focus * this.zoom];
    if (to - from <= end - start) return (start + end - from - to) / 2;
    const lead = (end - start) / 4;
    return clamp(clamp(was, start + lead - at, end - lead - at), end - to, start - from);
  }
}

/** The most times that an overview is stretched: enough to number every queen of n=8 on a phone. */
const MOST_STRETCH = 64;

/** An overview keeps its height. Zooming stretches it sideways, which makes room for numbers. */
export class OverviewCamera {
  /** Of the pane. */
  width = 0;
  #stretch = 1;
  /** The share of the tree that lies left of the view. */
  #start = 0;

  /** Where the whole tree's left edge is drawn, and how wide it is. */
  get span(): { left: number; width: number } {
    const width = Math.max(1, this.width - GUTTER - MARGIN) * this.#stretch;
    return { left: GUTTER - this.#start * width, width };
  }

  reset(): void {
    this.#stretch = 1;
    this.#start = 0;
  }

  pan(byX: number): void {
    this.#start = clamp(this.#start - byX / this.span.width, 0, 1 - 1 / this.#stretch);
  }

  magnify(factor: number, { x }: Pick<Point, 'x'> = { x: (this.width + GUTTER) / 2 }): void {
    const share = (x - this.span.left) / this.span.width;
    this.#stretch = clamp(this.#stretch * factor, 1, MOST_STRETCH);
    this.pan(x - this.span.left - share * this.span.width);
  }
}
