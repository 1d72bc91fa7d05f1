// Draws what a camera sees of a picture, in a time that does not grow with the board.
import { strokeOf } from '../../board/bands.ts';
import { type Axis, labelledLines } from '../../board/coordinates.ts';
import { SILHOUETTE } from '../../board/queen.ts';
import type { Square } from '../../board/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { clamp } from '../clamp.ts';
import { bandsOf, type Picture } from '../picture.ts';
import { groupedName } from '../square-name.ts';
import type { Camera } from './camera.ts';

/** Past these, a frame reads a sample of the rows, and draws a sample of their queens. */
const MOST_ROWS_READ = 300_000;
const MOST_QUEENS_DRAWN = 12_000;
/** The width of a square, in pixels, from which it can be told from its neighbours. */
export const LEAST_SQUARE = 5;
const LEAST_CROWN = 14;
/** A label at an end moves inwards by up to this many pixels, and past that is left out. */
const MOST_LABEL_SHIFT = 10;

const COLOURS = [
  'light-square',
  'dark-square',
  'board-edge',
  'queen',
  'given-queen',
  'attack',
  'mark',
  'muted',
] as const;
export type Palette = Record<(typeof COLOURS)[number], string>;

/** A canvas cannot read the tokens, so the browser resolves them on an element. */
export function paletteAt(element: HTMLElement): Palette {
  const entries = COLOURS.map((name) => {
    element.style.caretColor = `var(--nq-${name})`;
    return [name, getComputedStyle(element).caretColor];
  });
  element.style.caretColor = '';
  return Object.fromEntries(entries);
}

/** A square of `side` pixels at the context's origin, and what to draw in it. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly side: number;
  readonly camera: Camera;
  readonly palette: Palette;
}

const crown = new Path2D(SILHOUETTE);

/** Returns whether only a sample of the queens in view was drawn. */
export function paintBoard(surface: Surface, picture: Picture, cursor?: Square): boolean {
  const { context, side, camera, palette } = surface;
  const unit = side / camera.span;
  const { left, top } = camera;
  const middle = ([row, column]: Square) =>
    [(column + 0.5 - left) * unit, (row + 0.5 - top) * unit] as const;
  const outline = (square: Square, width: number) => {
    const [x, y] = middle(square);
    context.strokeRect(x - width / 2, y - width / 2, width, width);
  };
  const dot = Math.max(0.85 * unit, camera.span > 2000 && camera.span > camera.size / 50 ? 1.5 : 3);
  const queen = (square: Square) => {
    const [x, y] = middle(square);
    if (unit < LEAST_CROWN) return context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
    context.save();
    context.transform(unit / 100, 0, 0, unit / 100, x - unit / 2, y - unit / 2);
    context.fill(crown);
    context.restore();
  };

  context.save();
  context.beginPath();
  context.rect(0, 0, side, side);
  context.clip();
  paintSquares(surface);
  paintBands(surface, picture);

  context.strokeStyle = context.fillStyle = palette.queen;
  context.lineWidth = Math.max(1, 0.07 * unit);
  context.beginPath();
  const arm = Math.max(2.5, 0.2 * unit);
  for (const [x, y] of picture.problem.blocked.map(middle)) {
    for (const slope of [arm, -arm]) {
      context.moveTo(x - arm, y - slope);
      context.lineTo(x + arm, y + slope);
    }
  }
  context.stroke();

  const { rows, sampled } = rowsInView(picture.columns ?? [], camera);
  for (const row of rows) queen([row, picture.columns?.[row] ?? 0]);
  for (const square of picture.reason?.forced ?? []) queen(square);

  context.strokeStyle = palette.attack;
  context.lineWidth = Math.max(2, 0.07 * unit);
  context.beginPath();
  for (const [from, to] of picture.attacks) {
    context.moveTo(...middle(from));
    context.lineTo(...middle(to));
  }
  context.stroke();

  // The ring tells a given queen from the others without relying on its colour.
  context.strokeStyle = context.fillStyle = palette['given-queen'];
  context.lineWidth = Math.max(1.5, 0.03 * unit);
  for (const square of picture.problem.queens) {
    queen(square);
    context.beginPath();
    context.arc(...middle(square), Math.max(6, 0.46 * unit), 0, 2 * Math.PI);
    context.stroke();
  }

  context.lineWidth = 2;
  context.strokeStyle = palette.queen;
  if (cursor) outline(cursor, Math.max(unit - 2, 10));
  context.strokeStyle = palette['board-edge'];
  context.strokeRect(0, 0, side, side);
  context.restore();
  return sampled;
}

