/** The one gate from a written game to one that can be played. */

import { hint, type Puzzle, puzzle } from '../../../lib/calls/puzzle.ts';
import { conflicts } from '../../../lib/index.ts';
import { sizeArgument } from '../../parts/size.ts';
import { holds, squaresArgument } from '../../parts/squares.ts';
import {
  CLASSIC_SIZE,
  emptyGame,
  type Game,
  gradeOf,
  kindOf,
  toggleMark,
  toggleQueen,
  type Written,
} from './game.ts';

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

/** The visitor's own date, so that the day's puzzle changes at their midnight. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function request(puzzle: string, n = String(CLASSIC_SIZE)): Written {
  return { puzzle, n, queens: null, blocked: null, placed: null, marks: null };
}

/** Judges a written game, first making its puzzle if it names one and gives no position. */
export async function open(written: Written, signal: AbortSignal): Promise<Game> {
  const name = written.puzzle === 'daily' ? today() : (written.puzzle ?? 'free');
  if (!kindOf(name)) throw new WrongValue('unknownPuzzle', name);
  let problem = {
    n: sizeArgument(written.n ?? CLASSIC_SIZE),
    queens: squaresArgument(written.queens),
    blocked: squaresArgument(written.blocked),
  };
  const placed = squaresArgument(written.placed);
  const marks = squaresArgument(written.marks);
  const bare = problem.queens.length + problem.blocked.length === 0;
  const classic = bare && problem.n === CLASSIC_SIZE;
  if (name === 'all' && !classic) throw new WrongValue('notClassic', name);

  const made = bare && (await puzzleNamed(name, problem.n, signal));
  if (made) problem = made.problem;
  // The first board need not wait for the solver, if there is nothing on it to judge.
  if (placed.length + marks.length === 0 && (classic || made)) {
    return { ...emptyGame(name), problem };
  }
  // Hints have the tightest limits, so whatever they accept suits the other calls too.
  await hint(problem, { placed, signal });
  await conflicts({ n: problem.n, queens: marks }, { signal }).catch((error) => {
    throw error?.code === 'invalid-input'
      ? new WrongValue('wrongMarks', String(written.marks))
      : error;
  });

  const once = (squares: typeof placed) =>
    squares.filter((square, index) => !holds(squares.slice(0, index), square));
  const start: Game = { ...emptyGame(name), problem: { ...problem, queens: once(problem.queens) } };
  return once(marks).reduce(toggleMark, once(placed).reduce(toggleQueen, start));
}

function puzzleNamed(name: string, n: number, signal: AbortSignal): Promise<Puzzle> | undefined {
  const grade = gradeOf(name);
  if (grade) return puzzle(n, { grade, signal });
  if (name === 'nauck') return puzzle({ name }, { signal });
  return kindOf(name) === 'daily' ? puzzle({ date: name }, { signal }) : undefined;
}

/** As much of a refused game as can be played: its board without the moves, or else a new one. */
export async function salvage(written: Written, signal: AbortSignal): Promise<Game> {
  const board = { ...written, placed: null, marks: null };
  for (const part of [{ ...written, marks: null }, { ...written, puzzle: null }, board]) {
    const game = await open(part, signal).catch(() => undefined);
    if (game) return game;
  }
  return emptyGame('free');
}
