import { solutions } from '../../../lib/index.ts';

/** The solutions of one size, searched for as they are wanted and kept for paging back. */
export class Listing {
  readonly size: number;
  readonly #abort = new AbortController();
  readonly #source: AsyncIterator<number[]>;
  readonly #found: number[][] = [];
  #exhausted = false;
  #fetching: Promise<void> | undefined;

  constructor(size: number) {
    this.size = size;
    this.#source = solutions(size, { signal: this.#abort.signal })[Symbol.asyncIterator]();
  }

  /** How many there are in all, once the search has run out of them. */
  get total(): number | undefined {
    return this.#exhausted ? this.#found.length : undefined;
  }

  /** The solution of this 0-based rank, or null if there are not so many. */
  async at(rank: number): Promise<number[] | null> {
    while (rank >= this.#found.length && !this.#exhausted) {
      this.#fetching ??= this.#fetch();
      await this.#fetching;
    }
    return this.#found[rank] ?? null;
  }

  close(): void {
    this.#abort.abort();
  }

  // A failed fetch stays in place, so that a broken search never reads as a finished one.
  async #fetch(): Promise<void> {
    const step = await this.#source.next();
    if (step.done) this.#exhausted = true;
    else this.#found.push(step.value);
    this.#fetching = undefined;
  }
}
