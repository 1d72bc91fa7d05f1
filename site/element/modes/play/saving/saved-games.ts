import { Stored, storedIds } from '../../../parts/storage.ts';
import { type Attempt, isAttempt } from '../attempt.ts';
import {
  clear,
  FIELDS,
  type Game,
  hasMoves,
  puzzleId,
  read,
  type Written,
  write,
} from '../game.ts';
import { isSameHistory, positionAfter } from '../history.ts';

const NAME = 'play-game';
const VERSION = 2;
export const MOST_PUZZLES = 200;
const MOST_ATTEMPTS = 10;

interface Entry {
  /** The puzzle, with no moves. */
  readonly start: Written;
  /** Whether the solver made it under this name. A link may give any position any name. */
  readonly genuine: boolean;
  readonly playedAt: number;
  /** The latest first. There are several only where links or tabs took a game different ways. */
  readonly attempts: readonly Attempt[];
}

export type SavedGame = Omit<Entry, 'start'> & { readonly start: Game };

/** A saved attempt, and the position that it has reached. */
export interface Progress {
  readonly game: Game;
  readonly attempt: Attempt;
}

export function isWritten(value: unknown): value is Written {
  const fields = (value ?? {}) as Partial<Record<string, unknown>>;
  return (
    typeof fields.puzzle === 'string' &&
    FIELDS.every((field) => fields[field] === null || typeof fields[field] === 'string')
  );
}

function isEntry(value: unknown): value is Entry {
  const { start, genuine, playedAt, attempts } = (value ?? {}) as Partial<Entry>;
  const game = isWritten(start) && read(start);
  if (!game || typeof genuine !== 'boolean' || !Number.isFinite(playedAt)) return false;
  return Array.isArray(attempts) && attempts.every((one) => isAttempt(one, game.problem.n));
}

const slot = (id: string) => new Stored(NAME, VERSION, isEntry, id);
const opened = (entry: Entry): SavedGame => ({ ...entry, start: read(entry.start) as Game });

export function unfinished({ start, attempts }: SavedGame): Progress[] {
  return attempts
    .filter(({ solved }) => !solved)
    .map((attempt) => ({ game: positionAfter(start, attempt), attempt }))
    .filter(({ game }) => hasMoves(game));
}

/**
 * The games of all puzzles. Each puzzle has a key of its own, which is read again before each
 * write, so that no tab or element can overwrite what it has not seen.
 */
export class SavedGames {
  /** Whether something stored could not be read. */
  damaged = false;
  /** Whether the browser refused the last write, which then lasts only as long as this page. */
  refused = false;
  #latest = 0;

  /** The most recently played first. */
  all(): SavedGame[] {
    const games = storedIds(NAME, VERSION).flatMap((id) => this.#load(id) ?? []);
    games.sort((a, b) => b.playedAt - a.playedAt);
    this.#latest = Math.max(this.#latest, games[0]?.playedAt ?? 0);
    return games;
  }

  attemptsAt(game: Game): readonly Attempt[] {
    return this.#load(puzzleId(game))?.attempts ?? [];
  }

  /** Makes this the latest puzzle played. */
  touch(game: Game, genuine: boolean): void {
    this.#update(game, (entry) => ({ genuine: genuine || entry.genuine, playedAt: this.#now() }));
  }

  /** Saves an attempt in place of its earlier state. Any other attempt at the puzzle stays. */
  keep(game: Game, attempt: Attempt, earlier: Attempt | undefined): void {
    const replaced = earlier ? [attempt, earlier] : [attempt];
    this.#update(game, ({ attempts }) => {
      const others = attempts.filter((old) => !replaced.some((one) => isSameHistory(one, old)));
      if (others.length >= MOST_ATTEMPTS) {
        const spare = others.findLastIndex(({ origin, solved }) => origin === 'link' || solved);
        others.splice(spare, 1);
      }
      return { attempts: [attempt, ...others], playedAt: this.#now() };
    });
  }

  /** Saves an attempt's time, unless it has been played on elsewhere. */
  keepTime(game: Game, attempt: Attempt): void {
    this.#amend({ game, attempt }, (old) => ({ ...old, ms: Math.max(old.ms, attempt.ms) }));
  }

  markSolved(progress: Progress): void {
    this.#amend(progress, (old) => ({ ...old, solved: true }));
  }

  /** Changes an attempt where it stands, if it is still saved with these moves. */
  #amend({ game, attempt }: Progress, change: (old: Attempt) => Attempt): void {
    const amended = (old: Attempt) => (isSameHistory(old, attempt) ? change(old) : old);
    if (this.attemptsAt(game).length === 0) return;
    this.#update(game, ({ attempts }) => ({ attempts: attempts.map(amended) }));
  }

  #load(id: string): SavedGame | undefined {
    const { value, damaged } = slot(id).load();
    if (damaged) {
      this.damaged = true;
      slot(id).remove();
    }
    return value && opened(value);
  }

  #update(game: Game, change: (entry: Entry) => Partial<Entry>): void {
    const stored = slot(puzzleId(game));
    const { value } = stored.load();
    if (!value) this.#makeRoom();
    const entry = value ?? { start: write(clear(game)), genuine: false, playedAt: 0, attempts: [] };
    this.refused = !stored.save({ ...entry, ...change(entry) });
  }

  /** Forgets the oldest puzzle that has no unfinished game or, failing that, the oldest. */
  #makeRoom(): void {
    if (storedIds(NAME, VERSION).length < MOST_PUZZLES) return;
    const games = this.all();
    if (games.length < MOST_PUZZLES) return;
    const spare = games.findLast((game) => unfinished(game).length === 0) ?? games.at(-1);
    if (spare) slot(puzzleId(spare.start)).remove();
  }

  /** Later than every game seen, even if the clock has been put back. */
  #now(): number {
    this.#latest = Math.max(Date.now(), this.#latest + 1);
    return this.#latest;
  }
}
