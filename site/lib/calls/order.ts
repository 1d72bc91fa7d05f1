/** Solutions by their place in lexicographic order. Go counts subtrees rather than walking them. */
import { packBoard, packProblem, unpack } from '../messages/bulk.ts';
import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { CallOptions, Problem, RandomOptions } from '../types/core.ts';

/** How many of the problem's solutions come before this one. */
export async function rank(
  problem: Problem,
  board: ArrayLike<number>,
  options?: CallOptions,
): Promise<bigint> {
  const subject = { problem: packProblem(problem), board: packBoard(board) };
  const { request, signal } = prepare('rank', subject, options, ['signal']);
  return ask<bigint>(request, signal);
}

/** The solution whose 0-based rank is `k`, or null if there are not that many. */
export async function nth(
  problem: Problem,
  k: number | bigint,
  options?: CallOptions,
): Promise<number[] | null> {
  const subject = { problem: packProblem(problem), k };
  const { request, signal } = prepare('nth', subject, options, ['signal']);
  const board = await ask<Int32Array | null>(request, signal);
  return board && unpack(board);
}

/** Any solution, each as likely as the next, or null if there is none. No seed means a fresh one. */
export async function random(problem: Problem, options?: RandomOptions): Promise<number[] | null> {
  const { request, signal } = prepare('random', packProblem(problem), options, ['signal']);
  const board = await ask<Int32Array | null>(request, signal);
  return board && unpack(board);
}
