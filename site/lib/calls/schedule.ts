import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { CallOptions } from '../types/core.ts';

export interface Pin {
  job: string;
  lane: string;
}

/** Slots count from 1. */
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

export interface Schedule {
  /** The number of assignments. */
  count: bigint;
  /** If there is none: a smallest set to give up. Null if nothing need go, or nothing would help. */
  giveUp: { pins: Pin[]; closures: Closure[] } | null;
  /** The assignment asked for, or one that giving those up allows. Empty if there is neither. */
  runs: { slot: number; job: string; lane: string }[];
  /** The same for a spreadsheet, in which no name becomes a formula. */
  csv: string;
}

/** The assignment of 0-based rank `k`. */
export async function schedule(
  batch: Batch,
  k: number | bigint,
  options?: CallOptions,
): Promise<Schedule> {
  const { request, signal } = prepare('schedule', { batch, k }, options, ['signal']);
  return ask(request, signal);
}
