import { admitCount } from '../../../lib/counting/count.ts';
import { NQueensError } from '../../../lib/index.ts';
import { canRetry } from '../../i18n/failures.ts';
import { Estimator } from '../../parts/estimate/estimator.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { type Picture, pictureOf } from '../../parts/picture.ts';
import { PublishedComparison } from './comparison.ts';
import { type Forecaster, YARDSTICK_N } from './forecast.ts';
import { type CountProgress, CountRun } from './run.ts';
import { keyOf, type Save } from './saving/save.ts';
import type { SavedCounts } from './saving/saved-counts.ts';
import { isEmptyBoard, type Settings } from './settings.ts';

/** Up to this size a count is over before anyone could press a button for it. */
const LARGEST_UNASKED = 12;
/** Below this size an empty board is counted before anyone could stop it, on any number of workers. */
const SMALLEST_NOTICEABLE = 16;
const LARGEST_BOARD = 10_000_000;

/** What outlasts any one board. */
export interface CountContext {
  readonly savedCounts: SavedCounts;
  readonly forecaster: Forecaster;
  changed(): void;
  admitted(n: number): void;
  finished(run: CountRun): void;
}

/** The board on show, and all that is known of its count: a forecast, a save, a run, a total. */
export class BoardCount {
  settings: Settings;
  readonly admission: LatestRequest;
  readonly forecasting: LatestRequest;
  readonly explaining: LatestRequest;
  /** The board as given, with any short reason why it has no solution. */
  picture: Picture | undefined;
  /** Resolves when there is something to show: a small board's total, or a large one's save. */
  readonly settled: Promise<unknown>;
  /** The time of the whole count. */
  forecastMs: number | undefined;
  run: CountRun | undefined;
  comparison: PublishedComparison | undefined;
  /** Only a count that is long or refused has one. */
  estimator: Estimator | undefined;

  readonly #context: CountContext;
  #admitted = false;

  constructor(settings: Settings, context: CountContext) {
    this.settings = settings;
    this.#context = context;
    this.admission = new LatestRequest(context.changed);
    this.forecasting = new LatestRequest(context.changed);
    this.explaining = new LatestRequest(context.changed);
    this.#admit();
    const saves = context.savedCounts.refresh();
    this.settled = this.admission.settled.then(() =>
      this.instant ? this.run?.counting.settled : saves,
    );
  }

  get save(): Save | undefined {
    return this.#context.savedCounts.find(this.settings);
  }

  /** The run, if it is counting or paused. */
  get active(): CountRun | undefined {
    return this.run?.counting.busy ? this.run : undefined;
  }

  /** The run, if it is unfinished and its progress is nowhere else. */
  get unsaved(): CountRun | undefined {
    const { run } = this;
    return run?.saver?.unsaved && !run.progress.finished ? run : undefined;
  }

  get elsewhere(): boolean {
    return !this.active && this.#context.savedCounts.elsewhere.has(keyOf(this.settings));
  }

  /** Once a run has stopped, its save is what there is to resume, and another tab may add to it. */
  get progress(): CountProgress | undefined {
    const { run, save, active } = this;
    if (this.admission.state === 'failed') return undefined;
    // A pause saves the work that was done since the last report, so then the save is the later.
    if (active && save?.finished === false && save.fraction > active.progress.fraction) {
      return { ...save, remainingMs: active.progress.remainingMs };
    }
    if (active || (run?.progress.finished && save?.finished !== false)) return run?.progress;
    return save ?? run?.progress;
  }

  /** The request whose error the visitor must hear of. An estimate words its own refusals. */
  get failure(): LatestRequest | undefined {
    const { admission, run, forecasting, comparison, explaining, estimator } = this;
    const comparing = this.progress?.finished ? comparison?.asking : undefined;
    const essential = this.tooLarge ? [] : [admission, run?.counting, forecasting, comparing];
    const failed = (request: LatestRequest | undefined) => request?.state === 'failed';
    // These two are extras, which must not hide the state of a count.
    const extras = this.active ? [] : [explaining, estimator?.asking];
    return essential.find(failed) ?? extras.find((it) => failed(it) && canRetry(it?.error));
  }

  /** Whether the board makes sense, but is past all counting. */
  get tooLarge(): boolean {
    const { state, error } = this.admission;
    const refused = state === 'failed' && error instanceof NQueensError;
    return refused && error.code === 'too-large' && this.settings.problem.n <= LARGEST_BOARD;
  }

  /** Whether other work would slow a count or its forecast, or delay the estimate. */
  get needsWorkers(): boolean {
    const busy = [this.admission, this.forecasting, this.estimator?.asking].some((it) => it?.busy);
    return busy || !!this.active || this.#context.savedCounts.elsewhere.size > 0;
  }

