// mode="count": count all solutions or the distinct ones, with a forecast, progress and a pause.
import { html, nothing } from 'lit';
import { admitCount } from '../../../lib/count.ts';
import type { Mode, ModeHost } from '../../mode.ts';
import { Inquiry } from '../../parts/inquiry.ts';
import partStyles from '../../parts/parts.css';
import { SizeField } from '../../parts/size-field.ts';
import countStyles from './count.css';
import { constraintsField, kindField, workersField } from './fields.ts';
import { Forecaster, YARDSTICK_N } from './forecast.ts';
import { countMessages } from './messages.ts';
import { figure, gauges, logbook, outcome, roughDuration } from './readout.ts';
import { Run } from './run.ts';
import { isEmptyBoard, readSettings, type Settings } from './settings.ts';

export const styles = [partStyles, countStyles];
export const start = (host: ModeHost): Mode => new CountMode(host);

/** Up to this size a count is over before anyone could press a button for it. */
const LARGEST_UNASKED = 12;
const LOGGED_RUNS = 8;

class CountMode implements Mode {
  readonly queens = [];
  settled: Promise<unknown> = Promise.resolve();

  readonly #host: ModeHost;
  readonly #changed = () => this.#host.requestUpdate();
  readonly #admission = new Inquiry(this.#changed);
  readonly #forecasting = new Inquiry(this.#changed);
  readonly #forecaster = new Forecaster();
  readonly #sizeField = new SizeField({
    choose: (n) => this.#host.change({ n }, true),
    step: (by) => this.#step(by),
  });
  #settings: Settings;
  #loaded = '';
  #lastGoodSize = 8;
  #forecastMs: number | undefined;
  #run: Run | undefined;
  #log: Run[] = [];

  constructor(host: ModeHost) {
    this.#host = host;
    this.#settings = readSettings(host);
  }

  load(): void {
    this.#sizeField.discardDraft();
    const settings = readSettings(this.#host);
    // The same settings in other words must not cost anyone an hour's count.
    if (JSON.stringify(settings) === this.#loaded) return;
    this.close();
    this.#loaded = JSON.stringify(settings);
    this.#settings = settings;
    const { problem, distinct, workers } = settings;
    this.#admission.ask(
      (signal) => admitCount(problem, { distinct, workers, signal }),
      () => this.#admitted(),
    );
    this.settled = this.#admission.settled.then(async () => {
      if (problem.n <= LARGEST_UNASKED) await this.#run?.counting.settled;
    });
  }

  close(): void {
    this.#sizeField.discardDraft();
    this.#admission.reset();
    this.#forecasting.reset();
    this.#run?.stop();
    this.#run = undefined;
    this.#forecastMs = undefined;
  }

  render() {
    const host = this.#host;
    const { translator } = host;
    const say = translator.speaker(countMessages);
    const settings = this.#settings;
    const { n } = settings.problem;
    const admitted = Number.isInteger(n) && this.#admission.state !== 'failed';
    const hint = admitted ? say('task', { n }) : '';
    return html`<div class="count">
      <div class="card readout">
        ${this.#sizeField.render({ text: String(host.n), hint, error: undefined }, translator)}
        ${figure(this.#run, translator)} ${gauges(this.#run, translator)}
        <div class="outcome" role="status">${this.#sentence()}</div>
        ${this.#buttons()}
      </div>
      <div class="card settings" part="settings">
        <section>${kindField(settings, host)}</section>
        <section>${workersField(settings, host)}</section>
        ${constraintsField(settings, host)}
      </div>
      ${logbook(this.#log, translator)}
    </div>`;
  }

  #sentence() {
    const { translator } = this.#host;
    const say = translator.speaker(countMessages);
    if (this.#run) return outcome(this.#run, translator);
    const failed = [this.#admission, this.#forecasting].find(({ state }) => state === 'failed');
    if (failed) return html`<p class="error" role="alert">${translator.explain(failed.error)}</p>`;
    if (this.#admission.busy) return nothing;
    if (this.#forecasting.busy) return html`<p>${say('forecasting')}</p>`;
    if (this.#forecastMs === undefined) return html`<p>${say('brief')}</p>`;
    const time = roughDuration(this.#forecastMs, translator);
    return html`<p>${say('forecast', { time, workers: this.#settings.workers })}</p>`;
  }

  /** Two buttons that change their names and never leave, so that the keyboard keeps its place. */
  #buttons() {
    const say = this.#host.translator.speaker(countMessages);
    const run = this.#run?.counting.busy ? this.#run : undefined;
    const name = run ? (run.phase === 'paused' ? 'resume' : 'pause') : 'start';
    return html`<div class="actions">
      <button
        type="button"
        class="primary"
        aria-disabled=${this.#admission.state === 'failed'}
        @click=${() => (run ? run.togglePause() : this.#press())}
      >
        ${say(name)}
      </button>
      <button type="button" aria-disabled=${!run} @click=${() => run?.stop()}>${say('stop')}</button>
    </div>`;
  }

  #admitted(): void {
    const settings = this.#settings;
    const { n } = settings.problem;
    this.#lastGoodSize = n;
    if (this.#run) return;
    if (n <= LARGEST_UNASKED) this.#start();
    else if (n >= YARDSTICK_N || !isEmptyBoard(settings)) {
      this.#forecasting.ask(
        (signal) => this.#forecaster.milliseconds(settings, signal),
        (milliseconds) => {
          this.#forecastMs = milliseconds;
        },
      );
    }
  }

  #press(): void {
    // A size typed just before the press may not have been loaded yet, and is the one that is meant.
    this.load();
    if (this.#admission.state !== 'failed') this.#start();
  }

  #start(): void {
    this.#forecasting.reset();
    this.#run?.stop();
    this.#run = new Run(this.#settings, this.#changed, (run) => {
      if (isEmptyBoard(run.settings)) this.#log = [run, ...this.#log].slice(0, LOGGED_RUNS);
    });
  }

  /** Steps from the size asked for or, if that was refused, back to the last good one. */
  #step(by: 1 | -1): void {
    const { n } = this.#host.problem;
    const refused = this.#admission.state === 'failed' || !Number.isInteger(n);
    this.#host.change({ n: String(refused ? this.#lastGoodSize : n + by) });
  }
}
