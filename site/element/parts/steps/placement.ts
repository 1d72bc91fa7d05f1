import type { Translator } from '../../i18n/translator.ts';

/** A placement in the reader's coordinates: (2, 4, 1, 3), or (b, d, a, c). It never wraps. */
export function written(columns: readonly number[], translator: Translator): string {
  const numbering = translator.numbering(columns.length);
  return `(${columns.map((column) => numbering.column(column)).join(',\u00a0')})`;
}
