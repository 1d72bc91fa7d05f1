/**
 * Long lists travel as typed arrays, which a message and Go each take in one copy. Nothing is
 * judged here: the first item that would not survive packing is sent as it is, for Go to refuse.
 */
import { isRecord } from './request.ts';

interface PackedList {
  packed: Int32Array;
  /** Empty, or the item at which the packing stopped. */
  rest: unknown[];
}

/** Packs `columns[row]`, which may also be a typed array. Anything else is left as it is. */
export function packBoard(board: unknown): unknown {
  if (!isList(board)) return board;
  const length = lengthWhile(board, isInt32);
  const packed = new Int32Array(length);
  for (let row = 0; row < length; row++) packed[row] = board[row] as number;
  return withRest(packed, board, length);
}

/** Packs the squares of a problem. */
export function packProblem(problem: unknown): unknown {
  if (!isRecord(problem)) return problem;
  return { ...problem, queens: packSquares(problem.queens), blocked: packSquares(problem.blocked) };
}

/** Packs a board or a problem. */
export function packPlacement(placement: unknown): unknown {
  return isList(placement) ? packBoard(placement) : packProblem(placement);
}

/** Packs one placement or an array of them. The leading boards go each behind its length. */
export function packPlacements(value: unknown): PackedList {
  const several = Array.isArray(value) && typeof value[0] === 'object';
  const placements: unknown[] = several ? value : [value];
  const boards = placements.slice(0, lengthWhile(placements, isBoard)) as ArrayLike<number>[];
  const packed = new Int32Array(boards.reduce((size, board) => size + 1 + board.length, 0));
  let next = 0;
  for (const board of boards) {
    packed[next++] = board.length;
    for (let row = 0; row < board.length; row++) packed[next++] = board[row] as number;
  }
  return { packed, rest: Array.from(placements.slice(boards.length), packPlacement) };
}

/** Several times as fast as `Array.from`, which goes through an iterator. */
export function unpack(columns: Int32Array): number[] {
  const board = new Array<number>(columns.length);
  for (let row = 0; row < columns.length; row++) board[row] = columns[row] as number;
  return board;
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

function packSquares(squares: unknown): unknown {
  if (!Array.isArray(squares)) return squares;
  const length = lengthWhile(squares, isPair);
  const packed = new Int32Array(2 * length);
  for (let i = 0; i < length; i++) {
    packed[2 * i] = squares[i][0];
    packed[2 * i + 1] = squares[i][1];
  }
  return withRest(packed, squares, length);
}

function withRest(packed: Int32Array, list: ArrayLike<unknown>, length: number): PackedList {
  return { packed, rest: length < list.length ? [list[length]] : [] };
}

function lengthWhile(list: ArrayLike<unknown>, fits: (item: unknown) => boolean): number {
  let length = 0;
  while (length < list.length && fits(list[length])) length++;
  return length;
}

function isInt32(value: unknown): boolean {
  return typeof value === 'number' && (value | 0) === value;
}

function isBoard(value: unknown): boolean {
  return isList(value) && value.length > 0 && lengthWhile(value, isInt32) === value.length;
}

function isPair(value: unknown): boolean {
  return Array.isArray(value) && value.length === 2 && isInt32(value[0]) && isInt32(value[1]);
}
