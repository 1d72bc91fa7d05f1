import type { Square } from '../board/view.ts';
import { sizeArgument } from './size.ts';

/** Squares written as "0,1 2,3". As with a size, nonsense goes through for the solver to name. */
export function squaresArgument(written: string | null): Square[] {
  const pairs = written?.match(/\S+/g) ?? [];
  return pairs.map((pair) => pair.split(',').map(sizeArgument) as Square);
}
