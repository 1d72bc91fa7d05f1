import type { Square } from '../../../board/view.ts';

export interface Template {
  /**
   * The program, with <<name>> for a value or a comment. A line may end in tags: @given and
   * @blocked keep it only for a problem that has such squares, and the name of a kind of step
   * lights it for that step.
   */
  text: string;
  commentMark: string;
  /** Whether it can count from 1. Real arrays start at 0, so the other listings say that they do. */
  anyBase?: boolean;
  square(square: Square): string;
}

export const inBraces = ([row, column]: Square) => `{${row}, ${column}}`;
export const inParentheses = ([row, column]: Square) => `(${row}, ${column})`;
