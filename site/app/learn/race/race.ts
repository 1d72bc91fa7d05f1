import { html } from 'lit';
import { iconButton } from '../../../element/parts/icon-button.ts';
import { type Conflict, conflicts } from '../../../lib/index.ts';
import { LearnElement, stylesWith } from '../learn-element.ts';
import { stepMessages } from '../step-messages.ts';
import { type Setting, stepView } from '../step-view.ts';
import { Clock } from './clock.ts';
import { Lane, RACERS, type Standing } from './lane.ts';
import { laneCard, outcome } from './lane-card.ts';
import { linkedSetting, linkTo, SIZES } from './link.ts';
import { raceMessages } from './messages.ts';
import raceStyles from './race.css' with { type: 'text' };
import { settingEditor } from './setting-editor.ts';

const RATES = [1, 4, 20, 200, 5000, 1_000_000];
const FIRST_RATE = 4;

/** The four strategies on one problem, against one clock. */
export class RaceElement extends LearnElement {
  static override styles = stylesWith(raceStyles);

  readonly #clock = new Clock(FIRST_RATE);
  #setting = linkedSetting().setting;
  /** Pinned queens that attack each other, which leave nothing to race for. */
  #clashes: Conflict[] = [];
  #seed = 1;
  #shownTick = 0;
  #standings: Standing[] = [];

  protected async run(signal: AbortSignal): Promise<void> {
    const clock = this.#clock;
    const view = stepView(this.#setting, undefined);
    clock.stopAt(0);
    this.#shownTick = 0;
    this.#standings = RACERS.map((strategy) => ({ strategy, view }));
    const clashes = await conflicts(this.#setting, { signal });
    signal.throwIfAborted();
    this.#clashes = clashes;
    if (clashes.length > 0) return;
    const lanes = RACERS.map((strategy) => new Lane(this.#setting, strategy, this.#seed, signal));
    for (;;) {
      let { tick } = clock;
      const standings = await Promise.all(lanes.map((lane) => lane.at(tick)));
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
      ${this.failure()}
      <div class="lanes">${this.#standings.map((standing) => laneCard(standing, translator))}</div>
      <div class="spoken-only" role="status" aria-atomic="false">${results}</div>
      <p class="note">${say('clockNote')}</p>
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
      this.restart();
    };
    return html`<div class="controls">
      <select aria-label=${say('speed')} @change=${setRate}>
        ${RATES.map((rate) => html`<option value=${rate} ?selected=${rate === FIRST_RATE}>${say('rate', { rate })}</option>`)}
      </select>
      <select aria-label=${say('size')} @change=${(event: Event) => this.#pose({ n: chosen(event) })}>
        ${SIZES.map((n) => html`<option value=${n} ?selected=${n === this.#setting.n}>${n} × ${n}</option>`)}
      </select>
      <button type="button" @click=${() => this.restart()}>${say('restart')}</button>
      <button type="button" @click=${reseed}>${say('reseed')}</button>
    </div>`;
  }

  #pose(setting: Setting): void {
    this.#setting = setting;
    linkTo(setting);
    this.#clashes = [];
    this.restart();
  }
}
