// What follows a win: the time and hints, the streak, a text to share, and the next game.
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Translator } from '../../i18n/translator.ts';
import type { ModeHost } from '../../mode.ts';
import { copyText } from '../../parts/clipboard.ts';
import type { GameController } from './controller.ts';
import { addDays, formatDay, today } from './dates.ts';
import { keepingFocus } from './focus.ts';
import { clear, type Game, gradeOf, isEmptyBoard, kindOf, LARGEST_SIZE, write } from './game.ts';
import { playMessages } from './messages.ts';
import { request } from './opening.ts';
import type { Streak } from './saving/streak.ts';
import { formatTime } from './stopwatch.ts';
import { titleOf } from './titles.ts';

/** Boards of 2 and 3 have no solution, so free play goes on from here. */
const SMALLEST_NEXT_SIZE = 4;
const DAYS_SHOWN = 7;

export class ResultCard {
  readonly #controller: GameController;
  readonly #host: ModeHost;
  /** The text that was last to be copied, and whether the browser allowed it. */
  #copy: { text: string; done: boolean } | undefined;
  #revealed: { game: Game; days: number } | undefined;

  constructor(controller: GameController, host: ModeHost) {
    this.#controller = controller;
    this.#host = host;
  }

  /** Whether today's puzzle comes next, after a game that has no sequel of its own. */
  get leadsToToday(): boolean {
    const { game, records } = this.#controller;
    return game.puzzle !== today() && !records.streak.days.has(today());
  }

  render() {
    const { translator } = this.#host;
    const say = translator.speaker(playMessages);
    const { game, playthrough, records } = this.#controller;
    const { boards, total } = records.found;
    const shareable = playthrough.saved && (game.puzzle !== 'all' || boards.length === total);
    const text = this.#sharedText();
    const copy = this.#copy?.text === text ? this.#copy : undefined;
    const [nextName, next] = this.#next();
    return html`<div class="result" ${ref((card) => this.#reveal(card))}>
      ${playthrough.saved ? html`<p class="score" role="status">${this.#score()}</p>` : nothing}
      ${kindOf(game.puzzle) === 'daily' ? week(records.streak, translator) : nothing}
      <div class="questions" part="puzzles">
        ${shareable ? html`<button type="button" @click=${() => this.#share(text)}>${say('share')}</button>` : nothing}
        <button type="button" class="primary" @click=${keepingFocus(next)}>${nextName}</button>
      </div>
      <p class="quiet" role="status">${copy ? say(copy.done ? 'copied' : 'notCopied') : nothing}</p>
      ${copy ? html`<p class="shared">${text}</p>` : nothing}
    </div>`;
  }

  /** On a phone the card is under the board. It grows when the win has been counted in the streak. */
  #reveal(card: Element | undefined): void {
    const { game, moved, records } = this.#controller;
    const days = records.streak.days.size;
    if (!card || !moved || (this.#revealed?.game === game && this.#revealed.days === days)) return;
    this.#revealed = { game, days };
    const behavior = matchMedia('(prefers-reduced-motion: reduce)').matches ? 'auto' : 'smooth';
    requestAnimationFrame(() => card.scrollIntoView({ block: 'nearest', behavior }));
  }

  /** Claims only what is known: moves that came in a link had a time and perhaps hints of their own. */
  #score(): string {
    const say = this.#host.translator.speaker(playMessages);
    const { game, playthrough, records } = this.#controller;
    const { origin, ms, hints } = playthrough.attempt;
    const whole = origin === 'here' && game.puzzle !== 'all';
    return [
      whole && records.preferences.timer && formatTime(ms),
      origin === 'link' && say('fromLink'),
      (whole || hints > 0) && say('hintsUsed', { hints }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  /** It names the puzzle and holds none of the moves. */
  #sharedText(): string {
    const { translator, linkTo } = this.#host;
    const say = translator.speaker(playMessages);
    const { game, records } = this.#controller;
    const { streak, found } = records;
    const total = found.total ?? 0;
    const outcome = game.puzzle === 'all' ? say('found', { found: total, total }) : say('solved');
    const inStreak = streak.days.has(game.puzzle) && streak.length > 0;
    return [
      `♛ ${say('product')} · ${titleOf(game, records, translator)}`,
      [outcome, this.#score()].filter(Boolean).join(' · '),
      inStreak && say('streak', { days: streak.length }),
      linkTo?.(inStreak ? { puzzle: game.puzzle } : write(clear(game))),
    ]
      .filter(Boolean)
      .join('\n');
  }

  #share(text: string): void {
    const ended = (done: boolean) => () => {
      this.#copy = { text, done };
      this.#host.requestUpdate();
    };
    copyText(text).then(ended(true), ended(false));
  }

  #next(): [name: string, go: () => void] {
    const say = this.#host.translator.speaker(playMessages);
    const controller = this.#controller;
    const { game } = controller;
    const { puzzle, problem } = game;
    if (puzzle === 'all' && controller.canAsk) {
      return [say('findAnother'), () => controller.play(clear)];
    }
    if (gradeOf(puzzle)) {
      return [say('nextPuzzle'), () => controller.choose(request(puzzle, String(problem.n)), true)];
    }
    if (canGrow(game)) {
      const n = Math.max(problem.n + 1, SMALLEST_NEXT_SIZE);
      return [say('nextSize', { n }), () => controller.choose(request('free', String(n)))];
    }
    if (this.leadsToToday) return [say('playToday'), () => controller.choose(request('daily'))];
    return [say('nextPuzzle'), () => controller.choose(request('medium'), true)];
  }
}

const canGrow = (game: Game) =>
  game.puzzle === 'free' && isEmptyBoard(game) && game.problem.n < LARGEST_SIZE;

/** The streak, and the last days as a row of dots. */
function week(streak: Streak, translator: Translator) {
  const say = translator.speaker(playMessages);
  if (streak.length === 0) return nothing;
  const days = Array.from({ length: DAYS_SHOWN }, (_, i) => addDays(today(), i + 1 - DAYS_SHOWN));
  const dot = (day: string) =>
    html`<li class=${streak.days.has(day) ? 'done' : ''}>${formatDay(day, translator.language, { weekday: 'narrow' })}</li>`;
  return html`<div class="week">
    <p class="streak">${say('streak', { days: streak.length })}</p>
    <ol aria-hidden="true">${days.map(dot)}</ol>
  </div>`;
}
