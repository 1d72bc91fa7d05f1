// mode="play": place the queens yourself, freely or in a puzzle, with hints on request.

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import boardStyles from '../../board/board.css';
import { puzzlesAndLanes } from '../../i18n/es/puzzles-and-lanes.ts';
import { addSolverMessages } from '../../i18n/solver-messages.ts';
import inputStyles from '../../input/input.css';
import type { Mode, ModeHost } from '../../mode.ts';
import partStyles from '../../parts/parts.css';
import { PuzzleChooser } from './chooser.ts';
import { commentary, standing, warnings } from './commentary.ts';
import { GameController } from './controller.ts';
import { today } from './dates.ts';
import { allQueens, clear, hasMoves } from './game.ts';
import { playMessages } from './messages.ts';
import panelStyles from './panel.css';
import phoneStyles from './phone.css';
import playStyles from './play.css';
import { PlayBoard } from './play-board.ts';
import resultStyles from './result.css';
import { ResultCard } from './result.ts';
import type { Preferences } from './saving/preferences.ts';
import { formatTime } from './stopwatch.ts';
import { titleOf } from './titles.ts';
import unfinishedStyles from './unfinished-games.css';
import { offeredGame, offeredToday, unfinishedGames } from './unfinished-games.ts';

addSolverMessages({ en: {}, es: puzzlesAndLanes });

export const styles = [
  boardStyles,
  inputStyles,
  partStyles,
  playStyles,
  panelStyles,
  phoneStyles,
  resultStyles,
  unfinishedStyles,
];
export const start = (host: ModeHost): Mode => new PlayMode(host);

const HELP = ['helpDrag', 'helpMark', 'helpMove', 'helpKeys', 'helpUndo'] as const;

