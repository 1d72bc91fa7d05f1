import { type Batch, schedule } from '../../../lib/calls/schedule.ts';
import type { Cell } from './plan.ts';

/** The solver's answer by place, so that it still fits the timeline while a name is being typed. */
export interface Answer {
  /** The number of alternatives. */
  readonly count: number;
  /** The alternative given, which is the first if the one asked for does not exist. */
  readonly rank: number;
  readonly overshot: boolean;
  /** One for each slot, or none if no schedule is possible. */
  readonly runs: readonly Cell[];
  /** A smallest set of pins and closures whose loss would make one possible. */
  readonly giveUp: readonly Cell[];
  readonly csv: string;
}

export async function answerFor(batch: Batch, rank: number, signal: AbortSignal): Promise<Answer> {
  const { count, runs, giveUp, csv } = await schedule(batch, { rank, signal });
  if (count > 0 && rank >= count) return { ...(await answerFor(batch, 0, signal)), overshot: true };
  const cell = ({ slot, lane }: { slot: number; lane: string }) => ({
    slot: slot - 1,
    lane: batch.lanes.indexOf(lane),
  });
  const pins = giveUp?.pins.map(({ job, lane }) => ({ slot: batch.jobs.indexOf(job) + 1, lane }));
  return {
    count: Number(count),
    rank,
    overshot: false,
    runs: runs?.map(cell) ?? [],
    giveUp: [...(pins ?? []), ...(giveUp?.closures ?? [])].map(cell),
    csv: csv ?? '',
  };
}
