/** Quicker answers than this come with no sign of waiting, which would only flicker. */
const PATIENCE_MS = 200;

/**
 * One question to the solver at a time. A new one aborts the last, whose answer is
 * then dropped even if it was already on its way.
 */
export class LatestRequest {
  /** `slow` is `asking` that has gone on for long enough to be shown. */
  state: 'idle' | 'asking' | 'slow' | 'stopped' | 'failed' = 'idle';
  /** Why the state is `failed`. */
  error: unknown;
  /** Resolves when the latest question has ended, in whatever way. */
  settled: Promise<void> = Promise.resolve();

  readonly #changed: () => void;
  #pending: AbortController | undefined;
  #askAgain = () => {};

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get busy(): boolean {
    return this.#pending !== undefined;
  }

  ask<Answer>(
    question: (signal: AbortSignal) => Promise<Answer>,
    accept: (answer: Answer) => void,
  ): void {
    this.#pending?.abort();
    this.#pending = new AbortController();
    this.#askAgain = () => this.ask(question, accept);
    this.settled = this.#await(this.#pending.signal, question, accept);
    this.#become('asking');
  }

  /** Asks the last question again, if it failed. */
  retry(): void {
    if (this.state === 'failed') this.#askAgain();
  }

  /** Gives up the question, and remembers having done so. */
  stop(): void {
    this.#pending?.abort();
    this.#end('stopped');
  }

  /** Gives up the question, and forgets it. */
  reset(): void {
    this.#pending?.abort();
    this.#end('idle');
  }

  async #await<Answer>(
    signal: AbortSignal,
    question: (signal: AbortSignal) => Promise<Answer>,
    accept: (answer: Answer) => void,
  ): Promise<void> {
    const timer = setTimeout(() => signal.aborted || this.#become('slow'), PATIENCE_MS);
    try {
      const answer = await question(signal);
      if (signal.aborted) return;
      accept(answer);
      this.#end('idle');
    } catch (error) {
      if (signal.aborted) return;
      this.error = error;
      this.#end('failed');
    } finally {
      clearTimeout(timer);
    }
  }

  #end(state: LatestRequest['state']): void {
    this.#pending = undefined;
    if (state !== 'failed') this.#askAgain = () => {};
    this.#become(state);
  }

  #become(state: LatestRequest['state']): void {
    this.state = state;
    this.#changed();
  }
}

/** Waits until none of the requests is busy, though the end of one may start another. */
export async function allSettled(requests: readonly LatestRequest[]): Promise<void> {
  for (;;) {
    const busy = requests.find((request) => request.busy);
    if (!busy) return;
    await busy.settled;
  }
}
