// What the visitor has set up, and the edits to it. Whether it can be met is the solver's to say.
import type { Batch } from '../../../lib/calls/schedule.ts';
import type { Translator } from '../../i18n/translator.ts';
import { scheduleMessages } from './messages.ts';

/** One lane at one slot. Both count from 0. */
export interface Cell {
  readonly slot: number;
  readonly lane: number;
}

export type Side = 'jobs' | 'lanes';
export type Tool = 'pins' | 'closures';

/** Pins and closures go by place, so renaming leaves them be. A blank name stands for the default. */
export type Plan = Readonly<Record<Side, readonly string[]> & Record<Tool, readonly Cell[]>>;

export function includes(cells: readonly Cell[], { slot, lane }: Cell): boolean {
  return cells.some((cell) => cell.slot === slot && cell.lane === lane);
}

export function renamed(plan: Plan, side: Side, index: number, name: string): Plan {
  return { ...plan, [side]: plan[side].map((old, at) => (at === index ? name : old)) };
}

export function extended(plan: Plan): Plan {
  return { ...plan, jobs: [...plan.jobs, ''], lanes: [...plan.lanes, ''] };
}

/** A job goes with the last lane, and a lane with the last job: there are as many of each. */
export function removedWith(plan: Plan, side: Side, index: number): Cell {
  const last = plan.jobs.length - 1;
  return side === 'jobs' ? { slot: index, lane: last } : { slot: last, lane: index };
}

/** Removes a job and a lane, with their pins and closures. */
export function shortened(plan: Plan, gone: Cell): Plan {
  const closedUp = (cells: readonly Cell[]) =>
    cells
      .filter(({ slot, lane }) => slot !== gone.slot && lane !== gone.lane)
      .map(({ slot, lane }) => ({
        slot: slot > gone.slot ? slot - 1 : slot,
        lane: lane > gone.lane ? lane - 1 : lane,
      }));
  return {
    jobs: plan.jobs.filter((_, slot) => slot !== gone.slot),
    lanes: plan.lanes.filter((_, lane) => lane !== gone.lane),
    pins: closedUp(plan.pins),
    closures: closedUp(plan.closures),
  };
}

/** Lifts the pins and closures in these cells. */
export function freed(plan: Plan, cells: readonly Cell[]): Plan {
  const elsewhere = (cell: Cell) => !includes(cells, cell);
  return { ...plan, pins: plan.pins.filter(elsewhere), closures: plan.closures.filter(elsewhere) };
}

/** Lifts one pin, or one closure. */
export function lifted(plan: Plan, tool: Tool, cell: Cell): Plan {
  return { ...plan, [tool]: freed(plan, [cell])[tool] };
}

/** Puts a pin or a closure in place of whatever the cell had. A job has only one pin. */
export function placed(plan: Plan, tool: Tool, cell: Cell): Plan {
  const rest = freed(plan, [cell]);
  const kept = tool === 'pins' ? rest.pins.filter(({ slot }) => slot !== cell.slot) : rest.closures;
  return { ...rest, [tool]: [...kept, cell] };
}

export function defaultName(side: Side, index: number, translator: Translator): string {
  return translator.speaker(scheduleMessages)(`${side}Default`, { number: index + 1 });
}

export function nameOf(plan: Plan, side: Side, index: number, translator: Translator): string {
  return plan[side][index]?.trim() || defaultName(side, index, translator);
}

/** The place of another job, or lane, that has this one's name. */
export function namesake(plan: Plan, side: Side, index: number, translator: Translator) {
  const name = (at: number) => nameOf(plan, side, at, translator);
  return [...plan[side].keys()].find((at) => at !== index && name(at) === name(index));
}

/**
 * The plan as the solver takes it: by name, with slots from 1. While a name is repeated, the
 * defaults stand in, since the schedule does not depend on names.
 */
export function batchOf(given: Plan, translator: Translator): Batch {
  const usable = (side: Side) =>
    given[side].some((_, index) => namesake(given, side, index, translator) !== undefined)
      ? given[side].map(() => '')
      : given[side];
  const plan = { ...given, jobs: usable('jobs'), lanes: usable('lanes') };
  const job = (slot: number) => nameOf(plan, 'jobs', slot, translator);
  const lane = (index: number) => nameOf(plan, 'lanes', index, translator);
  return {
    jobs: plan.jobs.map((_, slot) => job(slot)),
    lanes: plan.lanes.map((_, index) => lane(index)),
    pins: plan.pins.map((cell) => ({ job: job(cell.slot), lane: lane(cell.lane) })),
    closures: plan.closures.map((cell) => ({ lane: lane(cell.lane), slot: cell.slot + 1 })),
  };
}
