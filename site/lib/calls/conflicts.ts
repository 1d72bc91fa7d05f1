import { packPlacement } from '../messages/bulk.ts';
import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { CallOptions, Conflict, Line, Problem } from '../types/core.ts';

/** Each conflict is five numbers: two squares, and an index into `lines`. */
export interface PackedConflicts {
  pairs: Int32Array;
  lines: Line[];
}

/**
 * Finds the queens that attack each other, in linear time: those of a board, in which -1 is an
 * empty row, or the givens of a problem. Queens that share a line are paired with their neighbours.
 */
export async function conflicts(
  placement: ArrayLike<number> | Exclude<Problem, number>,
  options?: CallOptions,
): Promise<Conflict[]> {
  const { request, signal } = prepare('conflicts', packPlacement(placement), options, ['signal']);
  return unpackConflicts(await ask<PackedConflicts>(request, signal));
}

export function unpackConflicts({ pairs, lines }: PackedConflicts): Conflict[] {
  return Array.from({ length: pairs.length / 5 }, (_, conflict) => {
    const at = (offset: number) => pairs[5 * conflict + offset] as number;
    return { a: [at(0), at(1)], b: [at(2), at(3)], line: lines[at(4)] as Line };
  });
}