function paintSquares({ context, side, camera: { left, top, span }, palette }: Surface): void {
  const unit = side / span;
  context.fillStyle = palette['light-square'];
  context.fillRect(0, 0, side, side);
  context.fillStyle = palette['dark-square'];
  context.beginPath();
  // A fine chequer would shimmer, so it fades into an even tint.
  context.globalAlpha = unit < LEAST_SQUARE ? 0.2 : Math.min(1, unit / 16);
  if (unit < LEAST_SQUARE) context.rect(0, 0, side, side);
  else {
    for (let line = Math.floor(left) | 1; line < left + span; line += 2) {
      context.rect((line - left) * unit, 0, unit, side);
    }
    for (let line = Math.floor(top) | 1; line < top + span; line += 2) {
      context.rect(0, (line - top) * unit, side, unit);
    }
  }
  context.fill('evenodd');
  context.globalAlpha = 1;
}

function paintBands({ context, side, camera, palette }: Surface, picture: Picture): void {
  const unit = side / camera.span;
  const at = ([x, y]: [number, number]) =>
    [(x - camera.left) * unit, (y - camera.top) * unit] as const;
  for (const band of bandsOf(picture)) {
    const { from, to, width } = strokeOf(band, camera.size);
    context.strokeStyle = band.role === 'starved' ? palette.attack : palette.mark;
    context.globalAlpha = unit < LEAST_SQUARE ? 0.8 : 0.45;
    // One row of ten million must still be seen.
    context.lineWidth = Math.max(2, width * unit);
    context.beginPath();
    context.moveTo(...at(from));
    context.lineTo(...at(to));
    context.stroke();
  }
  context.globalAlpha = 1;
}

/** One of each `stride` numbers, jittered, since an even step would miss half of a regular pattern. */
function sample(start: number, end: number, stride: number, visit: (value: number) => void): void {
  for (let at = start - (start % stride); at < end; at += stride) {
    const value = at + ((Math.imul(at, 0x9e3779b1) >>> 12) % stride);
    if (value >= start && value < end) visit(value);
  }
}

function rowsInView(columns: ArrayLike<number>, { left, top, span }: Camera) {
  const end = Math.min(Math.ceil(top + span), columns.length);
  const found: number[] = [];
  sample(Math.floor(top), end, Math.ceil(span / MOST_ROWS_READ), (row) => {
    const column = columns[row] as number;
    if (column + 1 > left && column < left + span) found.push(row);
  });
  const rows: number[] = [];
  const stride = Math.ceil(found.length / MOST_QUEENS_DRAWN) || 1;
  sample(0, found.length, stride, (index) => rows.push(found[index] as number));
  return { rows, sampled: span > MOST_ROWS_READ || stride > 1 };
}

/** Names the lines under the board and left of it. Rows read upwards, to fit seven digits. */
export function paintCoordinates(surface: Surface, gutter: number, translator: Translator): void {
  const { context, side, camera, palette } = surface;
  const numbering = translator.numbering(camera.size);
  const unit = side / camera.span;
  context.font = `12px ${getComputedStyle(context.canvas).fontFamily}`;
  context.fillStyle = palette.muted;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  const widthOf = (text: string) => context.measureText(text).width;
  const least = (widthOf(translator.integer(BigInt(camera.size))) + 16) / unit;

  const label = (axis: Axis, start: number, draw: (text: string, at: number) => void) => {
    const end = Math.min(start + camera.span, camera.size);
    for (const line of labelledLines(numbering, axis, least, [Math.floor(start), end])) {
      const text = groupedName(numbering[axis](line), translator);
      const [at, half] = [(line + 0.5 - start) * unit, widthOf(text) / 2];
      const inside = clamp(at, half, side - half);
      if (at >= 0 && at <= side && Math.abs(inside - at) <= MOST_LABEL_SHIFT) draw(text, inside);
    }
  };
  label('column', camera.left, (text, x) => context.fillText(text, x, side + gutter / 2));
  context.save();
  context.rotate(-Math.PI / 2);
  label('row', camera.top, (text, y) => context.fillText(text, -y, -gutter / 2));
  context.restore();
}
