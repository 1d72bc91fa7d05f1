import { packProblem } from '../messages/bulk.ts';
import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { CallOptions, Problem, Square } from '../types/core.ts';
import type { Message, Position } from '../types/text.ts';

/** The weakest reasoning that solves a puzzle. */
export type Grade = 'easy' | 'medium' | 'hard';

/** The 8×8 puzzle of a day, written as `2030-01-31`; or the one that Nauck set in 1850. */
export type KnownPuzzle = { date: string } | { name: 'nauck' };

export interface PuzzleOptions extends CallOptions {
  /** The default is `medium`. */
  grade?: Grade;
  /** From 0 to 2^64-1. The same size, grade and seed always give the same puzzle. None means a fresh one. */
  seed?: number | bigint;
}

export interface Puzzle {
  /** It has exactly one solution, except Nauck's, which has two. */
  problem: Position;
  /** Null for Nauck's. */
  grade: Grade | null;
}

export interface HintOptions extends CallOptions {
  /** The queens that the player has added, in the order of the moves. */
  placed?: readonly Square[];
}

export interface Hint {
  /** Each builds on those before it. None gives the move away. */
  reasons: HintReason[];
  square: Square;
  /** Whether the move takes a queen off the square, instead of putting one on it. */
  remove: boolean;
}

export interface HintReason {
  message: Message;
  /** Where to look. */
  focus: Square[];
  /** The squares that this reason shows to take no queen. */
  ruledOut: Square[];
}

/** Makes a puzzle of a size from 6 to 16. */
export function puzzle(n: number, options?: PuzzleOptions): Promise<Puzzle>;
/** Gives a puzzle that is the same for everyone. */
export function puzzle(known: KnownPuzzle, options?: CallOptions): Promise<Puzzle>;
export async function puzzle(which: number | KnownPuzzle, options?: CallOptions): Promise<Puzzle> {
  const { request, signal } = prepare('puzzle', which, options, ['signal']);
  return ask(request, signal);
}

/**
 * The next move and its reasons, up to n=16. Null if the board is solved, or the problem itself has
 * no solution.
 */
export async function hint(problem: Problem, options?: HintOptions): Promise<Hint | null> {
  const { request, signal } = prepare('hint', packProblem(problem), options, ['signal']);
  return ask(request, signal);
}
