import { packProblem } from '../messages/bulk.ts';
import { prepare } from '../messages/request.ts';
import { ask, gather } from '../pool/pool.ts';
import type { CallOptions, Problem } from '../types/core.ts';

export interface Heat {
  /** The number of solutions. */
  total: bigint;
  /** The solutions through each square, as `through[row][column]`. */
  through: bigint[][];
  /** The share of the squares that are done, which is 1 in the answer. The others hold 0. */
  fraction: number;
}

export interface HeatOptions extends CallOptions {
  /** Called a few times a second as the map fills, and once more with the whole map. */
  onProgress?: (heat: Heat) => void;
}

interface PackedHeat extends Omit<Heat, 'through'> {
  n: number;
  through: BigUint64Array;
}

/** Counts the solutions through each square, for a problem that `count` accepts, up to n=4,096. */
export async function heatMap(problem: Problem, options?: HeatOptions): Promise<Heat> {
  const { request, signal } = prepare('heatMap', packProblem(problem), options, [
    'onProgress',
    'signal',
  ]);
  const onProgress = options?.onProgress;
  const report = (partial: PackedHeat) => onProgress?.(unpackHeat(partial));
  const heat = unpackHeat(
    (await gather<PackedHeat, void, PackedHeat>(request, signal, report)).answer,
  );
  onProgress?.(heat);
  return heat;
}

function unpackHeat({ n, total, through, fraction }: PackedHeat): Heat {
  // Most squares of a large board hold 0, and these can share one value.
  const row = (_: unknown, index: number) =>
    Array.from(through.subarray(index * n, (index + 1) * n), (count) => count || 0n);
  return { total, through: Array.from({ length: n }, row), fraction };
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
