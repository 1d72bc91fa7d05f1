/** Unpacks what `appendPosition` in wasm/notation.go packs. */

import type { Square } from '../types/core.ts';
import type { Position } from '../types/text.ts';
import { unpack } from './bulk.ts';

const AS_COLUMNS = -1;

export interface PackedPosition {
  readonly n: number;
  readonly blockedCount: number;
  /** Null if a row has two queens. */
  columns(): number[] | null;
  problem(): Position;
  blocked(): Square[];
  /** How many queens there are, and at most so many of them, evenly spread. */
  sample(most: number): { queenCount: number; queens: Square[] };
}

export function* positionsIn(numbers: Int32Array): Generator<PackedPosition> {
  for (let next = 0; next < numbers.length; ) {
    const n = numbers[next] as number;
    const queenCount = numbers[next + 1] as number;
    const start = next + 3;
    const middle = start + (queenCount === AS_COLUMNS ? n : 2 * queenCount);
    const end = middle + 2 * (numbers[next + 2] as number);
    const queens = numbers.subarray(start, middle);
    const blocked = numbers.subarray(middle, end);
    yield {
      n,
      blockedCount: blocked.length / 2,
      columns: () => (queenCount === AS_COLUMNS ? unpack(queens) : null),
      problem: () => ({
        n,
        queens: queenCount === AS_COLUMNS ? squaresOfBoard(queens) : squaresOfPairs(queens),
        blocked: squaresOfPairs(blocked),
      }),
      blocked: () => squaresOfPairs(blocked),
      sample: (most) => (queenCount === AS_COLUMNS ? sampleOfBoard : sampleOfPairs)(queens, most),
    };
    next = end;
  }
}

function squaresOfBoard(columns: Int32Array): Square[] {
  const squares: Square[] = [];
  columns.forEach((column, row) => {
    if (column >= 0) squares.push([row, column]);
  });
  return squares;
}

export function squaresOfPairs(pairs: Int32Array): Square[] {
  const squares: Square[] = [];
  for (let i = 0; i < pairs.length; i += 2) squares.push([pairs[i], pairs[i + 1]] as Square);
  return squares;
}

function sampleOfBoard(columns: Int32Array, most: number) {
  let queenCount = 0;
  for (let row = 0; row < columns.length; row++) if ((columns[row] as number) >= 0) queenCount++;
  const wanted = spread(queenCount, most);
  const queens: Square[] = [];
  for (let row = 0, index = 0; queens.length < wanted.length; row++) {
    const column = columns[row] as number;
    if (column >= 0 && index++ === wanted[queens.length]) queens.push([row, column]);
  }
  return { queenCount, queens };
}

function sampleOfPairs(pairs: Int32Array, most: number) {
  const queenCount = pairs.length / 2;
  const queens = spread(queenCount, most).map((i) => [pairs[2 * i], pairs[2 * i + 1]] as Square);
  return { queenCount, queens };
}

/** At most so many of the indexes below `count`, at even steps. */
function spread(count: number, most: number): number[] {
  const length = Math.min(count, most);
  return Array.from({ length }, (_, step) => Math.floor((step * count) / length));
}
