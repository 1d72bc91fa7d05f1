import { pausableCount } from '../../../lib/counting/count.ts';
import { Pause } from '../../../lib/counting/pause.ts';
import type { Progress } from '../../../lib/index.ts';
import { anySignal } from '../../../lib/pool/abort.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { CheckpointSaver } from './saving/checkpoint-saver.ts';
import { type Draft, progressSlot, type Save, slotOf, type Timing } from './saving/save.ts';
import type { SavedCounts } from './saving/saved-counts.ts';
import type { Settings } from './settings.ts';
import { stayAwake } from './wake-lock.ts';

export type Phase = 'running' | 'paused' | 'stopped' | 'failed' | 'finished';

/** How far a count has come, over all its sittings. */
export interface CountProgress extends Timing {
  readonly fraction: number;
  readonly count: bigint;
  readonly finished: boolean;
  readonly remainingMs?: number | null;
}

export interface RunOptions {
  /** Where it is saved. A count that is over at once needs none, nor a lock. */
  readonly savedCounts: SavedCounts | undefined;
  /** The progress on offer when the visitor pressed the button. */
  readonly offer: Save | undefined;
  /** The sitting before, if its progress is still to be saved. This one goes on from there. */
  readonly unsaved: CountRun | undefined;
  changed(): void;
  finished(run: CountRun): void;
}

const NOTHING_YET: CountProgress = {
  fraction: 0,
  count: 0n,
  finished: false,
  elapsedMs: 0,
  untimed: null,
};

/** One sitting of a count: from its start or its save, until it ends or is stopped. */
export class CountRun {
  settings: Settings;
  readonly counting: LatestRequest;
  readonly saving: boolean;
  progress: CountProgress;
  /** All of it was counted in this sitting with these workers, so its time is theirs. */
  unbroken = true;
  saver: CheckpointSaver | undefined;

  readonly #changed: () => void;
  readonly #pause = new Pause();
  /** Aborts when the number of workers changes. */
  #workersChange = new AbortController();
  /** Aborts when the count is paused or over. */
  #awake: AbortController | undefined;
  #newest: Draft | undefined;

  constructor(settings: Settings, { savedCounts, offer, unsaved, changed, finished }: RunOptions) {
    this.settings = settings;
    this.progress = unsaved?.progress ?? offer ?? NOTHING_YET;
    this.saver = unsaved?.saver;
    this.saving = savedCounts !== undefined;
    this.#changed = changed;
    this.counting = new LatestRequest(() => this.#phaseChanged());
    this.counting.ask(
      async (signal) => {
        if (!savedCounts) return this.#count(signal);
        await savedCounts.claim(settings, () => this.#countAndSave(savedCounts, offer, signal));
        await savedCounts.refresh();
      },
      () => this.progress.finished && finished(this),
    );
  }

  get phase(): Phase {
    const { busy, state } = this.counting;
    if (busy) return this.#pause.paused ? 'paused' : 'running';
    if (state === 'failed') return state;
    return this.progress.finished ? 'finished' : 'stopped';
  }

  togglePause(): void {
    if (this.#pause.paused) this.#pause.resume();
    else this.#pause.pause();
    this.#phaseChanged();
  }

  /** Carries on from the newest checkpoint with another number of workers. */
  useWorkers(workers: number): void {
    if (workers === this.settings.workers) return;
    this.settings = { ...this.settings, workers };
    this.#workersChange.abort();
  }

  stop(): void {
    if (this.counting.busy) this.counting.stop();
  }

  #phaseChanged(): void {
    const wanted = this.saving && this.phase === 'running';
    if (wanted && !this.#awake) {
      this.#awake = new AbortController();
      stayAwake(this.#awake.signal);
    } else if (!wanted) {
      this.#awake?.abort();
      this.#awake = undefined;
    }
    this.#changed();
  }

  async #countAndSave(
    savedCounts: SavedCounts,
    offer: Save | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    // Another tab may have carried the count on, even to its end, before the lock came here.
    await savedCounts.refresh();
    const unfinished = savedCounts.contents.saves.find(
      (save) => slotOf(save) === progressSlot(this.settings),
    );
    const save = unfinished ?? (offer && (savedCounts.find(this.settings) ?? offer));
    signal.throwIfAborted();
    this.#newest = this.saver?.unsaved;
    if (!this.#newest) {
      this.#newest = save;
      this.progress = { ...(save ?? NOTHING_YET), finished: false };
    }
    this.saver ??= new CheckpointSaver(save !== undefined, this.#changed);
    try {
      await this.#count(signal);
    } finally {
      // The lock is held until the last save is written, so that the next holder finds it.
      await this.saver.flushed;
    }
  }

  async #count(signal: AbortSignal): Promise<void> {
    for (;;) {
      this.#workersChange = new AbortController();
      const changed = this.#workersChange.signal;
      try {
        const count = await this.#stretch(anySignal([signal, changed]));
        this.progress = { ...this.progress, fraction: 1, count, finished: true };
        return;
      } catch (error) {
        if (signal.aborted || !changed.aborted) throw error;
      }
    }
  }

  /** Counts on from the newest checkpoint, with one number of workers. */
  #stretch(signal: AbortSignal): Promise<bigint> {
    const { problem, distinct, workers } = this.settings;
    const { text: resume, elapsedMs: before = 0, untimed = null } = this.#newest ?? {};
    const started = this.#pause.now();
    this.unbroken = resume === undefined;
    const onProgress = (progress: Progress) => {
      if (signal.aborted) return;
      const elapsedMs = before + progress.elapsedMs;
      this.progress = { ...progress, elapsedMs, untimed, finished: false };
      this.#changed();
    };
    const onCheckpoint = (text: string) => {
      this.#newest = { text, elapsedMs: before + this.#pause.now() - started, untimed };
      this.saver?.record(this.#newest);
    };
    const saving = this.saver && { resume, onCheckpoint };
    return pausableCount(
      problem,
      { distinct, workers, onProgress, signal, ...saving },
      this.#pause,
    );
  }
}
