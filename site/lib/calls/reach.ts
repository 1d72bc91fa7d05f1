/** The solver's rule of attack as a table, for a page that cannot wait for a call at every move. */
import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { CallOptions, Line, Square } from '../types/core.ts';

export const LARGEST_REACH = 128;

/** What a queen attacks from the middle of a board of side 2n − 1. */
export interface Reach {
  readonly n: number;
  readonly lines: readonly Line[];
  /** A character for each square, row by row: an index into `lines`, or a dot. */
  readonly pattern: string;
}

export async function reach(n: number, options?: CallOptions): Promise<Reach> {
  const { request, signal } = prepare('reach', n, options, ['signal']);
  return { n, ...(await ask<Omit<Reach, 'n'>>(request, signal)) };
}

/** The line along which a queen attacks a square, if she does. */
export function lineOfAttack(reach: Reach, queen: Square, [row, column]: Square): Line | undefined {
  const { n, lines, pattern } = reach;
  const mark = pattern[(row - queen[0] + n - 1) * (2 * n - 1) + column - queen[1] + n - 1];
  return mark === '.' ? undefined : lines[Number(mark)];
}

/** The squares that any of the queens attacks, row by row. */
export function reachedBy(reach: Reach, queens: readonly Square[]): Square[] {
  const reached: Square[] = [];
  for (let row = 0; row < reach.n; row++) {
    for (let column = 0; column < reach.n; column++) {
      const square: Square = [row, column];
      if (queens.some((queen) => lineOfAttack(reach, queen, square))) reached.push(square);
    }
  }
  return reached;
}
