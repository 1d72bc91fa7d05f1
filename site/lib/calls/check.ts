import { unpack } from '../messages/bulk.ts';
import { type PackedPosition, positionsIn } from '../messages/positions.ts';
import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { Conflict } from '../types/core.ts';
import type { CheckedBoard, CheckedSet, CheckOptions, Report, Text } from '../types/text.ts';
import { type PackedConflicts, unpackConflicts } from './conflicts.ts';

type BoardFacts = Pick<CheckedBoard, 'number' | 'line' | 'valid' | 'faults'>;

/** A board that is still in typed arrays: an array for each of ten million queens takes seconds. */
export interface PackedBoard extends BoardFacts {
  position: PackedPosition;
  /** The first conflicts, or all of them. */
  conflicts(most?: number): Conflict[];
}

export interface PackedReport extends Omit<Report, 'invalid' | 'shown'> {
  invalid: PackedBoard[];
  shown: PackedBoard[];
}

/** What `checkText` in wasm/check.go answers. */
interface Answer extends Omit<Report, 'invalid' | 'shown' | 'sets'> {
  kept: Record<string, SentBoard>;
  invalid: string[];
  shown: string[];
  sets: (Omit<CheckedSet, 'firstMissing'> & { firstMissing: Int32Array[] })[];
}

interface SentBoard extends BoardFacts {
  position: Int32Array;
  conflicts: PackedConflicts;
}

/**
 * Checks every board and every claimed count in a program's output. That they are wrong is a
 * verdict: the call rejects only if the text cannot be read.
 */
export async function check(text: Text, options?: CheckOptions): Promise<Report> {
  const report = await checkPacked(text, options);
  return {
    ...report,
    invalid: report.invalid.map(unpackBoard),
    shown: report.shown.map(unpackBoard),
  };
}

/** `check` for a page, which draws only a little of a huge board. */
export async function checkPacked(text: Text, options?: CheckOptions): Promise<PackedReport> {
  const { request, signal } = prepare('check', text, options, ['signal']);
  const { kept, ...report } = await ask<Answer>(request, signal);
  const board = (key: string) => packedBoard(kept[key] as SentBoard);
  return {
    ...report,
    invalid: report.invalid.map(board),
    shown: report.shown.map(board),
    sets: report.sets.map((set) => ({ ...set, firstMissing: set.firstMissing.map(unpack) })),
  };
}

function packedBoard({ position, conflicts: { pairs, lines }, ...facts }: SentBoard): PackedBoard {
  return {
    ...facts,
    position: positionsIn(position).next().value,
    conflicts: (most = Infinity) => unpackConflicts({ pairs: pairs.subarray(0, 5 * most), lines }),
  };
}

function unpackBoard({ position, conflicts, ...facts }: PackedBoard): CheckedBoard {
  return { ...facts, ...position.problem(), columns: position.columns(), conflicts: conflicts() };
}
