import { parse } from '../lib/calls/notation.ts';
import type { Attributes } from './mode.ts';
import { squaresAttribute } from './parts/squares.ts';

/** Reads a board in any notation, as the attributes that say the same. Of several, it is the first. */
export async function readPosition(text: string, signal: AbortSignal): Promise<Attributes> {
  const {
    n,
    queens = [],
    blocked = [],
  } = (await parse(text, { problem: true, signal })).problems[0] ?? {};
  return { n: String(n), queens: squaresAttribute(queens), blocked: squaresAttribute(blocked) };
}
