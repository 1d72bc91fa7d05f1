import { LatestRequest } from '../../parts/latest-request.ts';
import { type Advice, canFinish, type Goals, nextHint, type ShownHint } from './advice.ts';
import { type Game, toggleQueen } from './game.ts';

/** What a hint needs of the game in play. */
export interface AdvisedGame {
  readonly game: Game;
  play(move: (game: Game) => Game): void;
  undo(): void;
  goals(signal: AbortSignal): Promise<Goals>;
  countHint(): void;
}

type Question = typeof nextHint;

/** The advice on show, and the player's way forward and back through a hint. */
export class Adviser {
  advice: Advice | undefined;
  /** The hint that made the last move. */
  followed: ShownHint | undefined;
  readonly request: LatestRequest;

  readonly #played: AdvisedGame;
  readonly #changed: () => void;
  #asked: Question | undefined;
  /** Help with one position counts as one hint, however often it is asked for. */
  #counted = false;

  constructor(played: AdvisedGame, changed: () => void) {
    this.#played = played;
    this.#changed = changed;
    this.request = new LatestRequest(changed);
  }

  get hint(): ShownHint | undefined {
    return this.advice?.kind === 'hint' ? this.advice : undefined;
  }

  askIfFinishable(): void {
    this.#ask(canFinish);
  }

  /** Each press goes one step further: the reasons in turn, and only then the move. */
  forward(): void {
    const { hint } = this;
    if (!hint) this.#ask(nextHint);
    else if (hint.at + 1 < hint.steps.length) this.#show({ ...hint, at: hint.at + 1 });
    else {
      this.#played.play((game) => hint.squares.reduce(toggleQueen, game));
      this.followed = hint;
    }
  }

  /** From the move back to its last reason, and from the first reason out of the hint. */
  back(): void {
    const { hint, followed } = this;
    if (hint) this.#show(hint.at > 0 ? { ...hint, at: hint.at - 1 } : undefined);
    else if (followed) {
      this.#played.undo();
      this.#counted = true;
      this.#show(followed);
    }
  }

  explainInFull(): void {
    const { hint } = this;
    if (!hint?.inFull) return;
    const { inFull, ...rest } = hint;
    this.#show({ ...rest, steps: inFull, at: 0 });
  }

  retry(): void {
    if (this.#asked && this.request.state === 'failed') this.#ask(this.#asked);
  }

  /** The position has changed. */
  forget(): void {
    this.request.reset();
    this.advice = undefined;
    this.followed = undefined;
    this.#counted = false;
  }

  #ask(question: Question): void {
    const played = this.#played;
    const { game } = played;
    this.#asked = question;
    this.advice = undefined;
    this.followed = undefined;
    this.request.ask(
      async (signal) => question(game, await played.goals(signal), signal),
      (advice) => {
        this.advice = advice;
        if (!this.#counted) played.countHint();
        this.#counted = true;
      },
    );
  }

  #show(advice: Advice | undefined): void {
    this.advice = advice;
    this.#changed();
  }
}