  /** Whether it is counted without being asked for. */
  get instant(): boolean {
    return this.settings.problem.n <= LARGEST_UNASKED;
  }

  /** Whether the count lasts long enough for the workers, and a way to stop it, to matter. */
  get takesTime(): boolean {
    return this.isLong || this.settings.problem.n >= SMALLEST_NOTICEABLE;
  }

  /** Starts whatever the board, the saves and the other tabs now call for. */
  review(): void {
    if (!this.#admitted) return;
    if (this.#worthRepeating(this.explaining)) this.#explain();
    if (this.progress?.finished) this.#compare();
    else if (this.run) return;
    else if (!this.instant) this.#estimateThenForecast();
    else if (!this.save) this.start();
  }

  /** Carries on from the saved progress if there is any, and else counts from the start. */
  start(): void {
    if (this.admission.state === 'failed' || this.elsewhere || this.active) return;
    const { savedCounts, changed, finished } = this.#context;
    const offer = this.save?.finished ? undefined : this.save;
    this.forecasting.reset();
    this.estimator?.rest();
    this.run = new CountRun(this.settings, {
      savedCounts: this.instant && !offer ? undefined : savedCounts,
      offer,
      unsaved: this.unsaved,
      changed,
      finished: (run) => {
        this.#compare();
        finished(run);
      },
    });
  }

  /** Asks again for all that failed. A count that was asked for starts, or carries on. */
  retry(): void {
    if (this.admission.state === 'failed' && !this.tooLarge) this.#admit();
    if (this.explaining.state === 'failed') this.#explain();
    if (this.comparison?.asking.state === 'failed') this.comparison = undefined;
    if (this.estimator?.asking.state === 'failed') this.estimator = undefined;
    if (this.forecasting.state === 'failed') this.forecasting.reset();
    if (this.tooLarge) this.#estimate();
    else if (this.run?.phase === 'failed') this.start();
    else this.review();
  }

  useWorkers(workers: number): void {
    this.settings = { ...this.settings, workers };
    this.forecastMs = undefined;
    this.run?.useWorkers(workers);
  }

  /** Gives up the run, so that the save, or the lack of one, is what shows. */
  dropRun(): void {
    this.run?.stop();
    this.run = undefined;
    this.review();
  }

  close(): void {
    this.#admitted = false;
    this.admission.reset();
    this.forecasting.reset();
    this.explaining.reset();
    this.comparison?.asking.reset();
    this.estimator?.rest();
    this.run?.stop();
  }

  #admit(): void {
    const { problem, distinct, workers } = this.settings;
    this.admission.ask(
      (signal) => admitCount(problem, { distinct, workers, signal }),
      () => {
        this.#admitted = true;
        this.#context.admitted(problem.n);
        this.#explain();
        this.review();
      },
    );
    this.admission.settled.then(() => this.tooLarge && this.#estimate());
  }

  #explain(): void {
    this.explaining.ask(
      (signal) => pictureOf(this.settings.problem, null, signal),
      (picture) => {
        this.picture = picture;
      },
    );
  }

  /** While the saves are unread, the download that a question failed for is still failing. */
  #worthRepeating({ state }: LatestRequest): boolean {
    return state === 'failed' && !this.#context.savedCounts.contents.unread;
  }

  #compare(): void {
    if (this.comparison && this.#worthRepeating(this.comparison.asking))
      this.comparison = undefined;
    this.comparison ??= new PublishedComparison(this.settings, this.#context.changed);
  }

  #estimate(): Estimator {
    const { problem, distinct } = this.settings;
    if (this.estimator && this.#worthRepeating(this.estimator.asking)) this.estimator = undefined;
    this.estimator ??= new Estimator(problem, distinct, this.#context.changed);
    this.estimator.start(() => this.#admitted && !this.run && this.#forecast());
    return this.estimator;
  }

  /** One after the other, since the forecast times the workers. */
  #estimateThenForecast(): void {
    if (!this.isLong || !this.#estimate().asking.busy) this.#forecast();
  }

  #forecast(): void {
    const { settings, forecasting } = this;
    const { savedCounts, forecaster } = this.#context;
    if (this.#worthRepeating(forecasting)) forecasting.reset();
    // Timing beside another count would slow that one, and give a wrong figure.
    if (!savedCounts.loaded || savedCounts.elsewhere.size > 0) forecasting.reset();
    else if (this.isLong && this.forecastMs === undefined && forecasting.state === 'idle') {
      forecasting.ask(
        (signal) => forecaster.milliseconds(settings, signal),
        (milliseconds) => {
          this.forecastMs = milliseconds;
        },
      );
    }
  }

  /** Whether the count can take long enough to need a forecast. */
  get isLong(): boolean {
    return (
      this.settings.problem.n >= YARDSTICK_N || (!this.instant && !isEmptyBoard(this.settings))
    );
  }
}