class PlayMode implements Mode {
  readonly #host: ModeHost;
  readonly #controller: GameController;
  readonly #board: PlayBoard;
  readonly #chooser: PuzzleChooser;
  readonly #result: ResultCard;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#controller = new GameController(host);
    this.#board = new PlayBoard(this.#controller, () => host.requestUpdate());
    this.#chooser = new PuzzleChooser(this.#controller);
    this.#result = new ResultCard(this.#controller, host);
  }

  get queens() {
    return allQueens(this.#controller.game);
  }

  get settled() {
    const { opening, analysis } = this.#controller;
    return opening.busy ? opening.settled : analysis.request.settled;
  }

  load(): void {
    this.#chooser.sizeField.discardDraft();
    this.#controller.load();
  }

  cameIntoSight(): void {
    this.#controller.playthrough.resume();
  }

  close(): void {
    this.#chooser.sizeField.discardDraft();
    this.#controller.close();
  }

  render() {
    const { translator } = this.#host;
    const say = translator.speaker(playMessages);
    const controller = this.#controller;
    const won = controller.analysis.solved && !controller.readonly;
    return html`<div class="play" @keydown=${this.#onKey}>
      ${this.#board.render(translator)}
      <div class="panel" tabindex="-1">
        ${warnings(controller, translator)} ${offeredGame(controller, translator)}
        ${won && this.#result.leadsToToday ? nothing : offeredToday(controller, translator)}
        <section class="moves ${won ? 'winning' : 'playing'} ${controller.adviser.hint ? 'hinting' : ''}">
          ${this.#heading()}
          <p class="standing" role="status">${standing(controller, translator)}</p>
          ${won ? this.#result.render() : nothing} ${this.#tools()} ${this.#questions()}
          <div class="commentary" role="status">${commentary(controller, translator)}</div>
          ${this.#explainButton()}
        </section>
        ${this.#chooser.render(translator)}
        <section class="preferences" part="edit">
          ${this.#preference('crossOut')} ${this.#preference('timer')}
        </section>
        ${controller.records.games.refused ? html`<section class="quiet">${say('unsaved')}</section>` : nothing}
        ${unfinishedGames(controller, translator)}
        ${this.#help()}
      </div>
    </div>`;
  }

  /** It tells of the keys of both groups. */
  #help() {
    if (!this.#host.offers('edit') || !this.#host.offers('hints')) return nothing;
    const say = this.#host.translator.speaker(playMessages);
    return html`<details class="help">
      <summary>${say('help')}</summary>
      <ul>${HELP.map((line) => html`<li>${say(line)}</li>`)}</ul>
    </details>`;
  }

  #heading() {
    const { translator } = this.#host;
    const say = translator.speaker(playMessages);
    const { game, waiting, playthrough, records, readonly, analysis } = this.#controller;
    const days = records.streak.length;
    const atStake = game.puzzle === today() && days > 0 && !analysis.solved && !readonly;
    const time = formatTime(playthrough.stopwatch.ms);
    return html`<p class="heading quiet">
      <span>${waiting ? nothing : titleOf(game, records, translator)}
        ${atStake ? html`<span class="streak">${say('streak', { days })}</span>` : nothing}</span>
      ${
        records.preferences.timer
          ? html`<span role="timer" part="edit" aria-label=${say('time', { time })}>${time}</span>`
          : nothing
      }
    </p>`;
  }

  #tools() {
    const say = this.#host.translator.speaker(playMessages);
    const controller = this.#controller;
    const { playthrough, game } = controller;
    const togglePencil = () => {
      this.#board.pencil = !this.#board.pencil;
      this.#host.requestUpdate();
    };
    return html`<div class="tools" part="edit">
      <button type="button" aria-disabled=${!playthrough.canUndo} @click=${() => controller.undo()}>${say('undo')}</button>
      <button type="button" aria-disabled=${!playthrough.canRedo} @click=${() => controller.redo()}>${say('redo')}</button>
      <button type="button" aria-pressed=${this.#board.pencil} @click=${togglePencil}>${say('pencil')}</button>
      <button type="button" aria-disabled=${!hasMoves(game)} @click=${() => controller.play(clear)}>
        ${say('clear')}
      </button>
    </div>`;
  }

  /** The same buttons stay through a hint, under other names, and so keep the focus. */
  #questions() {
    const say = this.#host.translator.speaker(playMessages);
    const controller = this.#controller;
    const { adviser, canAsk } = controller;
    const { hint, followed } = adviser;
    const further = hint && hint.at + 1 < hint.steps.length ? 'nextReason' : 'showMove';
    const canGoBack = hint ?? followed;
    const second = () => (canGoBack ? adviser.back() : controller.ask('askIfFinishable'));
    return html`<div class="questions" part="hints">
      <button type="button" class=${canAsk ? 'hint primary' : 'hint'} aria-disabled=${!canAsk} @click=${() => controller.ask('forward')}>
        ${say(hint ? further : 'hint')}
      </button>
      <button type="button" aria-disabled=${!canAsk && !canGoBack} @click=${second}>
        ${say(canGoBack ? 'stepBack' : 'canFinish')}
      </button>
    </div>`;
  }

  #explainButton() {
    const say = this.#host.translator.speaker(playMessages);
    const { adviser } = this.#controller;
    const steps = adviser.hint?.inFull?.length;
    if (!steps) return nothing;
    const press = (event: Event) => {
      (event.target as Element).parentElement?.querySelector<HTMLElement>('.hint')?.focus();
      adviser.explainInFull();
    };
    return html`<button type="button" class="explain" part="hints" @click=${press}>${say('explainInFull', { steps })}</button>`;
  }

  #preference(name: keyof Preferences) {
    const say = this.#host.translator.speaker(playMessages);
    const controller = this.#controller;
    const change = (event: Event) =>
      controller.prefer(name, (event.target as HTMLInputElement).checked);
    return html`<label>
      <input type="checkbox" .checked=${live(controller.records.preferences[name])} @change=${change} />
      ${say(name)}
    </label>`;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    // A text field has an undo of its own.
    if (event.target instanceof HTMLInputElement && event.target.type === 'text') return;
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.#controller.redo();
    else this.#controller.undo();
  };
}
