import type { Square } from '../../lib/index.ts';

export const lines = (size: number) => Array.from({ length: size }, (_, line) => line);

export const squaresOf = (size: number): Square[] =>
  lines(size).flatMap((row) => lines(size).map((column): Square => [row, column]));
