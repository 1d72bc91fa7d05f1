import { type Attempt, attemptAt, attemptThrough, newAttempt, ownAttempt } from './attempt.ts';
import { today } from './dates.ts';
import { type Game, hasMoves, isOpenEnded } from './game.ts';
import { extend, type History, isSameHistory, positionAfter } from './history.ts';
import type { Opened } from './opening.ts';
import type { Progress, SavedGames } from './saving/saved-games.ts';
import { Stopwatch } from './stopwatch.ts';

/** The attempt on the board. It keeps its time, and saves itself whenever the player acts. */
export class Playthrough {
  game: Game;
  attempt: Attempt;
  /** The attempt as this page last read or wrote it. A position that is only looked at has none. */
  saved: Attempt | undefined;
  readonly stopwatch: Stopwatch;
  readonly #games: SavedGames | undefined;
  /** Whether the puzzle opened with no moves, on the board or in storage. */
  readonly #untouched: boolean;

  /**
   * Goes on with the player's own among `attempts` or, if `exact`, shows the position given.
   * Nothing is written to `games` until the player acts.
   */
  constructor(
    { game, exact }: Opened,
    attempts: readonly Attempt[],
    games: SavedGames | undefined,
    tick: () => void,
  ) {
    this.#games = games;
    this.#untouched = attempts.length === 0 && !hasMoves(game);
    this.saved = exact ? attemptAt(game, attempts) : ownAttempt(attempts);
    this.attempt = this.saved ?? attemptThrough(game, attempts) ?? newAttempt(game, 'link');
    this.game = positionAfter(game, this.attempt);
    this.stopwatch = new Stopwatch(tick);
    this.#setStopwatch(this.attempt.ms);
  }

  get canUndo(): boolean {
    return this.attempt.done > 0;
  }

  get canRedo(): boolean {
    return this.attempt.done < this.attempt.steps.length;
  }

  /** The player's own game or, with none, one from a link, if it has moves and this is another. */
  insteadOf(attempts: readonly Attempt[]): Progress | undefined {
    const attempt = attempts.find(({ origin }) => origin !== 'link') ?? ownAttempt(attempts);
    if (!attempt || isSameHistory(attempt, this.attempt)) return undefined;
    const game = positionAfter(this.game, attempt);
    return hasMoves(game) ? { game, attempt } : undefined;
  }

  // Each of these three returns whether it changed the position.

  play(move: (game: Game) => Game): boolean {
    const next = move(this.game);
    return next !== this.game && this.#goTo(extend(this.attempt, this.game, next));
  }

  undo(): boolean {
    return this.canUndo && this.#goTo({ ...this.attempt, done: this.attempt.done - 1 });
  }

  redo(): boolean {
    return this.canRedo && this.#goTo({ ...this.attempt, done: this.attempt.done + 1 });
  }

  countHint(): void {
    if (!this.attempt.solved) this.#act({ hints: this.attempt.hints + 1 });
  }

  /** The time is that of the last move, however long the solver took to judge it. */
  markSolved(): void {
    if (!this.saved || this.attempt.solved) return;
    this.attempt = { ...this.attempt, solved: true };
    this.#setStopwatch(this.attempt.ms);
    this.#save();
  }

  /** Takes up what another tab has made of this attempt, and returns whether that is news. */
  follow(): boolean {
    const saved = this.saved ?? (this.#untouched ? this.attempt : undefined);
    const attempts = this.#games?.attemptsAt(this.game) ?? [];
    const now = saved && (attempts.find((one) => isSameHistory(one, saved)) ?? attempts[0]);
    if (!saved || !now) return false;
    this.saved = this.attempt = now;
    this.#setStopwatch(now.solved ? now.ms : Math.max(now.ms, this.stopwatch.ms));
    if (isSameHistory(now, saved)) return false;
    this.game = positionAfter(this.game, now);
    return true;
  }

  resume(): void {
    this.#setStopwatch();
  }

  pause(): void {
    if (!this.stopwatch.running) return;
    this.stopwatch.set(false);
    this.#games?.keepTime(this.game, { ...this.attempt, ms: this.stopwatch.ms });
  }

  #goTo({ steps, done }: History): true {
    this.game = positionAfter(this.game, { steps, done });
    this.#act({ steps, done, solved: this.attempt.solved && !isOpenEnded(this.game) });
    return true;
  }

  #act(change: Partial<Attempt>): void {
    const begun = this.attempt.begun ?? today();
    this.attempt = { ...this.attempt, ...change, begun, ms: this.stopwatch.ms };
    this.#save();
    this.#setStopwatch();
  }

  #save(): void {
    if (!this.#games) return;
    this.#games.keep(this.game, this.attempt, this.saved);
    this.saved = this.attempt;
  }

  #setStopwatch(ms?: number): void {
    const { begun, solved } = this.attempt;
    const playing = this.saved !== undefined && begun !== null && !solved;
    this.stopwatch.set(playing && !document.hidden, ms);
  }
}
