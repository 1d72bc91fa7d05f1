import { packProblem } from '../messages/bulk.ts';
import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { CallOptions, Problem, Square } from '../types/core.ts';
import type { Message } from '../types/text.ts';

/** The weakest reasoning that solves a puzzle. */
export type Grade = 'easy' | 'medium' | 'hard';

/** A new puzzle, a random one unless it has a seed; that of a day, as `2030-01-31`; or Nauck's. */
export type PuzzleChoice =
  { n: number; grade: Grade; seed?: number | bigint } | { date: string } | { name: 'nauck' };

export interface Puzzle {
  n: number;
  queens: Square[];
  blocked: Square[];
  /** Nauck's has none, since it has two solutions. Every other puzzle has exactly one. */
  grade: Grade | '';
}

export interface Hint {
  /** Each builds on those before it. None gives the move away. */
  reasons: { message: Message; focus: Square[]; ruledOut: Square[] }[];
  square: Square;
  /** Whether the move takes a queen off the square, instead of putting one on it. */
  remove: boolean;
}

export async function puzzle(choice: PuzzleChoice, options?: CallOptions): Promise<Puzzle> {
  const { request, signal } = prepare('puzzle', choice, options, ['signal']);
  return ask(request, signal);
}

/** A hint after the player's queens, in the order placed. Null if it is solved, or cannot be. */
export async function hint(
  problem: Problem,
  placed: readonly Square[],
  options?: CallOptions,
): Promise<Hint | null> {
  const subject = { problem: packProblem(problem), placed };
  const { request, signal } = prepare('hint', subject, options, ['signal']);
  return ask(request, signal);
}
