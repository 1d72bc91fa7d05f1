/** The tasks from `first` up to, but not including, `end`. */
export interface Range {
  first: number;
  end: number;
}

/** Where a count starts from, as Go's `plan` gives it. */
export interface Start {
  checkpoint: string;
  tasks: number;
  waiting: Range[];
  sum: bigint;
  divisor: bigint;
}

const size = ({ first, end }: Range) => end - first;
const total = (ranges: Range[]) => ranges.reduce((tasks, range) => tasks + size(range), 0);

/**
 * The books of one count: which tasks wait, which are done, and their exact sum. Each worker has a
 * lane of consecutive tasks, and one whose lane is empty takes half of the longest, as in solver/dealer.go.
 */
export class Tally {
  /** The tasks finished since the start, and their sum. */
  readonly done: Range[] = [];
  sum = 0n;
  readonly #start: Start;
  readonly #unclaimed: Range[];
  readonly #lanes: Range[];

  constructor(start: Start, workers: number) {
    this.#start = start;
    this.#unclaimed = structuredClone(start.waiting);
    this.#lanes = Array.from({ length: workers }, () => ({ first: 0, end: 0 }));
  }

  get count(): bigint {
    return (this.#start.sum + this.sum) / this.#start.divisor;
  }

  get fraction(): number {
    return (this.#start.tasks - this.#unfinished) / this.#start.tasks;
  }

  get finished(): boolean {
    return this.#unfinished === 0;
  }

  /** The work that is left against that done since the start, or null if none is done. */
  get leftPerDone(): number | null {
    if (this.finished) return 0;
    return this.done.length === 0 ? null : this.#unfinished / total(this.done);
  }

  /** The tasks that no worker has in hand. */
  get waiting(): number {
    return total(this.#lanes) + total(this.#unclaimed);
  }

  get #unfinished(): number {
    return total(this.#start.waiting) - total(this.done);
  }

  /**
   * Hands a worker its next tasks, or null if all are handed out. It must `record` them before it
   * asks again. It gets at least `least`, if its lane has so many.
   */
  deal(worker: number, least = 1): Range | null {
    const lane = this.#lanes[worker] as Range;
    // Nobody holds more than half a fair share, so the workers finish together.
    const most = Math.max(Math.floor(this.waiting / (2 * this.#lanes.length)) + 1, least);
    if (size(lane) === 0) Object.assign(lane, this.#unclaimed.shift() ?? this.#halveLongest());
    const hand = { first: lane.first, end: Math.min(lane.first + most, lane.end) };
    lane.first = hand.end;
    return size(hand) > 0 ? hand : null;
  }

  /** Books the first tasks of a worker's hand, which may be none, and returns the rest to its lane. */
  record(worker: number, done: Range, sum: bigint): void {
    (this.#lanes[worker] as Range).first = done.end;
    if (size(done) === 0) return;
    const before = this.done.find(({ end }) => end === done.first);
    if (before) before.end = done.end;
    else this.done.push({ ...done });
    this.sum += sum;
  }

  #halveLongest(): Range {
    const longest = this.#lanes.reduce((a, b) => (size(b) > size(a) ? b : a));
    const half = { first: longest.first + Math.floor(size(longest) / 2), end: longest.end };
    longest.end = half.first;
    return half;
  }
}
