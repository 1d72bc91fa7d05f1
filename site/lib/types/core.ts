/** Both count from 0, and row 0 is on top. */
export type Square = [row: number, column: number];

/**
 * A board size, alone or with queens that must stay and squares that take none.
 * A blocked square stops no attack.
 */
export type Problem = number | { n: number; queens?: Square[]; blocked?: Square[] };

/**
 * How to search. `auto` picks the fastest engine. `min-conflicts` and `construct` find one
 * solution and no more, and may give up.
 */
export type Strategy =
  'auto' | 'brute-force' | 'backtrack' | 'propagate' | 'min-conflicts' | 'construct';

export interface CallOptions {
  /** Aborting stops the work, and the call rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface RandomOptions extends CallOptions {
  /** From 0 to 2^64-1. The same problem, strategy and seed give the same board everywhere. */
  seed?: number | bigint;
}

export interface SolveOptions extends RandomOptions {
  strategy?: Strategy;
}

export interface SolutionsOptions extends CallOptions {
  strategy?: Strategy;
  /** Lists only the first board of each class, under the symmetries that preserve the problem. */
  distinct?: boolean;
  /** The 0-based rank at which the list starts. */
  from?: number | bigint;
}

export interface CountOptions extends CallOptions {
  strategy?: Strategy;
  /** Counts classes of boards, under the symmetries that preserve the problem. */
  distinct?: boolean;
  /** How many workers share the count. The default is one a core, and at most two a gigabyte. */
  workers?: number;
  /** Called about four times a second, and once more with the finished count. */
  onProgress?: (progress: Progress) => void;
  /** Called about once a second, and once more at the end, with a text to keep for `resume`. */
  onCheckpoint?: (text: string) => void;
  /**
   * A checkpoint to go on from, made here or at the command line. It must be for the same problem
   * and `distinct`, and is finished by the strategy that began it.
   */
  resume?: string;
}

/** A count at one moment. */
export interface Checkpoint {
  /** What `resume` takes. */
  text: string;
  problem: { n: number; queens: Square[]; blocked: Square[] };
  distinct: boolean;
  /** The share of the work that is done, from 0 to 1. */
  fraction: number;
  /** The solutions found so far, which is the total once the count is finished. */
  count: bigint;
  finished: boolean;
}

export interface Progress {
  /** The share of the work that is done, from 0 to 1. */
  fraction: number;
  /** The solutions found so far. */
  count: bigint;
  /** An estimate of the time left, or null while there is nothing to base one on. */
  remainingMs: number | null;
  /** The time of this call, without that of the checkpoint that it resumes. */
  elapsedMs: number;
}

/** Two queens that attack each other, and the line that they share. */
export interface Conflict {
  a: Square;
  b: Square;
  line: Line;
}

/** A rising diagonal runs like /, and a falling one like \. */
export type Line = 'row' | 'column' | 'rising' | 'falling';

/** Turns are clockwise. `mirror` swaps left and right, and `flip` top and bottom. */
export type SymmetryName =
  | 'identity'
  | 'rotate-90'
  | 'rotate-180'
  | 'rotate-270'
  | 'mirror'
  | 'flip'
  | 'transpose'
  | 'anti-transpose';

/** A board's rotations and reflections. */
export interface Symmetry {
  images: Record<SymmetryName, number[]>;
  /** The lexicographically first image, which is the same for every board of a class. */
  canonical: number[];
  /** How many of the images are different. */
  classSize: number;
}

export type ErrorCode =
  'invalid-input' | 'too-large' | 'ambiguous' | 'unsupported' | 'undetermined' | 'internal';

/** Names an error's sentence and the values in it, so that a page can translate it. */
export interface ErrorDetail {
  code: string;
  params: Record<string, string>;
}
