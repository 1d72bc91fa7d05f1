import { svg } from 'lit';
import type { Numbering } from './numbering.ts';

/** The lines that get a number: every one, or every 2nd, 5th, 10th… so that they fit a phone. */
function numberedLines(size: number): number[] {
  const room = size <= 100 ? 16 : 10;
  for (let decade = 1; ; decade *= 10) {
    const step = [decade, 2 * decade, 5 * decade].find((candidate) => size / candidate <= room);
    if (step) return Array.from({ length: Math.ceil(size / step) }, (_, index) => index * step);
  }
}

/**
 * The names of the columns and rows. They are placed by percentages, outside the scaled grid,
 * so that their type keeps its size.
 */
export function coordinates(numbering: Numbering) {
  const { size } = numbering;
  return numberedLines(size).map((line) => {
    const middle = `${((line + 0.5) / size) * 100}%`;
    return svg`<text class="coordinate column" x=${middle} y="100%" dy="1.45em">${numbering.column(line)}</text>
      <text class="coordinate row" x="0" dx="-0.6em" y=${middle} dy="0.35em">${numbering.row(line)}</text>`;
  });
}
