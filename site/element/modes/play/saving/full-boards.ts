import { conflicts } from '../../../../lib/index.ts';
import { allQueens, positionId, puzzleId } from '../game.ts';
import type { Progress, SavedGames } from './saved-games.ts';

/**
 * Has the solver judge saved games that have all their queens and no record of a win. The first
 * version kept no such record, and a page may close before its last move is judged.
 */
export class FullBoards {
  readonly #games: SavedGames;
  readonly #verdicts = new Map<string, 'asked' | 'unsolved'>();

  constructor(games: SavedGames) {
    this.#games = games;
  }

  /** Whether the game is known to be unfinished. If the solver must say, `judged` follows. */
  isUnfinished(progress: Progress, judged: () => void): boolean {
    const { game } = progress;
    const { n } = game.problem;
    const queens = allQueens(game);
    if (queens.length !== n) return true;
    const id = `${puzzleId(game)};${positionId(game)}`;
    if (this.#verdicts.has(id)) return this.#verdicts.get(id) === 'unsolved';
    this.#verdicts.set(id, 'asked');
    conflicts({ n, queens }).then(
      (pairs) => {
        if (pairs.length === 0) this.#games.markSolved(progress);
        else this.#verdicts.set(id, 'unsolved');
        judged();
      },
      // It is asked again when the games are next listed.
      () => this.#verdicts.delete(id),
    );
    return false;
  }
}
