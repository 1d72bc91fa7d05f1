import { parse } from '../lib/calls/notation.ts';
import { readerMessages } from './i18n/reader-messages.ts';
import { addSolverMessages } from './i18n/solver-messages.ts';
import { squaresAttribute } from './parts/squares.ts';

addSolverMessages(readerMessages);

/** A board, as the attributes that say the same. */
export interface Position {
  readonly n: string;
  readonly queens: string | null;
  readonly blocked: string | null;
}

/**
 * Reads a board in any notation; of several, the first. Squares whose text gives no size lie on a
 * board of the size `given`, if they fit it.
 */
export async function readPosition(
  text: string,
  given: string | null,
  signal: AbortSignal,
): Promise<Position> {
  const read = (size?: { n: number }) => parse(text, { problem: true, signal, ...size });
  const parsed = await (given === null ? read() : read({ n: Number(given) }).catch(() => read()));
  const { n, queens = [], blocked = [] } = parsed.problems[0] ?? {};
  return { n: String(n), queens: squaresAttribute(queens), blocked: squaresAttribute(blocked) };
}
