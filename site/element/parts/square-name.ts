import type { Square } from '../board/view.ts';
import type { Translator } from '../i18n/translator.ts';

/** The name of a line, with its thousands set apart if it is a number. */
export const groupedName = (name: string, translator: Translator) =>
  /^\d+$/.test(name) ? translator.integer(BigInt(name)) : name;

/** A square as the parameters of a message, on a board that may have millions of lines. */
export function squareName(square: Square, size: number, translator: Translator) {
  const { row, column } = translator.numbering(size).square(square);
  return { row: groupedName(row, translator), column: groupedName(column, translator) };
}
