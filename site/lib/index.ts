/**
 * Solves, lists and counts N-Queens boards. A board is `columns[row]`, 0-based, row 0 on top.
 * The work runs in a pool of workers, which starts with the first call.
 */
export { count } from './count.ts';
export { NQueensError } from './errors.ts';
export { solutions } from './solutions.ts';
export { solve } from './solve.ts';
export type * from './types.ts';
