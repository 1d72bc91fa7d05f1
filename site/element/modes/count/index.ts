// mode="count": count all solutions or the distinct ones, with a forecast, a pause and saves.
import { html } from 'lit';
import type { Mode, ModeHost } from '../../mode.ts';
import estimateStyles from '../../parts/estimate/estimate.css';
import partStyles from '../../parts/parts.css';
import pickerStyles from '../../parts/picker.css';
import { SizeField } from '../../parts/size-field.ts';
import countStyles from './count.css';
import { Desk, type Surroundings } from './desk.ts';
import { buttons, constraintsField, kindField, workersField } from './fields.ts';
import { Forecaster } from './forecast.ts';
import { growthChart } from './growth/chart.ts';
import growthStyles from './growth/growth.css';
import { Growth } from './growth/growth.ts';
import { countMessages } from './messages.ts';
import { outcome } from './outcome.ts';
import { figure, gauges, logbook } from './readout.ts';
import type { Run } from './run.ts';
import { SavesPanel } from './saving/panel.ts';
import { keyOf, type Subject } from './saving/save.ts';
import saveStyles from './saving/saves.css';
import { Shelf } from './saving/shelf.ts';
import { isEmptyBoard, readSettings } from './settings.ts';

export const styles = [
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
  readonly #shelf = new Shelf(() => {
    this.#desk.review();
    this.#changed();
  });
  readonly #around: Surroundings = {
    shelf: this.#shelf,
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
  readonly #growth = new Growth(() => this.#host.requestUpdate());
  readonly #panel: SavesPanel;
  #desk: Desk;
  #lastGoodSize = 8;
  #log: Run[] = [];
  #closed = false;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#desk = new Desk(readSettings(host), this.#around);
    this.#panel = new SavesPanel(host, this.#shelf, {
      open: (save) => {
        this.#turnTo(save);
        if (!save.finished) this.#desk.start();
      },
      imported: ({ save, taken }) => {
        if (!this.#shows(save)) this.#turnTo(save);
        else if (taken) this.#desk.dropRun();
      },
      discarded: (save) => {
        if (this.#shows(save) && !this.#desk.active) this.#desk.dropRun();
      },
    });
  }

  get settled(): Promise<unknown> {
    return this.#desk.settled;
  }

  load(): void {
    this.#sizeField.discardDraft();
    const settings = readSettings(this.#host);
    // The same board in other words, or with other workers, must not interrupt its count.
    if (this.#shows(settings)) {
      if (Object.is(settings.workers, this.#desk.settings.workers)) return;
      if (this.#desk.active) {
        this.#desk.useWorkers(settings.workers);
        return;
      }
    }
    this.#desk.close();
    this.#desk = new Desk(settings, this.#around);
  }

  close(): void {
    this.#closed = true;
    this.#sizeField.discardDraft();
    this.#panel.close();
    this.#desk.close();
    this.#growth.asking.reset();
    this.#shelf.close();
  }

  render() {
    const host = this.#host;
    const { translator } = host;
    const desk = this.#desk;
    const { settings, reading } = desk;
    const { n } = settings.problem;
    const admitted = Number.isInteger(n) && (desk.admission.state !== 'failed' || desk.tooLarge);
    const hint = admitted ? translator.speaker(countMessages)('task', { n }) : '';
    return html`<div class="count">
      <div class="card readout">
        ${this.#sizeField.render({ text: String(host.n), hint, error: undefined }, translator)}
        ${figure(desk, translator)} ${gauges(reading, !!desk.active, translator)}
        <div class="outcome" role="status">${outcome(desk, this.#shelf, translator)}</div>
        ${buttons(desk, () => this.#press(), translator)}
      </div>
      <div class="card settings" part="settings">
        <section>${kindField(settings, host)}</section>
        <section>${workersField(settings, host)}</section>
        ${constraintsField(settings, host)}
      </div>
      ${growthChart(this.#growth, isEmptyBoard(settings) ? n : 0, translator)}
      ${this.#panel.render({ key: keyOf(settings), busy: !!desk.active })}
      ${logbook(this.#log, translator)}
    </div>`;
  }

  /** The desk tells of changes while it is still being made, so the chart follows a moment later. */
  #changed(): void {
    this.#host.requestUpdate();
    queueMicrotask(() => this.#closed || this.#followGrowth());
  }

  #followGrowth(): void {
    const { settings, estimator, needsWorkers } = this.#desk;
    const { n } = settings.problem;
    const own = isEmptyBoard(settings) && !settings.distinct && estimator?.figure;
    if (own) this.#growth.add({ n, log10: own.log10 });
    this.#growth.follow(n, needsWorkers);
  }

  #shows(subject: Subject): boolean {
    return keyOf(subject) === keyOf(this.#desk.settings);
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

  #press(): void {
    // A size typed just before the press may not have been loaded yet, and is the one that is meant.
    this.load();
    this.#desk.start();
  }

  /** Steps from the size asked for or, if that was refused, back to the last good one. */
  #step(by: 1 | -1): void {
    const { n } = this.#host.problem;
    const { admission, tooLarge } = this.#desk;
    const refused = (admission.state === 'failed' && !tooLarge) || !Number.isInteger(n);
    this.#host.change({ n: String(refused ? this.#lastGoodSize : n + by) });
  }
}
