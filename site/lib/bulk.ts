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

/** Several times as fast as `Array.from`, which goes through an iterator. */
export function unpack(columns: Int32Array): number[] {
  const board = new Array<number>(columns.length);
  for (let row = 0; row < columns.length; row++) board[row] = columns[row] as number;
  return board;
}

export function isList(value: unknown): value is ArrayLike<unknown> {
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

function isPair(value: unknown): boolean {
  return Array.isArray(value) && value.length === 2 && isInt32(value[0]) && isInt32(value[1]);
}
