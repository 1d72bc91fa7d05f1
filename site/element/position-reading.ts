import { LatestRequest } from './parts/latest-request.ts';
import type { Position } from './position.ts';

/** Keeps an element's `position` read. The reader's code loads only for an element that has one. */
export class PositionReading {
  readonly request: LatestRequest;
  /** What the text says, for as long as the board on show may stem from it. */
  found: Position | undefined;

  readonly #apply: (position: Position) => void;
  #unread = false;
  #size: string | null = null;

  constructor(changed: () => void, apply: (position: Position) => void) {
    this.request = new LatestRequest(changed);
    this.#apply = apply;
  }

  /** Has the next `follow` read the text afresh. */
  outdate(): void {
    this.#unread = true;
    this.forget();
  }

  forget(): void {
    this.found = undefined;
  }

  /** Gives up a reading that is under way, until the next `follow`. */
  suspend(): void {
    if (!this.request.busy) return;
    this.#unread = true;
    this.request.reset();
  }

  /** Reads a new text. For a new size it reads the text again, in case that has no size of its own. */
  follow(text: string | null, size: string | null): void {
    const resized = size !== this.#size && size !== null && (this.found || this.request.busy);
    this.#size = size;
    if (!this.#unread && !resized) return;
    this.#unread = false;
    if (typeof text !== 'string') {
      this.request.reset();
      return;
    }
    this.request.ask(
      async (signal) => (await import('./position.ts')).readPosition(text, size, signal),
      (position) => {
        const isNew =
          !this.found || (position.n !== this.found.n && Number(position.n) === Number(size));
        this.found = position;
        if (isNew) this.#apply(position);
      },
    );
  }
}
