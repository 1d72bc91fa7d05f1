import { holds } from '../../../../element/parts/squares.ts';
import { conflicts, type Square } from '../../../../lib/index.ts';
import type { Context } from '../exhibit.ts';

/** The attacks that the solver finds among some queens: as a board, a number and spoken squares. */
export function attacksAmong(n: number, queens: Square[], { ask, say }: Context) {
  const pairs = ask(`attacks ${n} ${queens.join(' ')}`, (signal) =>
    conflicts({ n, queens }, { signal }),
  );
  const lines = pairs?.map(({ a, b }) => [a, b] as const);
  return {
    view: { size: n, queens, lines },
    attacks: pairs?.length,
    describe: (square: Square) =>
      holds(lines?.flat() ?? [], square) ? say('attacked') : undefined,
  };
}
