/** A frame that comes later than this, as in a hidden tab, moves the clock no further. */
const LONGEST_FRAME_MS = 250;

/** The race's one clock. Its reader waits for each new tick, and so never falls behind it. */
export class Clock {
  /** Ticks a second. */
  rate: number;
  playing = false;
  #time = 0;
  #movedAt = 0;
  #wake: (() => void) | undefined;

  constructor(rate: number) {
    this.rate = rate;
  }

  get tick(): number {
    return Math.floor(this.#time);
  }

  play(): void {
    this.playing = true;
    this.#movedAt = performance.now();
    this.#wake?.();
  }

  /** Pauses there. */
  stopAt(tick: number): void {
    this.playing = false;
    this.#time = Math.max(tick, 0);
    this.#wake?.();
  }

  /** Resolves once the clock shows something other than `tick`. */
  async after(tick: number, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    while (this.tick === tick) {
      await new Promise<unknown>((resolve) => {
        if (this.playing) requestAnimationFrame(resolve);
        else this.#wake = () => resolve(undefined);
      });
      signal.throwIfAborted();
      const now = performance.now();
      const elapsed = Math.min(now - this.#movedAt, LONGEST_FRAME_MS);
      this.#movedAt = now;
      if (this.playing) this.#time += (elapsed * this.rate) / 1000;
    }
  }
}
