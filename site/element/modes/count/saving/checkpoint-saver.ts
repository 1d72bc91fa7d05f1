import { readCheckpoint } from '../../../../lib/index.ts';
import { type Draft, progressSlot, type Save } from './save.ts';
import { discard, forget, keep } from './store.ts';

/** A total that took less is quicker to count again than to find in a list. */
const WORTH_KEEPING_MS = 3000;
const RETRY_MS = 3000;

/** Saves one count's checkpoints in order, and skips to the newest when storage is slow. */
export class CheckpointSaver {
  /** Resolves, and never rejects, when all that was recorded has been tried. */
  flushed: Promise<void> = Promise.resolve();

  readonly #resumed: boolean;
  readonly #changed: () => void;
  #newest: Draft | undefined;
  #failing = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(resumed: boolean, changed: () => void) {
    this.#resumed = resumed;
    this.#changed = changed;
  }

  /** The newest checkpoint, while it cannot be saved for want of the wasm that reads it. */
  get unsaved(): Draft | undefined {
    return this.#failing ? this.#newest : undefined;
  }

  record(draft: Draft): void {
    this.#newest = draft;
    if (this.#retry === undefined) this.#flush();
  }

  #flush(): void {
    const draft = this.#newest;
    this.flushed = this.flushed.then(async () => {
      if (!draft || draft !== this.#newest) return;
      try {
        await this.#write(draft);
        this.#failing = false;
      } catch {
        this.#failing = true;
        // A count that is paused or over brings no further checkpoint to try with.
        this.#retry ??= setTimeout(() => {
          this.#retry = undefined;
          this.#flush();
        }, RETRY_MS);
      }
      this.#changed();
    });
  }

  async #write({ text, ...timing }: Draft): Promise<void> {
    const save: Save = { ...(await readCheckpoint(text)), ...timing, savedAt: Date.now() };
    if (!save.finished) {
      if (save.fraction > 0) await keep(save);
      return;
    }
    const worthKeeping = this.#resumed || save.elapsedMs >= WORTH_KEEPING_MS;
    // The progress goes only once the total is safe.
    if (worthKeeping && (await keep(save)) === 'unstored') forget(progressSlot(save));
    else await discard(progressSlot(save));
  }
}
