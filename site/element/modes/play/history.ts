/** The moves and marks of a game in the order made, as a value that can be stored. */
import type { Square } from '../../board/view.ts';
import { holds, isOnBoard, squaresArgument } from '../../parts/squares.ts';
import { clear, type Game, toggleMark, toggleQueen } from './game.ts';

/** Past this many steps, the earliest are undone as one. */
const MOST_STEPS = 1000;

export interface History {
  /** Each lists what one step toggles: "Q0,4" is a queen, "M1,1" a mark, and "Q0,4 Q0,5" a drag. */
  readonly steps: readonly string[];
  /** How many of them are on the board. The rest can be redone. */
  readonly done: number;
}

export const isSameHistory = (a: History, b: History) =>
  a.done === b.done && a.steps.join(';') === b.steps.join(';');

/** For a position that comes with no history: its marks at once, and then its queens in turn. */
export function historyOf(game: Game): History {
  const marks = stepBetween(clear(game), { ...game, placed: [] });
  const steps = [...(marks ? [marks] : []), ...game.placed.map((square) => `Q${square}`)];
  return { steps, done: steps.length };
}

/** Adds the step from `before`, which is on the board, to `after`. */
export function extend({ steps, done }: History, before: Game, after: Game): History {
  const all = [...steps.slice(0, done), stepBetween(before, after)];
  if (all.length > MOST_STEPS) {
    const start = clear(before);
    all.splice(0, 2, stepBetween(start, positionAfter(start, { steps: all, done: 2 })));
  }
  return { steps: all, done: all.length };
}

export function applyStep(game: Game, step: string): Game {
  return togglesOf(step).reduce(
    (now, [kind, square]) => (kind === 'Q' ? toggleQueen : toggleMark)(now, square),
    game,
  );
}

export const positionAfter = (game: Game, { steps, done }: History) =>
  steps.slice(0, done).reduce(applyStep, clear(game));

/** The position after each number of steps, from none to all. */
export function positionsOf(game: Game, { steps }: History): Game[] {
  const positions = [clear(game)];
  for (const step of steps) positions.push(applyStep(positions.at(-1) as Game, step));
  return positions;
}

export function isHistory({ steps, done }: Partial<History>, size: number): boolean {
  const isStep = (step: unknown) =>
    typeof step === 'string' &&
    togglesOf(step).every(([kind, square]) => 'QM'.includes(kind) && isOnBoard(square, size));
  if (!Array.isArray(steps) || !steps.every(isStep)) return false;
  return done !== undefined && Number.isInteger(done) && done >= 0 && done <= steps.length;
}

function togglesOf(step: string): [kind: string, square: Square][] {
  const words = step.match(/\S+/g) ?? [];
  return words.map((word) => [word.charAt(0), squaresArgument(word.slice(1))[0] ?? [-1, -1]]);
}

/** What leaves comes before what arrives, since a queen and a mark never share a square. */
function stepBetween(before: Game, after: Game): string {
  const onlyIn = (a: Game, b: Game) => [
    ...a.marks.filter((square) => !holds(b.marks, square)).map((square) => `M${square}`),
    ...a.placed.filter((square) => !holds(b.placed, square)).map((square) => `Q${square}`),
  ];
  return [...onlyIn(before, after), ...onlyIn(after, before)].join(' ');
}
