import type { Translator } from '../../element/i18n/translator.ts';
import type { Square } from '../../lib/index.ts';

export const lines = (size: number) => Array.from({ length: size }, (_, line) => line);

export const squaresOf = (size: number): Square[] =>
  lines(size).flatMap((row) => lines(size).map((column): Square => [row, column]));

/** A placement in the reader's coordinates: (2, 4, 1, 3), or (b, d, a, c). It never wraps. */
export function written(columns: readonly number[], translator: Translator): string {
  const numbering = translator.numbering(columns.length);
  return `(${columns.map((column) => numbering.column(column)).join(',\u00a0')})`;
}
