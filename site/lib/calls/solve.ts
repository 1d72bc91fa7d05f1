import { packProblem, unpack } from '../messages/bulk.ts';
import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { Problem, SolveOptions } from '../types/core.ts';

/**
 * Finds one solution, as `columns[row]`. Null means that there is proved to be none; if that is
 * because given queens attack each other, `conflicts(problem)` says which. A search that gives up
 * rejects with the code `undetermined`.
 */
export async function solve(problem: Problem, options?: SolveOptions): Promise<number[] | null> {
  const { request, signal } = prepare('solve', packProblem(problem), options, ['signal']);
  const board = await ask<Int32Array | null>(request, signal);
  return board && unpack(board);
}
