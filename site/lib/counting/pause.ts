/** A switch that holds work, with a clock that stands still meanwhile. */
export class Pause {
  #stretch = new AbortController();
  readonly #resumptions = new EventTarget();
  #pausedAt: number | undefined;
  #pausedMs = 0;

  get paused(): boolean {
    return this.#pausedAt !== undefined;
  }

  /** Aborts when the present stretch of work is paused. */
  get signal(): AbortSignal {
    return this.#stretch.signal;
  }

  /** Like `performance.now()`, less the time spent paused. */
  now(): number {
    return (this.#pausedAt ?? performance.now()) - this.#pausedMs;
  }

  pause(): void {
    this.#pausedAt ??= performance.now();
    this.#stretch.abort();
  }

  resume(): void {
    if (this.#pausedAt === undefined) return;
    this.#pausedMs += performance.now() - this.#pausedAt;
    this.#pausedAt = undefined;
    this.#stretch = new AbortController();
    this.#resumptions.dispatchEvent(new Event('resume'));
  }

  /** Resolves when the present pause ends, or rejects with the signal's reason. */
  async over(signal: AbortSignal): Promise<void> {
    if (this.paused && !signal.aborted) {
      const listening = new AbortController();
      await new Promise((wake) => {
        this.#resumptions.addEventListener('resume', wake, { signal: listening.signal });
        signal.addEventListener('abort', wake, { signal: listening.signal });
      });
      listening.abort();
    }
    signal.throwIfAborted();
  }
}
