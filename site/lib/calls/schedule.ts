import { prepare } from '../messages/request.ts';
import { gather } from '../pool/pool.ts';
import type { CallOptions, Progress } from '../types/core.ts';

/** Fixes a job's lane. */
export interface Pin {
  job: string;
  lane: string;
}

/** Takes a lane out of use for one slot. Slots count from 1. */
export interface Closure {
  lane: string;
  slot: number;
}

/** Jobs in running order, and as many lanes in their order side by side. */
export interface Batch {
  jobs: readonly string[];
  lanes: readonly string[];
  pins?: readonly Pin[];
  closures?: readonly Closure[];
}

/** A job on its lane. The first job has slot 1. */
export interface Run {
  slot: number;
  job: string;
  lane: string;
}

/** A smallest set of pins and closures to give up, and an assignment that is then possible. */
export interface Relaxation {
  pins: Pin[];
  closures: Closure[];
  runs: Run[];
}

export interface Schedule {
  /** The number of assignments. */
  count: bigint;
  /** The assignment asked for, in slot order, or null if there are not that many. */
  runs: Run[] | null;
  /** The same for a spreadsheet, in which no name becomes a formula. */
  csv: string | null;
  /** Null if there is an assignment, or if nothing would help, as with 2 or 3 jobs. */
  giveUp: Relaxation | null;
}

export type ScheduleProgress = Pick<Progress, 'fraction' | 'count'>;

export interface ScheduleOptions extends CallOptions {
  /** The 0-based rank of the assignment, with earlier jobs on earlier lanes first. The default is 0. */
  rank?: number | bigint;
  /** Called a few times a second while the assignments are counted, and once more at the end. */
  onProgress?: (progress: ScheduleProgress) => void;
}

/**
 * Puts each job on a lane of its own, with no two as many slots apart as they are lanes apart. It
 * counts the assignments, and so has the limits of `count`.
 */
export async function schedule(batch: Batch, options?: ScheduleOptions): Promise<Schedule> {
  const { request, signal } = prepare('schedule', batch, options, ['onProgress', 'signal']);
  const onProgress = options?.onProgress;
  const report = (progress: ScheduleProgress) => onProgress?.(progress);
  const { answer } = await gather<ScheduleProgress, void, Schedule>(request, signal, report);
  report({ fraction: 1, count: answer.count });
  return answer;
}
