/** A board size, alone or in an object. */
export type Problem = number | { n: number };

/** How to search. `auto` picks the fastest engine; the others are there to learn from. */
export type Strategy = 'auto' | 'brute-force' | 'backtrack';

export interface SolveOptions {
  strategy?: Strategy;
  /** Aborting stops the work, and the call rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface SolutionsOptions extends SolveOptions {}

export interface CountOptions extends SolveOptions {
  /** How many workers share the count. The default is one a core. */
  workers?: number;
  /** Called about four times a second, and once more with the finished count. */
  onProgress?: (progress: Progress) => void;
}

export interface Progress {
  /** The share of the work that is done, from 0 to 1. */
  fraction: number;
  /** The solutions found so far. */
  count: bigint;
  /** An estimate of the time left, or null while there is nothing to base one on. */
  remainingMs: number | null;
  elapsedMs: number;
}

export type ErrorCode =
  'invalid-input' | 'too-large' | 'ambiguous' | 'unsupported' | 'undetermined' | 'internal';

/** Names an error's sentence and the values in it, so that a page can translate it. */
export interface ErrorDetail {
  code: string;
  params: Record<string, string>;
}
