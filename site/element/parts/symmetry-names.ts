import type { SymmetryName } from '../../lib/index.ts';

/** The eight symmetries of a square, in the order in which pages show them. */
export const SYMMETRIES = [
  'identity',
  'rotate-90',
  'rotate-180',
  'rotate-270',
  'mirror',
  'flip',
  'transpose',
  'anti-transpose',
] as const satisfies SymmetryName[];
