import { packProblem } from '../messages/bulk.ts';
import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { CallOptions, Line, Problem, Square } from '../types/core.ts';
import type { Message } from '../types/text.ts';

/** A short proof that a problem has no solution. The lists that a kind does not use are empty. */
export interface Reason {
  /** k rows are confined if their open squares lie in k − 1 columns, or diagonals of one direction. */
  kind: 'attacking-pair' | 'empty-row' | 'empty-column' | 'confined-rows' | 'confined-columns';
  message: Message;
  /** The attacking pair. */
  queens: Square[];
  /** The kind of line that the pair shares, or to which the rows or columns are confined. */
  line: Line | null;
  /** With `columns` and `diagonals`: the empty line, or the confined lines and the too few that they share. */
  rows: number[];
  columns: number[];
  /** A rising one as row + column, and a falling one as row − column. */
  diagonals: number[];
  /** Queens that the reason relies on. Each in turn has the only open square of her row or column. */
  forced: Square[];
}

/**
 * Says why a problem has no solution, where there is a short reason. It does no search, so null
 * means only that it found none: `solve` tells whether there is a solution.
 */
export async function explain(problem: Problem, options?: CallOptions): Promise<Reason | null> {
  const { request, signal } = prepare('explain', packProblem(problem), options, ['signal']);
  return ask(request, signal);
}
