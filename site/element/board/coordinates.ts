import { svg } from 'lit';
import type { Numbering } from './numbering.ts';

export type Axis = 'row' | 'column';

/** The least round step that is long enough. Letters come round after 26, and numbers after 10. */
function roundStep(least: number, lettered: boolean): number {
  const [base, multiples] = lettered ? [26, [1, 2, 5, 13]] : [10, [1, 2, 5]];
  for (let power = 1; ; power *= base) {
    const times = multiples.find((times) => times * power >= least);
    if (times) return times * power;
  }
}

/**
 * The lines from `start` up to `end` that get a label, about `least` or more apart: those with
 * round names, such as 10, 20, 30 or a, aa, ba.
 */
export function labelledLines(
  numbering: Numbering,
  axis: Axis,
  least: number,
  [start, end] = [0, numbering.size],
): number[] {
  const lettered = axis === 'column' && numbering.coordinates === 'a1';
  const step = roundStep(least, lettered);
  const origin = lettered ? 0 : numbering.rowNumbered(0);
  const lines = new Set<number>();
  // Numbers that start at 1 show it, if it has room beside the first round one.
  if (!lettered && numbering.coordinates !== '0' && step > 2) lines.add(numbering.rowNumbered(1));
  for (let line = origin + Math.ceil((start - origin) / step) * step; line < end; line += step) {
    lines.add(line);
  }
  return [...lines].filter((line) => line >= start && line < end).sort((a, b) => a - b);
}

/**
 * The names of the columns and rows, as many as fit a phone. They are placed by percentages,
 * outside the scaled grid, so that their type keeps its size.
 */
export function coordinates(numbering: Numbering) {
  const { size } = numbering;
  const least = size / (size <= 100 ? 16 : 10);
  const middle = (line: number) => `${((line + 0.5) / size) * 100}%`;
  const columns = labelledLines(numbering, 'column', least).map(
    (line) =>
      svg`<text class="coordinate column" x=${middle(line)} y="100%" dy="1.45em">${numbering.column(line)}</text>`,
  );
  const rows = labelledLines(numbering, 'row', least).map(
    (line) =>
      svg`<text class="coordinate row" x="0" dx="-0.6em" y=${middle(line)} dy="0.35em">${numbering.row(line)}</text>`,
  );
  return [...columns, ...rows];
}
