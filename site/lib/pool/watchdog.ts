import type { FromWorker } from '../messages/protocol.ts';

/**
 * A worker that the browser kills says nothing, so a busy one is pinged. Counting pings rather
 * than time means that a laptop which wakes from sleep does not find all its workers dead.
 */
const PING_MS = 500;
const MAX_SILENT_PINGS = 6;
/** A worker's script may be slow to arrive. */
const MAX_SILENT_PINGS_AT_START = 40;
/** A worker may also answer pings and compute nothing. That is normal while it reads a slow file. */
const MAX_STALLED_PINGS = 20;

interface Watched {
  busy(): boolean;
  ping(): void;
  onLost(reason: string): void;
}

/** Gives up on a busy worker that is silent, or makes no progress. */
export class Watchdog {
  readonly #worker: Watched;
  #timer: ReturnType<typeof setInterval> | undefined;
  #silentPingsLeft = MAX_SILENT_PINGS_AT_START;
  /** The loader watches the download that a worker waits for before it is ready. */
  #stalledPingsLeft = Number.POSITIVE_INFINITY;
  #slices = 0;

  constructor(worker: Watched) {
    this.#worker = worker;
  }

  /** Watches until the worker is no longer busy. */
  start(): void {
    this.#timer ??= setInterval(() => this.#check(), PING_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  hear(message: FromWorker): void {
    this.#silentPingsLeft = MAX_SILENT_PINGS;
    if (message.type === 'pong') {
      if (message.slices === this.#slices) return;
      this.#slices = message.slices;
    }
    this.#stalledPingsLeft = MAX_STALLED_PINGS;
  }

  #check(): void {
    if (!this.#worker.busy()) this.stop();
    else if (this.#silentPingsLeft-- <= 0) this.#worker.onLost('it stopped answering');
    else if (this.#stalledPingsLeft-- <= 0) this.#worker.onLost('it made no progress');
    else this.#worker.ping();
  }
}
