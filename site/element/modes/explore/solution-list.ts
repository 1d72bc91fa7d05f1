import { solutions } from '../../../lib/index.ts';
import type { FullProblem } from '../../parts/picture.ts';

/** A rank this far ahead of the search is reached sooner by reading on than by starting anew. */
const REACH = 300n;
/** Someone who pages back will do so again, so a new search starts this much earlier. */
const RUN_UP = 150n;
const MOST_KEPT = 4000;

interface Cursor {
  readonly source: AsyncIterator<number[]>;
  readonly abort: AbortController;
  next: bigint;
  reading?: Promise<void> | undefined;
}

/** The solutions of one problem by rank, searched for as they are wanted and kept for a while. */
export class SolutionList {
  /** How many there are in all, once the search has run out of them. */
  total: bigint | undefined;

  readonly #problem: FullProblem;
  readonly #distinct: boolean;
  readonly #found = new Map<bigint, number[]>();
  #cursor: Cursor | undefined;
  /** A rank that is known to lie past the end. */
  #beyond: bigint | undefined;
  #turn = 0;

  constructor(problem: FullProblem, distinct: boolean) {
    this.#problem = problem;
    this.#distinct = distinct;
  }

  known(rank: bigint): number[] | undefined {
    return this.#found.get(rank);
  }

  /** The solution of this 0-based rank, or null if there are not so many. A later call ends this one. */
  async at(rank: bigint): Promise<number[] | null> {
    const ahead = rank - (this.#cursor?.next ?? rank);
    if (ahead > REACH || ahead < -REACH || (ahead < 0n && !this.#found.has(rank))) this.rest();
    const turn = ++this.#turn;
    while (!this.#found.has(rank) && (this.#beyond === undefined || rank < this.#beyond)) {
      if (turn !== this.#turn) throw new DOMException('overtaken', 'AbortError');
      const early = rank > RUN_UP ? rank - RUN_UP : 0n;
      this.#cursor ??= this.#open(ahead < 0n ? early : rank);
      this.#cursor.reading ??= this.#read(this.#cursor);
      await this.#cursor.reading;
    }
    return this.#found.get(rank) ?? null;
  }

  /** Stops searching. What was found stays. */
  rest(): void {
    this.#turn++;
    this.#cursor?.abort.abort();
    this.#cursor = undefined;
  }

  #open(from: bigint): Cursor {
    const abort = new AbortController();
    const options = { from, distinct: this.#distinct, signal: abort.signal };
    return { source: solutions(this.#problem, options), abort, next: from };
  }

  async #read(cursor: Cursor): Promise<void> {
    const step = await cursor.source.next().catch((error: unknown) => {
      // A broken search would next read as a finished one.
      if (this.#cursor === cursor) this.#cursor = undefined;
      throw error;
    });
    cursor.abort.signal.throwIfAborted();
    cursor.reading = undefined;
    if (step.done) {
      this.#beyond = cursor.next;
      const follows = cursor.next === 0n || this.#found.has(cursor.next - 1n);
      if (follows) this.total = cursor.next;
      return;
    }
    this.#found.delete(cursor.next);
    this.#found.set(cursor.next++, step.value);
    if (this.#found.size > MOST_KEPT) this.#found.delete(this.#found.keys().next().value ?? 0n);
  }
}
