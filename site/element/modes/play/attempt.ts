/** An attempt is one line of play at one puzzle: its moves, its time and its hints. */
import { isDay } from './dates.ts';
import { type Game, hasMoves, isOpenEnded, positionId } from './game.ts';
import { type History, historyOf, isHistory, positionAfter, positionsOf } from './history.ts';

/** Where its first moves were made. Time and hints are known in full only for `here`. */
const ORIGINS = ['here', 'link', 'v1'] as const;

export interface Attempt extends History {
  readonly origin: (typeof ORIGINS)[number];
  readonly ms: number;
  readonly hints: number;
  /** The day of the first move or hint that was made here. */
  readonly begun: string | null;
  /** A puzzle stays solved. An open-ended game is so only while the solution is on the board. */
  readonly solved: boolean;
}

export function newAttempt(game: Game, origin: Attempt['origin']): Attempt {
  const from = hasMoves(game) ? origin : 'here';
  return { ...historyOf(game), origin: from, ms: 0, hints: 0, begun: null, solved: false };
}

export function isAttempt(value: Partial<Attempt> | null, size: number): boolean {
  if (!value || !isHistory(value, size)) return false;
  const { origin, ms, hints, begun, solved } = value;
  return (
    ORIGINS.some((known) => known === origin) &&
    [ms, hints].every((count) => Number.isSafeInteger(count) && Number(count) >= 0) &&
    (begun === null || isDay(begun)) &&
    typeof solved === 'boolean'
  );
}

/** The player's own game among a puzzle's attempts, which are listed latest first. */
export const ownAttempt = (attempts: readonly Attempt[]) =>
  attempts.find(({ origin, solved }) => origin !== 'link' || solved) ?? attempts[0];

/** The saved attempt that now stands at this position. */
export const attemptAt = (game: Game, attempts: readonly Attempt[]) =>
  attempts.find((attempt) => positionId(positionAfter(game, attempt)) === positionId(game));

/** For an older link: a saved attempt, wound to the step at which it passed this position. */
export function attemptThrough(game: Game, attempts: readonly Attempt[]): Attempt | undefined {
  if (isOpenEnded(game) && !hasMoves(game)) return undefined;
  for (const attempt of attempts) {
    const done = positionsOf(game, attempt).map(positionId).lastIndexOf(positionId(game));
    if (done >= 0) return { ...attempt, done, solved: attempt.solved && !isOpenEnded(game) };
  }
  return undefined;
}
