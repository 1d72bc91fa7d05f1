// mode="count": count all solutions or the distinct ones, with a forecast, a pause and saves.
import { html } from 'lit';
import boardStyles from '../../board/board.css';
import { canRetry } from '../../i18n/failures.ts';
import type { Mode, ModeHost } from '../../mode.ts';
import estimateStyles from '../../parts/estimate/estimate.css';
import partStyles from '../../parts/parts.css';
import pickerStyles from '../../parts/picker.css';
import { SizeField } from '../../parts/size-field.ts';
import { BoardCount, type CountContext } from './board-count.ts';
import countStyles from './count.css';
import { actions, kindField } from './fields.ts';
import { Forecaster } from './forecast.ts';
import { givenBoard } from './given-board.ts';
import { growthChart } from './growth/chart.ts';
import growthStyles from './growth/growth.css';
import { GrowthCurve } from './growth/growth.ts';
import { countMessages } from './messages.ts';
import { outcome } from './outcome.ts';
import { figure, gauges, history } from './readout.ts';
import type { CountRun } from './run.ts';
import { SavesPanel } from './saving/panel.ts';
import { keyOf, type Subject } from './saving/save.ts';
import { SavedCounts } from './saving/saved-counts.ts';
import saveStyles from './saving/saves.css';
import { isEmptyBoard, readSettings } from './settings.ts';

export const styles = [
  boardStyles,
  partStyles,
  pickerStyles,
  estimateStyles,
  countStyles,
  growthStyles,
  saveStyles,
];
export const start = (host: ModeHost): Mode => new CountMode(host);

const LOGGED_RUNS = 8;

class CountMode implements Mode {
  readonly queens = [];

  readonly #host: ModeHost;
  readonly #savedCounts = new SavedCounts(() => {
    this.#board.review();
    this.#changed();
  });
  readonly #context: CountContext = {
    savedCounts: this.#savedCounts,
    forecaster: new Forecaster(),
    changed: () => this.#changed(),
    admitted: (n) => {
      this.#lastGoodSize = n;
    },
    finished: (run) => {
      if (!run.unbroken || !isEmptyBoard(run.settings)) return;
      this.#log = [run, ...this.#log].slice(0, LOGGED_RUNS);
    },
  };
  readonly #sizeField = new SizeField({
    choose: (n) => this.#host.change({ n }, true),
    step: (by) => this.#step(by),
  });
  readonly #growth = new GrowthCurve(() => this.#host.requestUpdate());
  readonly #panel: SavesPanel;
  #board: BoardCount;
  #lastGoodSize = 8;
  #log: CountRun[] = [];
  #closed = false;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#board = new BoardCount(readSettings(host), this.#context);
    this.#panel = new SavesPanel(host, this.#savedCounts, {
      open: (save) => {
        this.#turnTo(save);
        if (!save.finished) this.#board.start();
      },
      imported: ({ save, taken }) => {
        if (!this.#shows(save)) this.#turnTo(save);
        else if (taken) this.#board.dropRun();
      },
      discarded: (save) => {
        if (this.#shows(save) && !this.#board.active) this.#board.dropRun();
      },
    });
  }

  get settled(): Promise<unknown> {
    return this.#board.settled;
  }

  load(): void {
    this.#sizeField.discardDraft();
    const settings = readSettings(this.#host);
    // The same board in other words, or with other workers, must not interrupt its count.
    if (this.#shows(settings)) {
      if (Object.is(settings.workers, this.#board.settings.workers)) return;
      if (this.#board.active) {
        this.#board.useWorkers(settings.workers);
        return;
      }
    }
    this.#board.close();
    this.#board = new BoardCount(settings, this.#context);
  }

  cameIntoSight(): void {
    this.#followGrowth();
  }

  close(): void {
    this.#closed = true;
    this.#sizeField.discardDraft();
    this.#panel.close();
    this.#board.close();
    this.#growth.asking.reset();
    this.#savedCounts.close();
  }

  render() {
    const host = this.#host;
    const { translator } = host;
    const board = this.#board;
    const { settings } = board;
    const { n } = settings.problem;
    const admitted = Number.isInteger(n) && (board.admission.state !== 'failed' || board.tooLarge);
    const task = settings.distinct === true ? 'distinctTask' : 'task';
    const hint = admitted ? translator.speaker(countMessages)(task, { n }) : '';
    const choose = (size: number) => host.change({ n: String(size) });
    const empty = isEmptyBoard(settings);
    return html`<div class="count">
      <div class="card readout" tabindex="-1">
        <div class="question">
          ${this.#sizeField.render({ text: String(host.n), hint, error: undefined }, translator)}
          ${kindField(settings, host)}
        </div>
        ${figure(board, translator)}
        <div class="outcome" role="status">
          ${outcome(board, this.#savedCounts, () => this.#retry(), translator)}
        </div>
        ${actions(board, () => this.#press(), host)} ${gauges(board, translator)}
      </div>
      ${givenBoard(board, host)}
      ${growthChart(this.#growth, empty ? { n, choose } : undefined, translator)}
      ${this.#panel.render({ key: keyOf(settings), busy: !!board.active, running: board.run?.phase === 'running' })}
      ${history(this.#log, translator)}
    </div>`;
  }

  /** The board count tells of changes while it is still being made, so the chart follows a moment later. */
  #changed(): void {
    this.#host.requestUpdate();
    queueMicrotask(() => this.#closed || this.#followGrowth());
  }

  #followGrowth(): void {
    const { settings, estimator, needsWorkers } = this.#board;
    const { n } = settings.problem;
    const own = isEmptyBoard(settings) && !settings.distinct && estimator?.figure;
    if (own) this.#growth.add({ n, log10: own.log10 });
    this.#growth.follow(n, needsWorkers || !this.#host.seen);
  }

  #shows(subject: Subject): boolean {
    return keyOf(subject) === keyOf(this.#board.settings);
  }

  #turnTo({ problem, distinct }: Subject): void {
    this.#host.change({
      n: String(problem.n),
      queens: problem.queens.join(' ') || null,
      blocked: problem.blocked.join(' ') || null,
      distinct: distinct ? 'true' : null,
    });
    this.load();
  }

  #retry(): void {
    this.#growth.retry();
    this.#board.retry();
    this.#savedCounts.refresh();
  }

  #press(): void {
    // A size typed just before the press may not have been loaded yet, and is the one that is meant.
    this.load();
    this.#board.start();
  }

  /** Steps from the size asked for or, if that was refused, back to the last good one. */
  #step(by: 1 | -1): void {
    const { n } = this.#host.problem;
    const { admission, tooLarge } = this.#board;
    const failed = admission.state === 'failed' && !canRetry(admission.error);
    const refused = (failed && !tooLarge) || !Number.isInteger(n);
    this.#host.change({ n: String(refused ? this.#lastGoodSize : n + by) });
  }
}
