import { attack } from './exhibits/attack.ts';
import { tryEight, tryFour } from './exhibits/attempt.ts';
import { diagonals } from './exhibits/diagonals.ts';
import { firstOrAll } from './exhibits/first-or-all.ts';
import { memory } from './exhibits/memory.ts';
import { nauck } from './exhibits/nauck.ts';
import { oneARow } from './exhibits/one-a-row.ts';
import { pruning } from './exhibits/pruning.ts';
import { recursion } from './exhibits/recursion.ts';
import { symmetries } from './exhibits/symmetries.ts';
import { deadEnds, twoSolutions } from './exhibits/walk.ts';
import { wrongTool } from './exhibits/wrong-tool.ts';

/** The exhibit of each part, in the lesson's order. Links and stored places hold these names. */
export const PARTS = {
  attack,
  try: tryFour,
  rows: oneARow,
  'dead-ends': deadEnds,
  solutions: twoSolutions,
  diagonals,
  recursion,
  pruning,
  'first-or-all': firstOrAll,
  symmetry: symmetries,
  'wrong-tool': wrongTool,
  uses: memory,
  history: nauck,
  reading: tryEight,
};

export type PartName = keyof typeof PARTS;

export const PART_NAMES = Object.keys(PARTS) as PartName[];

export const isPart = (name: unknown): name is PartName => PART_NAMES.includes(name as PartName);
