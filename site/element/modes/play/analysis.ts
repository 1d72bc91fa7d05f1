import { attacked } from '../../../lib/calls/attacked.ts';
import { type Conflict, conflicts } from '../../../lib/index.ts';
import type { Square } from '../../board/view.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { holds } from '../../parts/squares.ts';
import { allQueens, type Game, problemId } from './game.ts';

/** What the solver says of the position on the board. */
export class PositionAnalysis {
  conflicts: readonly Conflict[] = [];
  /** The empty squares under attack, if they were asked for and the board is not solved. */
  attacked: readonly Square[] = [];
  solved = false;
  readonly request: LatestRequest;
  #problem = '';

  constructor(changed: () => void) {
    this.request = new LatestRequest(changed);
  }

  analyse(game: Game, withAttacked: boolean, onSolved: () => void): void {
    const queens = allQueens(game);
    const { n } = game.problem;
    this.solved = false;
    // What is likely to stay is kept meanwhile, or it would flicker at every move.
    this.conflicts = this.conflicts.filter(({ a, b }) => holds(queens, a) && holds(queens, b));
    const stays = withAttacked && queens.length > 0 && this.#problem === problemId(game);
    this.attacked = stays ? this.attacked.filter((square) => !holds(queens, square)) : [];
    this.#problem = problemId(game);
    if (queens.length === 0) {
      this.request.reset();
      return;
    }
    this.request.ask(
      (signal) =>
        Promise.all([
          conflicts({ n, queens }, { signal }),
          withAttacked ? attacked({ ...game.problem, queens }, { signal }) : [],
        ]),
      (answers) => {
        [this.conflicts, this.attacked] = answers;
        this.solved = this.conflicts.length === 0 && queens.length === n;
        if (!this.solved) return;
        this.attacked = [];
        onSolved();
      },
    );
  }
}
