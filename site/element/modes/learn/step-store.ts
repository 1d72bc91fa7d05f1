import type { Step } from '../../../lib/index.ts';
import type { Replay } from '../../../lib/replay.ts';

/** Neighbouring steps come in blocks of this many. */
const BLOCK = 64;
/** How many frames of playback are fetched ahead. */
const FRAMES_AHEAD = 12;
/** The oldest answers are forgotten beyond this many. */
const MOST_KEPT = 64;

interface Batch {
  steps?: Step[];
  readonly loaded: Promise<Step[]>;
}

/** A window of steps around the one on show, so that a frame never waits for the worker. */
export class StepStore {
  readonly #replay: Replay;
  readonly #batches = new Map<string, Batch>();

  constructor(replay: Replay) {
    this.#replay = replay;
  }

  /** A step and its neighbours. Resolves to undefined past the end of the search. */
  async load(index: number): Promise<Step | undefined> {
    return (await this.#batch(index - (index % BLOCK), BLOCK).loaded)[index % BLOCK];
  }

  /** A step if it is at hand. Fetches it, and those that will follow at this stride. */
  peek(index: number, stride: number): Step | undefined {
    // Fast playback shows one step in hundreds, and the rest are not worth sending.
    const count = stride === 1 ? BLOCK : 1;
    const batchAt = (at: number) => this.#batch(at - (at % count), count);
    const step = batchAt(index).steps?.[index % count];
    for (let frame = 1; frame <= FRAMES_AHEAD; frame++) batchAt(index + frame * stride);
    return step;
  }

  #batch(from: number, count: number): Batch {
    const key = `${from}+${count}`;
    const known = this.#batches.get(key);
    if (known) return known;
    const batch: Batch = { loaded: this.#replay.steps(from, count) };
    batch.loaded.then(
      (steps) => {
        batch.steps = steps;
      },
      () => this.#batches.delete(key),
    );
    this.#batches.set(key, batch);
    const [oldest] = this.#batches.keys();
    if (oldest && this.#batches.size > MOST_KEPT) this.#batches.delete(oldest);
    return batch;
  }
}
