import type { Square } from './view.ts';

/** Lines numbered from 1, from 0, or as in chess, where a1 is at the bottom left. */
export const COORDINATES = ['1', '0', 'a1'] as const;
export type Coordinates = (typeof COORDINATES)[number];

/** Files run from a to z, and then from aa, as in the solver's algebraic notation. */
function file(column: number): string {
  const last = String.fromCharCode('a'.charCodeAt(0) + (column % 26));
  return column < 26 ? last : file(Math.floor(column / 26) - 1) + last;
}

/** What a reader calls the lines of one board. The code counts them from 0, with row 0 on top. */
export class Numbering {
  readonly coordinates: Coordinates;
  readonly size: number;

  constructor(coordinates: Coordinates, size: number) {
    this.coordinates = coordinates;
    this.size = size;
  }

  row(row: number): string {
    return String(this.coordinates === 'a1' ? this.size - row : row + Number(this.coordinates));
  }

  /** The row that has this number. It may be off the board. */
  rowNumbered(number: number): number {
    return this.coordinates === 'a1' ? this.size - number : number - Number(this.coordinates);
  }

  column(column: number): string {
    return this.coordinates === 'a1' ? file(column) : String(column + Number(this.coordinates));
  }

  /** As the parameters of a message. */
  square([row, column]: Square): { row: string; column: string } {
    return { row: this.row(row), column: this.column(column) };
  }
}
