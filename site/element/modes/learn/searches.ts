import { canRetry } from '../../i18n/failures.ts';
import type { ModeHost } from '../../mode.ts';
import { sizeArgument } from '../../parts/size.ts';
import type { LearnSettings } from './settings.ts';
import { TracedSearch } from './traced-search.ts';

export interface SearchesListener {
  changed(): void;
  /** The visitor has come to rest on a step. */
  rested(step: number): void;
  /** The solver has accepted a size that was on trial. */
  resized(size: string): void;
}

/** The present search. A visitor's new size is on trial, and ends the last search only once it is accepted. */
export class Searches {
  /** The search that takes the visitor's presses. */
  current: TracedSearch | undefined;
  /** The size on trial, and the search to go back to. */
  trial: { readonly size: string; readonly before: TracedSearch } | undefined;
  /** The last size that was tried, if it was refused. */
  refusedSize: { readonly size: string; readonly reason: unknown } | undefined;

  readonly #settings: () => LearnSettings;
  readonly #listener: SearchesListener;
  /** Why the problem could not even be sent to the solver. */
  #unsent: unknown;
  #lastGoodSize: number | undefined;

  constructor(settings: () => LearnSettings, listener: SearchesListener) {
    this.#settings = settings;
    this.#listener = listener;
  }

  /** The search to draw, which is the last one while the solver looks at a new size. */
  get shown(): TracedSearch | undefined {
    return this.trial && this.failure === undefined ? this.trial.before : this.current;
  }

  get failure(): unknown {
    const seeking = this.current?.playback.seeking;
    return this.#unsent ?? (seeking?.state === 'failed' ? seeking.error : undefined);
  }

  /** Whether the solver has turned the problem down, as opposed to not having arrived. */
  get refused(): boolean {
    return !this.current?.playback.opened && this.failure !== undefined && !canRetry(this.failure);
  }

  /** Whether a problem is the one that is open already. */
  isOpen(problem: ModeHost['problem']): boolean {
    const playback = this.current?.playback;
    return (
      playback?.opened === true && JSON.stringify(playback.problem) === JSON.stringify(problem)
    );
  }

  /** One more or less than the size asked for or, if that was refused, than the last good one. */
  sizeBeside(asked: number | string, by: 1 | -1): number {
    const n = sizeArgument(asked);
    const whole = Number.isInteger(n) ? n : 0;
    const good = this.#lastGoodSize ?? whole;
    const usable = whole === n && !this.refused && !this.refusedSize;
    return (usable || whole + by === good ? whole : good) + by;
  }

  open(problem: ModeHost['problem'], step: number): void {
    this.close();
    this.#start(problem, step);
  }

  /** Puts a size on trial. Returns false if there is no search to keep meanwhile. */
  trySize(size: string): boolean {
    this.#goBack();
    const before = this.current;
    if (!before?.playback.opened) return false;
    const problem = { ...before.playback.problem, n: sizeArgument(size) };
    if (!this.isOpen(problem)) {
      this.trial = { size, before };
      this.#start(problem, 0);
    }
    this.#review();
    return true;
  }

  close(): void {
    this.#goBack();
    const last = this.current;
    this.current = this.#unsent = undefined;
    last?.playback.close();
  }

  #start(problem: ModeHost['problem'], step: number): void {
    this.current = undefined;
    try {
      const search: TracedSearch = new TracedSearch(problem, this.#settings, {
        changed: () => this.#review(),
        rested: () => this.#listener.rested(search.playback.position),
      });
      this.current = search;
      search.playback.open(step);
    } catch (error) {
      this.#unsent = error;
    }
  }

  /** Ends the trial, if the solver has given its verdict. */
  #review(): void {
    const { trial, failure } = this;
    const playback = this.current?.playback;
    if (playback?.opened) this.#lastGoodSize = playback.problem.n;
    if (trial && playback?.opened) {
      this.trial = undefined;
      trial.before.playback.close();
      this.#listener.resized(trial.size);
    } else if (trial && this.refused) {
      this.#goBack();
      this.refusedSize = { size: trial.size, reason: failure };
    }
    this.#listener.changed();
  }

  #goBack(): void {
    const { trial, current } = this;
    this.trial = this.refusedSize = undefined;
    if (!trial) return;
    this.current = trial.before;
    this.#unsent = undefined;
    current?.playback.close();
  }
}
