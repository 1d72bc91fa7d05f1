/** From attributes or a choice to the game that they mean. */

import { hint, puzzle } from '../../../lib/calls/puzzle.ts';
import { sizeArgument } from '../../parts/size.ts';
import { squaresArgument } from '../../parts/squares.ts';
import { isDay, today } from './dates.ts';
import {
  CLASSIC_SIZE,
  emptyGame,
  type Game,
  gradeOf,
  isEmptyBoard,
  kindOf,
  problemId,
  read,
  type Written,
} from './game.ts';
import type { SavedGame } from './saving/saved-games.ts';

/** An attribute that is refused in the page's words, since the solver does not know it by name. */
export class WrongValue extends Error {
  readonly reason: 'unknownPuzzle' | 'notClassic' | 'wrongMarks';
  readonly value: string;

  constructor(reason: WrongValue['reason'], value: string) {
    super(reason);
    this.reason = reason;
    this.value = value;
  }
}

export interface Opened {
  readonly game: Game;
  /** Whether this very position was asked for. If not, the puzzle's saved game goes on. */
  readonly exact: boolean;
  /** Whether the solver has just made the puzzle from its name. */
  readonly genuine?: boolean;
  /** Why the game could not be played as it was written. */
  readonly refusal?: unknown;
}

export function request(puzzle: string | null, n: string | null = null): Written {
  return { puzzle, n, queens: null, blocked: null, placed: null, marks: null };
}

/** Opens what is written. Where that leaves a choice, it is the latest saved game that suits. */
export async function open(
  asked: Written,
  saved: readonly SavedGame[],
  signal: AbortSignal,
): Promise<Opened> {
  const name = asked.puzzle === 'daily' ? today() : (asked.puzzle ?? 'free');
  const written = { ...asked, puzzle: name };
  const moved = asked.placed !== null || asked.marks !== null;
  const resumed = moved ? undefined : saved.find(suits(asked, name));
  if (resumed) return { game: resumed.start, exact: false };

  const bare = [asked.queens, asked.blocked].every((text) => squaresArgument(text).length === 0);
  const made = bare && (await puzzleNamed(name, sizeArgument(asked.n ?? CLASSIC_SIZE), signal));
  if (!made) {
    const game = read(written) ?? (await refuse(written, signal));
    if (kindOf(name) === 'daily' && !isDay(name)) throw new WrongValue('unknownPuzzle', name);
    // With its name and size, an empty board is a whole position.
    return { game, exact: moved || (isEmptyBoard(game) && asked.puzzle !== null) };
  }
  const { n, queens, blocked } = made.problem;
  const whole = { ...written, n: String(n), queens: queens.join(' '), blocked: blocked.join(' ') };
  return { game: read(whole) ?? (await refuse(whole, signal)), exact: moved, genuine: true };
}

/** As `open`, but of a refused game it gives as much as can be played. */
export async function openOrSalvage(...call: Parameters<typeof open>): Promise<Opened> {
  const [written, , signal] = call;
  try {
    return await open(...call);
  } catch (refusal) {
    // A solver that failed to load has found no fault with the game.
    const { code } = refusal as { code?: string };
    if (signal.aborted || code === 'internal' || code === 'unsupported') throw refusal;
    const board = { ...written, placed: null, marks: null };
    for (const part of [{ ...written, marks: null }, { ...written, puzzle: null }, board]) {
      const opened = await open(part, [], signal).catch(() => undefined);
      if (opened) return { ...opened, refusal };
    }
    return { game: emptyGame('free'), exact: false, refusal };
  }
}

function suits(asked: Written, name: string): (saved: SavedGame) => boolean {
  const { puzzle, n, queens, blocked } = asked;
  if (queens !== null || blocked !== null) {
    const game = puzzle === null && read(asked);
    return ({ start }) => !!game && problemId(start) === problemId(game);
  }
  if (puzzle === null && n === null) return () => true;
  if (n !== null && (puzzle === 'free' || puzzle === 'all')) return () => false;
  const sized = ({ problem }: Game) => n === null || problem.n === sizeArgument(n);
  return ({ start, genuine }) => {
    if (start.puzzle !== name || !sized(start)) return false;
    if (name === 'free' || name === 'all') return isEmptyBoard(start);
    return genuine || gradeOf(name) !== undefined;
  };
}

function puzzleNamed(name: string, n: number, signal: AbortSignal) {
  const grade = gradeOf(name);
  if (grade) return puzzle(n, { grade, signal });
  if (name === 'nauck') return puzzle({ name }, { signal });
  return kindOf(name) === 'daily' ? puzzle({ date: name }, { signal }) : undefined;
}

/** Throws the reason why `read` gave no game. */
async function refuse(written: Written, signal: AbortSignal): Promise<never> {
  const name = String(written.puzzle);
  if (!kindOf(name)) throw new WrongValue('unknownPuzzle', name);
  if (name === 'all' && !read({ ...written, placed: null, marks: null })) {
    throw new WrongValue('notClassic', name);
  }
  const problem = {
    n: sizeArgument(written.n ?? CLASSIC_SIZE),
    queens: squaresArgument(written.queens),
    blocked: squaresArgument(written.blocked),
  };
  await hint(problem, { placed: squaresArgument(written.placed), signal });
  throw new WrongValue('wrongMarks', String(written.marks));
}
