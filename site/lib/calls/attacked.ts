import { packProblem } from '../messages/bulk.ts';
import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { CallOptions, Problem, Square } from '../types/core.ts';

/**
 * The squares that the problem's queens attack, row by row, up to n=16. Those that hold a queen or
 * are blocked are left out.
 */
export async function attacked(problem: Problem, options?: CallOptions): Promise<Square[]> {
  const { request, signal } = prepare('attacked', packProblem(problem), options, ['signal']);
  return ask(request, signal);
}
