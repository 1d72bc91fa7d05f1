import { attack } from './exhibits/attack.ts';
import { tryEight, tryFour } from './exhibits/attempt.ts';
import { diagonals } from './exhibits/diagonals.ts';
import { firstOrAll } from './exhibits/first-or-all.ts';
import { memory } from './exhibits/memory.ts';
import { nauck } from './exhibits/nauck.ts';
import { oneARow } from './exhibits/one-a-row.ts';
import { pruning, recursion } from './exhibits/panes.ts';
import { symmetries } from './exhibits/symmetries.ts';
import { deadEnds, twoSolutions } from './exhibits/walk.ts';
import { wrongTool } from './exhibits/wrong-tool.ts';

/** The lesson's path, by the names that its steps have in the address. */
export const STEPS = {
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

export type StepName = keyof typeof STEPS;

export const STEP_NAMES = Object.keys(STEPS) as StepName[];

/** These show the visualiser's panes, which need the page's whole width. */
export const WIDE_STEPS: readonly StepName[] = ['recursion', 'pruning'];

export const addressOf = (step: StepName) => `#/learn/lesson/${step}`;
