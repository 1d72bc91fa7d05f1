import { puzzleId } from '../game.ts';
import { isSameHistory } from '../history.ts';
import type { Playthrough } from '../playthrough.ts';
import { FoundSolutions } from './found-solutions.ts';
import { FullBoards } from './full-boards.ts';
import { migrate } from './migration.ts';
import { loadPreferences, type Preferences, savePreference } from './preferences.ts';
import { type Progress, type SavedGame, SavedGames, unfinished } from './saved-games.ts';
import { Streak } from './streak.ts';

/** All that this browser keeps for its player. */
export class PlayerRecords {
  readonly games = new SavedGames();
  readonly streak = new Streak();
  readonly found: FoundSolutions;
  preferences = loadPreferences();
  readonly #fullBoards = new FullBoards(this.games);
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.found = new FoundSolutions(changed);
  }

  /** Whether something stored had to be left out, until the player has been told and moves on. */
  get damaged(): boolean {
    return this.games.damaged || this.found.damaged || this.streak.damaged;
  }

  forgetDamage(): void {
    this.games.damaged = this.found.damaged = this.streak.damaged = false;
  }

  /** The most recently played first, with those of the first version. */
  savedGames(): SavedGame[] {
    migrate(this.games);
    return this.games.all();
  }

  /** The unfinished games besides the one on the board, the latest first. `stale` says to ask again. */
  otherThan({ game, saved }: Playthrough, stale: () => void): Progress[] {
    const isOnBoard = (other: Progress) =>
      saved && puzzleId(other.game) === puzzleId(game) && isSameHistory(other.attempt, saved);
    return this.games
      .all()
      .flatMap(unfinished)
      .filter((other) => !isOnBoard(other) && this.#fullBoards.isUnfinished(other, stale));
  }

  countWin({ game, attempt }: Playthrough): void {
    // If this fails, the win is counted when the game is next opened.
    this.streak.count(game, attempt).then(this.#changed, () => {});
  }

  prefer(name: keyof Preferences, on: boolean): void {
    savePreference(name, on);
    this.refresh();
  }

  /** Reads again what another tab may have changed. */
  refresh(): void {
    this.preferences = loadPreferences();
    this.streak.refresh();
    this.found.refresh();
    this.#changed();
  }
}
