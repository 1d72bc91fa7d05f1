/** Boards to and from text. */
import { packPlacement, packPlacements } from '../messages/bulk.ts';
import { positionsIn } from '../messages/positions.ts';
import { isRecord, prepare } from '../messages/request.ts';
import { ask, gather } from '../pool/pool.ts';
import type { CallOptions } from '../types/core.ts';
import type { Figure, FigureFormat } from '../types/figure.ts';
import type { Format, Parsed, ParseOptions, Placement, Position, Text } from '../types/text.ts';

type Summary = Pick<Parsed, 'format' | 'reading' | 'notes'>;

/**
 * Reads the boards in a text, right or wrong, and says how it read them. A text with two readings
 * rejects with the code `ambiguous`, and a message that names the option that picks one.
 */
export async function parse(text: Text, options?: ParseOptions): Promise<Parsed> {
  const { request, signal } = prepare('parse', text, options, ['signal']);
  const { parts, answer } = await gather<Int32Array, Batch, Summary>(request, signal, unpackBatch);
  const packed = parts.map((part) => part.packed);
  let problems: Position[] | undefined;
  return {
    ...answer,
    boards: parts.flatMap((part) => part.boards),
    // An array for every queen costs many times what the boards do, and few callers want them.
    get problems() {
      problems ??= packed.flatMap((batch) => Array.from(positionsIn(batch), (p) => p.problem()));
      return problems;
    },
  };
}

interface Batch {
  packed: Int32Array;
  boards: Parsed['boards'];
}

function unpackBatch(packed: Int32Array): Batch {
  return { packed, boards: Array.from(positionsIn(packed), (position) => position.columns()) };
}

/** Writes a board, a problem, or an array of one or more of them as one document. */
export function format(
  placements: Placement | readonly Placement[],
  name: Format,
  options?: CallOptions,
): Promise<string>;
/** Draws a figure. `tikz` is a picture to put in a document, and `latex` a document around it. */
export function format(
  figure: Figure | ArrayLike<number>,
  name: FigureFormat,
  options?: CallOptions,
): Promise<string>;
export async function format(subject: unknown, name: string, options?: CallOptions) {
  const { request, signal } = isFigure(subject, name)
    ? prepare('figure', { figure: packPlacement(subject), name }, options, ['signal'])
    : prepare('format', { boards: packPlacements(subject), name }, options, ['signal']);
  return ask<string>(request, signal);
}

/** A bare board or problem has a picture of its own, which goes to far larger sizes. */
function isFigure(subject: unknown, name: unknown): boolean {
  if (typeof name !== 'string' || !/^(svg|latex|tikz)$/i.test(name)) return false;
  if (/^tikz$/i.test(name)) return true;
  const beyondProblem = ([key, value]: [string, unknown]) =>
    key !== 'n' && (typeof value === 'string' || (key !== 'queens' && key !== 'blocked'));
  return isRecord(subject) && Object.entries(subject).some(beyondProblem);
}
