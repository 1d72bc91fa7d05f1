import type { Square } from '../../board/view.ts';
import { clamp } from '../clamp.ts';

/** How many squares span the view at the closest zoom. */
const FEWEST_SQUARES = 8;

/** A place in the view, from 0 to 1 each way. */
export type Spot = readonly [x: number, y: number];

/** The part of a board that is in view, measured in squares. */
export class Camera {
  readonly size: number;
  span: number;
  /**
   * The point that the visitor aims at. Near an edge the view stops short of centring it, so that
   * the keyboard still reaches every square.
   */
  #x: number;
  #y: number;

  constructor(size: number) {
    this.size = size;
    this.span = size;
    this.#x = this.#y = size / 2;
  }

  get left(): number {
    return clamp(this.#x - this.span / 2, 0, this.size - this.span);
  }

  get top(): number {
    return clamp(this.#y - this.span / 2, 0, this.size - this.span);
  }

  get whole(): boolean {
    return this.span >= this.size;
  }

  get closest(): boolean {
    return this.span <= FEWEST_SQUARES;
  }

  get cursor(): Square {
    return [Math.floor(this.#y), Math.floor(this.#x)];
  }

  squareAt([x, y]: Spot): Square {
    const line = (at: number) => clamp(Math.floor(at), 0, this.size - 1);
    return [line(this.top + y * this.span), line(this.left + x * this.span)];
  }

  moveCursor(right: number, down: number): void {
    this.#aim(this.#x + right, this.#y + down);
  }

  /** Drags the board by shares of the view. */
  drag(right: number, down: number): void {
    this.#aim(this.left + (0.5 - right) * this.span, this.top + (0.5 - down) * this.span);
  }

  /** Zooms about a spot, which stays where it is, or else about the cursor. */
  magnify(factor: number, about?: Spot): void {
    const { left, top, span } = this;
    this.span = clamp(span / factor, Math.min(FEWEST_SQUARES, this.size), this.size);
    if (!about) return;
    const [x, y] = about;
    this.#aim(left + x * span + (0.5 - x) * this.span, top + y * span + (0.5 - y) * this.span);
  }

  closeIn([row, column]: Square): void {
    this.span = Math.min(FEWEST_SQUARES + 1, this.size);
    this.#aim(column + 0.5, row + 0.5);
  }

  #aim(x: number, y: number): void {
    this.#x = clamp(x, 0.5, this.size - 0.5);
    this.#y = clamp(y, 0.5, this.size - 0.5);
  }
}
