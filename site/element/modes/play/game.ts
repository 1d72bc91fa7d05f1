/** A game as an immutable value, the moves that make a new one, and its written form. */
import type { Square } from '../../board/view.ts';
import { sizeArgument } from '../../parts/size.ts';
import {
  holds,
  isOnBoard,
  squaresArgument,
  squaresAttribute,
  without,
} from '../../parts/squares.ts';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export const KINDS = ['free', 'all', ...GRADES, 'daily', 'nauck'] as const;
export type Kind = (typeof KINDS)[number];

/** The chessboard: where play starts, and where all the solutions are hunted. */
export const CLASSIC_SIZE = 8;

/** The largest board that the solver gives hints for. */
export const LARGEST_SIZE = 16;

export interface Game {
  /** A kind, or the date of a daily puzzle. It names the position, and never stands for it. */
  readonly puzzle: string;
  readonly problem: { n: number; queens: Square[]; blocked: Square[] };
  /** The player's queens, in the order placed. */
  readonly placed: readonly Square[];
  readonly marks: readonly Square[];
}

export const FIELDS = ['puzzle', 'n', 'queens', 'blocked', 'placed', 'marks'] as const;
/** A game as attributes, links and storage all hold it. Null is an absent attribute. */
export type Written = Record<(typeof FIELDS)[number], string | null>;

export function emptyGame(puzzle: string, n = CLASSIC_SIZE): Game {
  return { puzzle, problem: { n, queens: [], blocked: [] }, placed: [], marks: [] };
}

export function kindOf(puzzle: string): Kind | undefined {
  return /^\d{4}-\d\d-\d\d$/.test(puzzle) ? 'daily' : KINDS.find((kind) => kind === puzzle);
}

export const gradeOf = (puzzle: string | null) => GRADES.find((grade) => grade === puzzle);

export function write({ puzzle, problem, placed, marks }: Game): Written {
  return {
    puzzle,
    n: String(problem.n),
    queens: squaresAttribute(problem.queens),
    blocked: squaresAttribute(problem.blocked),
    placed: squaresAttribute(placed),
    marks: squaresAttribute(marks),
  };
}

/** The game that is written, if it is plainly sound. Only the solver can say why another is not. */
export function read(written: Written): Game | undefined {
  const puzzle = written.puzzle ?? 'free';
  const n = sizeArgument(written.n ?? CLASSIC_SIZE);
  const lists = [written.queens, written.blocked, written.placed, written.marks].map((text) =>
    squaresArgument(text),
  );
  if (!kindOf(puzzle) || !isPlayableSize(n)) return undefined;
  if (!lists.flat().every((square) => isOnBoard(square, n))) return undefined;
  const [queens = [], blocked = [], placed = [], marks = []] = lists.map(once);
  if (queens.some((queen) => holds(blocked, queen))) return undefined;
  const start: Game = { puzzle, problem: { n, queens, blocked }, placed: [], marks: [] };
  if (puzzle === 'all' && !(isEmptyBoard(start) && n === CLASSIC_SIZE)) return undefined;
  return marks.reduce(toggleMark, placed.reduce(toggleQueen, start));
}

export const isPlayableSize = (n: number) => Number.isInteger(n) && n >= 1 && n <= LARGEST_SIZE;

const once = (squares: Square[]) => [...new Map(squares.map((at) => [String(at), at])).values()];
const sorted = (squares: readonly Square[]) => squares.map(String).sort().join(' ');

/** Equal for games with the same size, given queens and blocked squares. */
export const problemId = ({ problem }: Pick<Game, 'problem'>) =>
  [problem.n, sorted(problem.queens), sorted(problem.blocked)].join(';');

/** Equal for games of the same puzzle, whatever their moves. */
export const puzzleId = (game: Game) => `${game.puzzle};${problemId(game)}`;

/** Equal for games with the same queens and marks, in whatever order. */
export const positionId = ({ placed, marks }: Game) => `${sorted(placed)};${sorted(marks)}`;

export const isEmptyBoard = ({ problem }: Game) =>
  problem.queens.length + problem.blocked.length === 0;

/** Free play and "find all" have many answers, so a solution does not end them. */
export const isOpenEnded = ({ puzzle }: Game) => puzzle === 'free' || puzzle === 'all';

export const hasMoves = ({ placed, marks }: Game) => placed.length + marks.length > 0;

export const allQueens = (game: Game): Square[] => [...game.problem.queens, ...game.placed];

/** Whether a square belongs to the puzzle, and so is not the player's to change. */
function isFixed({ problem }: Game, square: Square): boolean {
  return holds(problem.queens, square) || holds(problem.blocked, square);
}

// Each move returns the game that it was given if it changes nothing.

export function erase(game: Game, square: Square): Game {
  if (!holds(game.placed, square) && !holds(game.marks, square)) return game;
  return { ...game, placed: without(game.placed, square), marks: without(game.marks, square) };
}

export function toggleQueen(game: Game, square: Square): Game {
  if (isFixed(game, square)) return game;
  if (holds(game.placed, square)) return erase(game, square);
  return { ...erase(game, square), placed: [...game.placed, square] };
}

export function toggleMark(game: Game, square: Square): Game {
  if (isFixed(game, square) || holds(game.placed, square)) return game;
  if (holds(game.marks, square)) return erase(game, square);
  return { ...game, marks: [...game.marks, square] };
}

/** A queen dropped off the board is taken away, and one dropped on a taken square goes back. */
export function moveQueen(game: Game, from: Square, to: Square | undefined): Game {
  if (!holds(game.placed, from)) return game;
  if (!to) return erase(game, from);
  return isFixed(game, to) || holds(game.placed, to) ? game : toggleQueen(erase(game, from), to);
}

export function clear(game: Game): Game {
  return hasMoves(game) ? { ...game, placed: [], marks: [] } : game;
}
