/** The solver's answers to "Hint" and "Can it be finished?". */
import { type Hint, type HintReason, hint } from '../../../lib/calls/puzzle.ts';
import { solve } from '../../../lib/index.ts';
import type { Square } from '../../board/view.ts';
import { allQueens, type Game } from './game.ts';

/** A hint with more reasons than this is summed up, unless the player asks for them all. */
const MOST_STEPS = 3;

/** One screen of a hint: a reason of the solver's, or a sentence of the page's. */
export type HintStep = Omit<HintReason, 'message'> & {
  readonly message: HintReason['message'] | 'hintSummary' | 'hintFoundAlready';
};

export interface ShownHint {
  readonly kind: 'hint';
  readonly steps: readonly HintStep[];
  readonly at: number;
  /** Every reason, where `steps` only sums them up. */
  readonly inFull?: readonly HintStep[];
  /** The move: one queen to place, or some to take off. */
  readonly squares: readonly Square[];
  readonly remove: boolean;
}

export type Advice =
  { readonly kind: 'finishable' | 'onlyFound' | 'deadEnd' | 'noHint' } | ShownHint;

/** The solutions to lead to, as `columns[row]`. With none, any solution will do. */
export type Goals = readonly (readonly number[])[];

const isIn = (goal: readonly number[]) => (square: Square) => goal[square[0]] === square[1];
const goalsFrom = ({ placed }: Game, goals: Goals) =>
  goals.filter((goal) => placed.every(isIn(goal)));

export async function canFinish(game: Game, goals: Goals, signal: AbortSignal): Promise<Advice> {
  if (!(await solve({ ...game.problem, queens: allQueens(game) }, { signal }))) {
    return { kind: 'deadEnd' };
  }
  const onlyFound = goals.length > 0 && goalsFrom(game, goals).length === 0;
  return { kind: onlyFound ? 'onlyFound' : 'finishable' };
}

export async function nextHint(game: Game, goals: Goals, signal: AbortSignal): Promise<Advice> {
  const next = await hint(game.problem, { placed: game.placed, signal });
  if (goals.length === 0 || next?.remove) return next ? shown(next) : { kind: 'noHint' };
  const [goal] = goalsFrom(game, goals);
  if (!goal || !next) return retreat(game, goals);
  // A forced move is in every solution. Where the solver had a choice in a line, the goal makes it.
  const square = next.reasons.at(-1)?.focus.find(isIn(goal)) ?? next.square;
  return shown({ ...next, square });
}

function shown({ reasons, square, remove }: Hint): ShownHint {
  const whole: ShownHint = { kind: 'hint', steps: reasons, at: 0, squares: [square], remove };
  if (reasons.length <= MOST_STEPS) return whole;
  const ruledOut = reasons.flatMap((reason) => reason.ruledOut);
  const summary: HintStep = { message: 'hintSummary', focus: [], ruledOut };
  return { ...whole, steps: [summary, ...reasons.slice(-1)], inFull: reasons };
}

/** Takes off as few queens as will open the way to a goal. */
function retreat({ placed }: Game, goals: Goals): ShownHint {
  const squares = goals
    .map((goal) => placed.filter((square) => !isIn(goal)(square)))
    .reduce((fewest, other) => (other.length < fewest.length ? other : fewest));
  const step: HintStep = { message: 'hintFoundAlready', focus: squares, ruledOut: [] };
  return { kind: 'hint', steps: [step], at: 0, squares, remove: true };
}
