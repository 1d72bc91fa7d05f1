import { pausableCount } from '../../../lib/count.ts';
import { type PublishedCount, published } from '../../../lib/heat.ts';
import type { Progress } from '../../../lib/index.ts';
import { Pause } from '../../../lib/pause.ts';
import { Inquiry } from '../../parts/inquiry.ts';
import { isEmptyBoard, type Settings } from './settings.ts';

export type Phase = 'running' | 'paused' | 'stopped' | 'failed' | 'finished';

/** One count, from its start to its comparison with the published one. */
export class Run {
  readonly settings: Settings;
  readonly counting: Inquiry;
  readonly comparing: Inquiry;
  progress: Progress = { fraction: 0, count: 0n, remainingMs: null, elapsedMs: 0 };
  /** Null where nobody has published one. It is not looked up until the count is finished. */
  published: PublishedCount | null | undefined;

  readonly #changed: () => void;
  readonly #pause = new Pause();

  constructor(settings: Settings, changed: () => void, finished: (run: Run) => void) {
    this.settings = settings;
    this.#changed = changed;
    this.counting = new Inquiry(changed);
    this.comparing = new Inquiry(changed);
    this.counting.ask(
      (signal) => this.#count(signal),
      () => {
        this.#compare();
        finished(this);
      },
    );
  }

  get phase(): Phase {
    const { busy, state } = this.counting;
    if (busy) return this.#pause.paused ? 'paused' : 'running';
    return state === 'stopped' || state === 'failed' ? state : 'finished';
  }

  togglePause(): void {
    if (this.#pause.paused) this.#pause.resume();
    else this.#pause.pause();
    this.#changed();
  }

  stop(): void {
    if (this.counting.busy) this.counting.stop();
    this.comparing.reset();
  }

  #count(signal: AbortSignal): Promise<bigint> {
    const { problem, distinct, workers } = this.settings;
    const onProgress = (progress: Progress) => {
      if (signal.aborted) return;
      this.progress = progress;
      this.#changed();
    };
    return pausableCount(problem, { distinct, workers, onProgress, signal }, this.#pause);
  }

  #compare(): void {
    const { problem, distinct } = this.settings;
    this.comparing.ask(
      async (signal) => (isEmptyBoard(this.settings) ? published(problem.n, { signal }) : null),
      (counts) => {
        this.published = counts?.[distinct ? 'distinct' : 'all'] ?? null;
      },
    );
  }
}
