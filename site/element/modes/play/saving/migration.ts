import { Stored } from '../../../parts/storage.ts';
import { attemptAt, attemptThrough, newAttempt } from '../attempt.ts';
import { read } from '../game.ts';
import { isWritten, type SavedGames } from './saved-games.ts';

/** One game of each kind, the latest first. It is only read, since an older page may still use it. */
const firstVersion = new Stored('play', 1, Array.isArray);
/** The text of the first version when it was last copied. */
const copied = new Stored('play-copied', 1, (value) => typeof value === 'string');

/** Copies the games of the first version, once, and again if an older page changes them. */
export function migrate(games: SavedGames): void {
  const { text } = firstVersion;
  if (text === null || text === copied.load().value) return;
  const { value = [], damaged } = firstVersion.load();
  games.damaged ||= damaged;
  let whole = true;
  for (const written of value.toReversed()) {
    const game = isWritten(written) && read(written);
    if (!game) {
      games.damaged = true;
      continue;
    }
    const attempts = games.attemptsAt(game);
    if (attemptAt(game, attempts) ?? attemptThrough(game, attempts)) continue;
    const attempt = newAttempt(game, 'v1');
    if (attempt.done > 0) games.keep(game, attempt, undefined);
    else games.touch(game, false);
    whole &&= !games.refused;
  }
  if (whole) copied.save(text);
}
