import { without } from '../../../../element/parts/squares.ts';
import { conflicts, type Line, type Square } from '../../../../lib/index.ts';
import { squaresOf } from '../../numbering.ts';
import type { Context } from '../exhibit.ts';

export interface Reach {
  readonly square: Square;
  readonly line: Line;
}

/** The squares that a queen attacks: those where the solver objects to a second one. */
export function reachOf(n: number, queen: Square, { ask }: Context): Reach[] | undefined {
  return ask(`reach ${n} ${queen}`, async (signal) => {
    const found = await Promise.all(
      without(squaresOf(n), queen).map(async (square) => {
        const pairs = await conflicts({ n, queens: [queen, square] }, { signal });
        return pairs.map(({ line }) => ({ square, line }));
      }),
    );
    return found.flat();
  });
}
