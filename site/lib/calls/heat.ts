import { packProblem } from '../messages/bulk.ts';
import { prepare } from '../messages/request.ts';
import { ask, gather } from '../pool/pool.ts';
import type { CallOptions, Problem } from '../types/core.ts';

export interface Heat {
  total: bigint;
  /** The solutions through each square, by row and column. */
  through: bigint[][];
  /** The share of the squares that are done. The others hold 0. */
  fraction: number;
}

/** Counts the solutions through each square. `onPartial` sees the map fill, a few times a second. */
export async function heatMap(
  problem: Problem,
  options?: CallOptions,
  onPartial?: (heat: Heat) => void,
): Promise<Heat> {
  const { request, signal } = prepare('heatMap', packProblem(problem), options, ['signal']);
  return (await gather<Heat, void, Heat>(request, signal, (heat) => onPartial?.(heat))).answer;
}

export interface PublishedCount {
  count: bigint;
  /** Such as "OEIS A000170". */
  source: string;
}

/** What others have counted on the empty board, to compare with, or null if nobody has. */
export async function published(
  n: number,
  options?: CallOptions,
): Promise<{ all: PublishedCount; distinct: PublishedCount } | null> {
  const { request, signal } = prepare('published', n, options, ['signal']);
  return ask(request, signal);
}
