import { html, type PropertyValues } from 'lit';
import { live } from 'lit/directives/live.js';
import { iconButton } from '../../../element/parts/icon-button.ts';
import { type Conflict, conflicts } from '../../../lib/index.ts';
import { LearnElement, stylesWith } from '../learn-element.ts';
import { stepMessages } from '../step-messages.ts';
import { type Setting, stepView } from '../step-view.ts';
import { Clock } from './clock.ts';
import { FIRST_SETTING, linkTo, SIZES } from './link.ts';
import { raceMessages } from './messages.ts';
import raceStyles from './race.css' with { type: 'text' };
import { FIRST_SEED, Racer, STRATEGIES, type Standing } from './racer.ts';
import cardStyles from './racer-card.css' with { type: 'text' };
import { outcome, racerCard } from './racer-card.ts';
import { settingEditor } from './setting-editor.ts';

const RATES = [1, 4, 20, 200, 5000, 1_000_000];
const FIRST_RATE = 4;

const atStart = (setting: Setting): Standing[] =>
  STRATEGIES.map((strategy) => ({ strategy, view: stepView(setting, undefined) }));

const keyOf = ({ n, queens = [], blocked = [] }: Setting) => JSON.stringify([n, queens, blocked]);

/** The four strategies on one problem, against one clock. */
export class RaceElement extends LearnElement {
  static override styles = stylesWith(raceStyles, cardStyles);
  static override properties = { linked: { attribute: false, hasChanged: () => true } };
  /** The problem in the address. The race starts afresh if that differs from its own. */
  declare linked: Setting;

  readonly #clock = new Clock(FIRST_RATE);
  #setting = FIRST_SETTING;
  /** Pinned queens that attack each other, which leave nothing to race for. */
  #clashes: Conflict[] = [];
  #seed = FIRST_SEED;
  #shownTick = 0;
  #standings = atStart(FIRST_SETTING);

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('linked') && keyOf(this.linked) !== keyOf(this.#setting))
      this.#reset(this.linked);
  }

  /** It leaves the clock as it is, so that presses outlast a wait for the solver, and a retry. */
  protected async run(signal: AbortSignal): Promise<void> {
    const clock = this.#clock;
    const clashes = await conflicts(this.#setting, { signal });
    signal.throwIfAborted();
    this.#clashes = clashes;
    if (clashes.length > 0) return clock.stopAt(0);
    const racers = STRATEGIES.map(
      (strategy) => new Racer(this.#setting, strategy, this.#seed, signal),
    );
    for (;;) {
      let { tick } = clock;
      const standings = await Promise.all(racers.map((racer) => racer.at(tick)));
      signal.throwIfAborted();
      this.#standings = standings;
      if (this.#over) {
        const last = Math.max(...standings.map(({ endedAt = 0 }) => endedAt));
        if (clock.tick >= tick) clock.stopAt(last);
        tick = last;
      }
      this.#shownTick = tick;
      this.requestUpdate();
      await clock.after(tick, signal);
    }
  }

  get #over(): boolean {
    return this.#standings.every(({ endedAt }) => endedAt !== undefined);
  }

  protected override render() {
    const { translator } = this;
    const say = translator.speaker(raceMessages);
    const results = this.#standings
      .filter(({ endedAt }) => endedAt !== undefined)
      .sort((a, b) => Number(a.endedAt) - Number(b.endedAt))
      .map((standing) => html`<p>${say(standing.strategy)}: ${outcome(standing, translator)}</p>`);
    return html`<div class="bar">${this.#transport()} ${this.#choices()}</div>
      <div class="racers" tabindex="-1">
        ${this.#standings.map((standing) => racerCard(standing, translator))}
        <div class="notice">${this.failure()}</div>
      </div>
      <div class="spoken-only" role="status" aria-atomic="false">${results}</div>
      <p class="note">${say('clockNote')} ${say('luckNote')}</p>
      ${settingEditor(this.#setting, this.#clashes, (setting) => this.#pose(setting), translator)}`;
  }

  #transport() {
    const say = this.translator.speaker(raceMessages);
    const sayStep = this.translator.speaker(stepMessages);
    const clock = this.#clock;
    const open = this.#clashes.length === 0;
    const stopAt = (tick: number) => {
      clock.stopAt(tick);
      this.requestUpdate();
    };
    const toggle = () => {
      if (clock.playing) return stopAt(clock.tick);
      if (this.#over) clock.stopAt(0);
      clock.play();
      this.requestUpdate();
    };
    return html`<div class="controls">
      <button type="button" class="primary play" aria-disabled=${!open} @click=${() => open && toggle()}>${sayStep(clock.playing ? 'pause' : 'play')}</button>
      ${iconButton('previous', sayStep('back'), () => stopAt(clock.tick - 1), clock.tick > 0)}
      ${iconButton('next', sayStep('forward'), () => stopAt(clock.tick + 1), open && !this.#over)}
      <p class="tick">${say('tick', { tick: this.#shownTick })}</p>
    </div>`;
  }

  #choices() {
    const say = this.translator.speaker(raceMessages);
    const chosen = (event: Event) => Number((event.target as HTMLSelectElement).value);
    const setRate = (event: Event) => {
      this.#clock.rate = chosen(event);
    };
    const reseed = () => {
      this.#seed++;
      this.#reset();
    };
    return html`<div class="controls">
      <select aria-label=${say('speed')} @change=${setRate}>
        ${RATES.map((rate) => html`<option value=${rate} ?selected=${rate === FIRST_RATE}>${say('rate', { rate })}</option>`)}
      </select>
      <select aria-label=${say('size')} @change=${(event: Event) => this.#pose({ n: chosen(event) })}>
        ${SIZES.map((n) => html`<option value=${n} .selected=${live(n === this.#setting.n)}>${n} × ${n}</option>`)}
      </select>
      <button type="button" @click=${() => this.#reset()}>${say('restart')}</button>
      <button type="button" @click=${reseed}>${say('reseed')}</button>
    </div>`;
  }

  #pose(setting: Setting): void {
    linkTo(setting);
    this.#reset(setting);
  }

  /** Puts the racers back at the start. */
  #reset(setting = this.#setting): void {
    if (setting !== this.#setting) this.#clashes = [];
    this.#setting = setting;
    this.#clock.stopAt(0);
    this.#shownTick = 0;
    this.#standings = atStart(setting);
    this.restart();
  }
}
