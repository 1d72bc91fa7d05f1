/** The tasks from `first` up to, but not including, `end`. */
export interface Range {
  first: number;
  end: number;
}

/** Long enough that the two messages around a range cost nothing, short enough for progress. */
const RANGE_MS = 100;
/** Tasks vary a lot, so one quick range must not make the next one huge. */
const MAX_GROWTH = 4;

/** The books of one count: which tasks are handed out, which are done, and their exact sum. */
export class Tally {
  sum = 0n;
  readonly #tasks: number;
  readonly #workers: number;
  #handedOut = 0;
  #done = 0;
  #workedMs = 0;

  constructor(tasks: number, workers: number) {
    this.#tasks = tasks;
    this.#workers = workers;
  }

  get fraction(): number {
    return this.#tasks === 0 ? 1 : this.#done / this.#tasks;
  }

  get waiting(): number {
    return this.#tasks - this.#handedOut;
  }

  /** Hands out the next range, or null when there is none left. */
  take(): Range | null {
    if (this.waiting === 0) return null;
    // Tasks are numbered in a shuffled order, so those done predict those to come.
    const byTime = (RANGE_MS * this.#done) / Math.max(this.#workedMs, 1);
    // Ranges shrink towards the end, so that the workers finish together.
    const byShare = this.#workers === 1 ? this.waiting : this.waiting / (2 * this.#workers);
    const size = Math.max(1, Math.floor(Math.min(byTime, byShare, MAX_GROWTH * this.#done)));
    const first = this.#handedOut;
    this.#handedOut += size;
    return { first, end: this.#handedOut };
  }

  record(range: Range, sum: bigint, tookMs: number): void {
    this.sum += sum;
    this.#done += range.end - range.first;
    this.#workedMs += tookMs;
  }
}
