import { ask } from './pool.ts';
import { prepare } from './request.ts';
import type { Problem, SolveOptions } from './types.ts';

/** Finds one solution, as `columns[row]`. Null means that there is proved to be none. */
export async function solve(problem: Problem, options?: SolveOptions): Promise<number[] | null> {
  const { request, signal } = prepare('solve', problem, options, ['signal']);
  const board = await ask<Int32Array | null>(request, signal);
  return board && Array.from(board);
}
