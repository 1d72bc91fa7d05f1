import { type Hint, hint } from '../../../lib/calls/puzzle.ts';
import { type Conflict, conflicts, solve } from '../../../lib/index.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { holds } from '../../parts/squares.ts';
import { allQueens, type Game } from './game.ts';

/** What the player last asked. A hint shows its reasons one at a time, up to `step`. */
export type Advice =
  | { readonly kind: 'finishable' | 'deadEnd' | 'noHint' }
  | { readonly kind: 'hint'; readonly hint: Hint; readonly step: number };

/** What the solver says of the present position. */
export class Referee {
  conflicts: readonly Conflict[] = [];
  solved = false;
  advice: Advice | undefined;
  readonly judging: LatestRequest;
  readonly advising: LatestRequest;

  constructor(changed: () => void) {
    this.judging = new LatestRequest(changed);
    this.advising = new LatestRequest(changed);
  }

  judge(game: Game, onSolved: () => void): void {
    const queens = allQueens(game);
    const { n } = game.problem;
    this.#forgetAdvice();
    this.solved = false;
    // Lines between queens that stay are kept meanwhile, or they would flicker at every move.
    this.conflicts = this.conflicts.filter(({ a, b }) => holds(queens, a) && holds(queens, b));
    if (queens.length === 0) {
      this.judging.reset();
      return;
    }
    this.judging.ask(
      (signal) => conflicts({ n, queens }, { signal }),
      (found) => {
        this.conflicts = found;
        this.solved = found.length === 0 && queens.length === n;
        if (!this.solved) return;
        this.#forgetAdvice();
        onSolved();
      },
    );
  }

  askIfFinishable(game: Game): void {
    this.advice = undefined;
    this.advising.ask(
      (signal) => solve({ ...game.problem, queens: allQueens(game) }, { signal }),
      (board) => {
        this.advice = { kind: board ? 'finishable' : 'deadEnd' };
      },
    );
  }

  askForHint({ problem, placed }: Game): void {
    this.advice = undefined;
    this.advising.ask(
      (signal) => hint(problem, { placed, signal }),
      (hint) => {
        this.advice = hint ? { kind: 'hint', hint, step: 0 } : { kind: 'noHint' };
      },
    );
  }

  close(): void {
    this.judging.reset();
    this.advising.reset();
  }

  #forgetAdvice(): void {
    this.advising.reset();
    this.advice = undefined;
  }
}
