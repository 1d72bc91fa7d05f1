/** With no tick for this long, the device was asleep or the page frozen, and nobody was playing. */
const LONGEST_GAP_MS = 30_000;

/** Measures time while it runs, and calls `tick` as each second is completed. */
export class Stopwatch {
  readonly #tick: () => void;
  #banked = 0;
  #since: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(tick: () => void) {
    this.#tick = tick;
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  get ms(): number {
    this.#bank();
    return Math.round(this.#banked);
  }

  set(running: boolean, ms = this.ms): void {
    clearTimeout(this.#timer);
    this.#banked = ms;
    this.#since = running ? performance.now() : undefined;
    if (running) this.#awaitSecond();
  }

  #bank(): void {
    if (this.#since === undefined) return;
    const now = performance.now();
    if (now - this.#since <= LONGEST_GAP_MS) this.#banked += now - this.#since;
    this.#since = now;
  }

  #awaitSecond(): void {
    const next = () => {
      this.#tick();
      this.#awaitSecond();
    };
    this.#timer = setTimeout(next, 1000 - (this.ms % 1000));
  }
}

/** As in 0:07, 12:30 and 1:02:03. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (count: number) => String(count).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
