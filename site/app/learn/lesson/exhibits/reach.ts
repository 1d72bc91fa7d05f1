import { lineOfAttack, reach } from '../../../../lib/calls/reach.ts';
import type { Line, Square } from '../../../../lib/index.ts';
import { squaresOf } from '../../numbering.ts';
import type { Context } from '../exhibit.ts';

export interface Reach {
  readonly square: Square;
  readonly line: Line;
}

/** The squares that a queen attacks. One answer of the solver's serves wherever she stands. */
export function reachOf(n: number, queen: Square, { ask }: Context): Reach[] | undefined {
  const table = ask(`reach ${n}`, (signal) => reach(n, { signal }));
  return (
    table &&
    squaresOf(n).flatMap((square) => {
      const line = lineOfAttack(table, queen, square);
      return line ? [{ square, line }] : [];
    })
  );
}
