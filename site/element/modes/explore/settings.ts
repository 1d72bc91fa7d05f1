import type { SymmetryName } from '../../../lib/index.ts';
import type { Attributes, ModeHost } from '../../mode.ts';
import type { FullProblem } from '../../parts/picture.ts';
import { squaresAttribute } from '../../parts/squares.ts';
import { readSwitch } from '../../parts/switch.ts';
import { SYMMETRIES } from '../../parts/symmetry-names.ts';
import { wholeNumber } from '../../parts/whole-number.ts';
import type { ModeOption } from '../index.ts';

/** Past this size squares are too small to click, and the board is a canvas that zooms. */
export const LARGEST_GRID = 32;
/** Up to this size, counts and heat maps are quick enough to start unasked. */
export const LARGEST_QUICK_COUNT = 16;

/** Which solution is asked for. */
export interface Query {
  readonly problem: FullProblem;
  readonly distinct: boolean;
  /** From 0. */
  readonly rank: bigint | undefined;
  /** Asks for a seeded search in place of the list. */
  readonly seed: bigint | undefined;
}

export interface Settings extends Query {
  readonly gallery: boolean;
  readonly symmetry: SymmetryName;
  /** Undefined leaves it to the board: the map comes with the first pin or block. */
  readonly heat: boolean | undefined;
  /** The attributes that made no sense, and were taken as absent. */
  readonly ignored: readonly { name: string; value: string }[];
}

export function readSettings(host: ModeHost): Settings {
  const ignored: { name: string; value: string }[] = [];
  function read<Value>(name: ModeOption<'explore'>, parse: (text: string) => Value | undefined) {
    const value = host.getAttribute(name);
    const parsed = value === null ? undefined : parse(value);
    if (value !== null && parsed === undefined && host.written(name) !== null)
      ignored.push({ name, value });
    return parsed;
  }
  const number = read('solution', (text) => wholeNumber(text) || undefined);
  return {
    problem: host.problem,
    rank: number && number - 1n,
    seed: read('seed', wholeNumber),
    distinct: read('distinct', readSwitch) ?? false,
    heat: read('heat', readSwitch),
    gallery: read('view', (text) => ['board', 'gallery'].find((v) => v === text)) === 'gallery',
    symmetry: read('symmetry', (text) => SYMMETRIES.find((name) => name === text)) ?? 'identity',
    ignored,
  };
}

export function problemAttributes({ n, queens, blocked }: FullProblem): Attributes {
  return { n: String(n), queens: squaresAttribute(queens), blocked: squaresAttribute(blocked) };
}

/** The attributes that show the solution of this rank, unturned. */
export function rankAttributes(rank: bigint): Attributes {
  return { solution: rank > 0n ? String(rank + 1n) : null, seed: null, symmetry: null };
}

/** The attributes that ask for this solution. */
export function queryAttributes({ problem, rank = 0n, seed }: Query): Attributes {
  return { ...problemAttributes(problem), ...rankAttributes(rank), seed: seed?.toString() ?? null };
}

export const problemKey = (problem: FullProblem) => JSON.stringify(problem);
export const listKey = ({ problem, distinct }: Query) => `${problemKey(problem)} ${distinct}`;
export const queryKey = (query: Query) => `${listKey(query)} ${query.rank} ${query.seed}`;
