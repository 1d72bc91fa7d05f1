// mode="race": four strategies on one problem, against one clock.
import { html, nothing } from 'lit';
import boardStyles from '../../board/board.css';
import { canRetry } from '../../i18n/failures.ts';
import inputStyles from '../../input/input.css';
import type { Attributes, Mode, ModeHost } from '../../mode.ts';
import { retryFailedWork } from '../../parts/failed-work.ts';
import { partMessages } from '../../parts/messages.ts';
import { noticeArea, retryNotice } from '../../parts/notices.ts';
import partStyles from '../../parts/parts.css';
import { squaresAttribute } from '../../parts/squares.ts';
import type { Setting } from '../../parts/steps/step-view.ts';
import type { ModeOption } from '../index.ts';
import { readNumbers, seedAfter } from './attributes.ts';
import { Clock } from './clock.ts';
import { sizeMenu, speedMenu, transportButtons } from './controls.ts';
import { raceMessages } from './messages.ts';
import raceStyles from './race.css';
import { Race } from './race.ts';
import { STRATEGIES, type Standing } from './racer.ts';
import cardStyles from './racer-card.css';
import { outcome, racerCard } from './racer-card.ts';
import { settingEditor } from './setting-editor.ts';

export const styles = [boardStyles, partStyles, inputStyles, raceStyles, cardStyles];
export const start = (host: ModeHost): Mode => new RaceMode(host);

const WITHOUT_BOARDS: Standing[] = STRATEGIES.map((strategy) => ({ strategy }));

class RaceMode implements Mode {
  readonly #host: ModeHost;
  readonly #clock = new Clock();
  /** There is none for a size that cannot be raced. */
  #race: Race | undefined;
  /** The problem and seed of that race, as text to compare. */
  #question = '';
  #settledWithoutRace = Promise.resolve();

  constructor(host: ModeHost) {
    this.#host = host;
  }

  /** Those on backtracking's board, as in Learn. */
  get queens() {
    const standing = this.#race?.standings.find(({ strategy }) => strategy === 'backtrack');
    return standing?.step?.queens ?? this.#race?.setting.queens ?? [];
  }

  get settled() {
    return this.#race?.settled ?? this.#settledWithoutRace;
  }

  get #numbers() {
    const host = this.#host;
    return readNumbers(host.n, host.getAttribute('seed'), host.getAttribute('step'));
  }

  load(): void {
    const { problem } = this.#host;
    const { n, seed, step } = this.#numbers;
    const question = JSON.stringify([problem, String(seed)]);
    if (question === this.#question) return;
    this.#question = question;
    this.close();
    if (n === undefined) {
      this.#settledWithoutRace = Promise.resolve();
      return;
    }
    this.#race = new Race(problem, seed, this.#clock, {
      changed: () => this.#host.requestUpdate(),
      finished: () => this.#stopAt(this.#clock.tick),
    });
    this.#race.stopAt(step);
  }

  optionChanged(name: ModeOption<'race'>): void {
    if (name === 'step') this.#race?.stopAt(this.#numbers.step);
    else this.load();
    this.#host.requestUpdate();
  }

  close(): void {
    this.#race?.close();
    this.#race = undefined;
  }

  render() {
    const { translator } = this.#host;
    const say = translator.speaker(raceMessages);
    const race = this.#race;
    const standings = race?.standings ?? WITHOUT_BOARDS;
    const results = standings
      .filter(({ endedAt }) => endedAt !== undefined)
      .sort((a, b) => Number(a.endedAt) - Number(b.endedAt))
      .map((standing) => html`<p>${say(standing.strategy)}: ${outcome(standing, translator)}</p>`);
    return html`${this.#bar()}
      <div class="racers" tabindex="-1">
        ${standings.map((standing) => racerCard(standing, translator))}
        ${noticeArea(this.#notice())}
      </div>
      <div class="results" role="status" aria-atomic="false">${results}</div>
      ${race ? settingEditor(race.setting, race.clashes, this.#pose, translator) : nothing}
      <p class="note" part="counters">${say('clockNote')} <span part="settings">${say('luckNote')}</span></p>`;
  }

  #bar() {
    const { translator } = this.#host;
    const say = translator.speaker(raceMessages);
    const race = this.#race;
    const refused = race?.request.state === 'failed' && !canRetry(race.request.error);
    const transport = {
      usable: race?.clashes.length === 0 && !refused,
      over: Boolean(race?.over && this.#clock.tick >= race.tick),
      play: () => race?.play(),
      stopAt: this.#stopAt,
    };
    const reseed = () => this.#restartWith({ seed: String(seedAfter(this.#numbers.seed)) });
    return html`<div class="bar">
      ${transportButtons(this.#clock, transport, translator)}
      <p class="tick">${say('tick', { tick: race?.tick ?? 0 })}</p>
      ${speedMenu(this.#clock, translator)}
      <div class="choices">
        ${sizeMenu(race?.setting.n, (n) => this.#pose({ n }), translator)}
        <button type="button" part="settings" @click=${reseed}>${say('reseed')}</button>
      </div>
    </div>`;
  }

  #notice() {
    const { translator } = this.#host;
    const say = translator.speaker(raceMessages);
    const error = (text: string) => html`<p class="error" role="alert" part="error">${text}</p>`;
    const { bad } = this.#numbers;
    if (bad) return error(say('outOfRange', bad));
    if (!this.#race) return nothing;
    const { request, clashes, opened, setting } = this.#race;
    if (request.state === 'failed') {
      return retryNotice(request.error, translator, retryFailedWork, setting.n);
    }
    if (clashes.length > 0) return error(say('clash'));
    if (request.state !== 'slow') return nothing;
    const { playing, tick } = this.#clock;
    // The start is drawn without the solver, and a slow frame of a running race needs no notice.
    if (opened ? playing : !playing && tick === 0) return nothing;
    return html`<p>${translator.speaker(partMessages)('working')}</p>`;
  }

  readonly #stopAt = (tick: number): void => {
    const step = tick > 0 ? String(tick) : null;
    if (step === this.#host.getAttribute('step')) this.#race?.stopAt(tick);
    else this.#host.change({ step }, true);
  };

  readonly #pose = ({ n, queens = [], blocked = [] }: Setting): void => {
    this.#restartWith({
      n: String(n),
      queens: squaresAttribute(queens),
      blocked: squaresAttribute(blocked),
    });
  };

  #restartWith(attributes: Attributes): void {
    this.#host.change({ step: null, ...attributes });
  }
}
