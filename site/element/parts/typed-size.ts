import { sizeArgument } from './size.ts';
import { typedNumber } from './whole-number.ts';

export type SizeFault = 'empty' | 'unreadable' | 'notSquare';

/** Text such as "1,", "10 x" or "n =", after which more is on its way. */
export const UNFINISHED_SIZE = /\d[.,]$|\d\s*[x×*]\s*$|^\s*n\s*=?\s*$/i;

/** A size as the pages print it, such as 12, 12 × 12 or n = 12, in plain digits. */
export function typedSize(
  typed: string,
  language: string,
): { size: string } | { fault: SizeFault } {
  if (!typed.trim()) return { fault: 'empty' };
  const sides = typed.replace(/^\s*n\s*=/i, '').split(/[x×*]/i);
  const numbers = sides.map((side) => digitsOf(side, language));
  const [size, other = size] = numbers;
  if (!size || numbers.length > 2 || numbers.includes(undefined)) return { fault: 'unreadable' };
  return size === other ? { size } : { fault: 'notSquare' };
}

function digitsOf(typed: string, language: string): string | undefined {
  const digits = typedNumber(typed, language)?.toString();
  // The `n` attribute would misread separators, but its reading of 1e6 or -1 is right.
  if (digits !== undefined || /[.,]/.test(typed)) return digits;
  const number = sizeArgument(typed);
  return Number.isSafeInteger(number) ? String(number) : undefined;
}
