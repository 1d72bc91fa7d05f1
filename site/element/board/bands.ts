import type { Line } from '../../lib/index.ts';

/** A whole line of the board, shaded. A diagonal is numbered row + column, or row − column. */
export interface Band {
  readonly line: Line;
  readonly number: number;
  /** A line that is `starved` of squares, or one of the `scarce` lines that those share. */
  readonly role: 'starved' | 'scarce';
}

interface Stroke {
  readonly from: [x: number, y: number];
  readonly to: [x: number, y: number];
  readonly width: number;
}

/** The stroke that covers a band, on a grid whose unit is one square. */
export function strokeOf({ line, number }: Band, size: number): Stroke {
  const middle = number + 0.5;
  if (line === 'row') return { from: [0, middle], to: [size, middle], width: 1 };
  if (line === 'column') return { from: [middle, 0], to: [middle, size], width: 1 };
  // A diagonal stops short of the corners of its end squares, to stay on the board.
  const [width, inset] = [0.5, 0.2];
  if (line === 'rising') {
    const low = Math.max(0, number + 1 - size) + inset;
    const high = Math.min(size, number + 1) - inset;
    return { from: [low, high], to: [high, low], width };
  }
  const [down, across] = [Math.max(0, number) + inset, Math.max(0, -number) + inset];
  return { from: [across, down], to: [size - down, size - across], width };
}
