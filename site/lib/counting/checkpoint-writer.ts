import { ask } from '../pool/pool.ts';
import type { Tally } from './tally.ts';

const CHECKPOINT_MS = 1000;

/** Has Go write a count's checkpoints, one at a time and in order, and hands each to the caller. */
export class CheckpointWriter {
  readonly #from: string;
  readonly #tally: Tally;
  readonly #signal: AbortSignal;
  readonly #deliver: (text: string) => void;
  #writing: Promise<void> = Promise.resolve();
  #writtenAt = performance.now();
  #delivered: string | undefined;

  constructor(from: string, tally: Tally, signal: AbortSignal, deliver: (text: string) => void) {
    this.#from = from;
    this.#tally = tally;
    this.#signal = signal;
    this.#deliver = deliver;
  }

  /** It keeps no timer of its own, since a background tab's timers may fire only once a minute. */
  get due(): boolean {
    return performance.now() - this.#writtenAt >= CHECKPOINT_MS;
  }

  write(): Promise<void> {
    this.#writtenAt = Number.POSITIVE_INFINITY;
    this.#writing = this.#writing.then(async () => {
      const { done, sum } = this.#tally;
      // A worker that is still starting gets its messages later, by when the tally has moved on.
      const subject = { from: this.#from, done: structuredClone(done), sum };
      const request = { operation: 'checkpoint', subject, options: undefined, pageOptions: [] };
      // One slice of a busy worker is enough for this, so it never starts another.
      const text = await ask<string>(request, this.#signal, 1);
      this.#signal.throwIfAborted();
      this.#writtenAt = performance.now();
      if (text !== this.#delivered) this.#deliver(text);
      this.#delivered = text;
    });
    return this.#writing;
  }
}
