// Answers left as typed arrays: making a plain array of ten million columns would stall the page.
import { packBoard, packProblem } from '../messages/bulk.ts';
import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { Problem, SolveOptions, SymmetryName } from '../types/core.ts';

export async function solvePacked(problem: Problem, options: SolveOptions) {
  const { request, signal } = prepare('solve', packProblem(problem), options, ['signal']);
  return ask<Int32Array | null>(request, signal);
}

export interface Images {
  readonly images: Record<SymmetryName, Int32Array>;
  readonly classSize: number;
}

export async function imagesPacked(board: ArrayLike<number>, signal: AbortSignal) {
  const subject = board instanceof Int32Array ? { packed: board, rest: [] } : packBoard(board);
  return ask<Images>(prepare('symmetry', subject, { signal }, ['signal']).request, signal);
}
