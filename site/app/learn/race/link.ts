import { PROBLEM_ATTRIBUTES } from '../../../element/mode.ts';
import { isOnBoard, squaresArgument } from '../../../element/parts/squares.ts';
import { linkedAttributes, recordAddress } from '../../address.ts';
import type { Link } from '../../link.ts';
import type { Setting } from '../step-view.ts';

/** Up to the largest board on which brute force ends while anyone is still watching. */
export const SIZES = [4, 5, 6, 7, 8, 9];
export const FIRST_SETTING: Setting = { n: 6 };

/** The problem in the address, or the first one if that cannot be raced. */
export function linkedSetting(): { setting: Setting; damage: Link['damage'] } {
  const { attributes, damage } = linkedAttributes(PROBLEM_ATTRIBUTES);
  const n = Number(attributes.get('n') ?? FIRST_SETTING.n);
  const queens = squaresArgument(attributes.get('queens') ?? null);
  const blocked = squaresArgument(attributes.get('blocked') ?? null);
  const drawable = [...queens, ...blocked].every((square) => isOnBoard(square, n));
  if (SIZES.includes(n) && drawable) return { setting: { n, queens, blocked }, damage };
  const names = [...attributes].map((pair) => pair.join('=')).join(', ');
  return { setting: FIRST_SETTING, damage: { names } };
}

export function linkTo({ n, queens = [], blocked = [] }: Setting): void {
  const written = Object.entries({
    n: String(n),
    queens: queens.join(' '),
    blocked: blocked.join(' '),
  });
  recordAddress('race', new Map(written.filter(([, text]) => text)), 'push');
}
