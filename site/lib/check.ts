import { unpack } from './bulk.ts';
import { type PackedConflicts, unpackConflicts } from './conflicts.ts';
import { ask } from './pool.ts';
import { type PackedPosition, positionsIn } from './positions.ts';
import { prepare } from './request.ts';
import type { CheckedBoard, CheckedSet, CheckOptions, Report, Text } from './text-types.ts';

interface PackedBoard extends Pick<CheckedBoard, 'number' | 'line' | 'valid' | 'faults'> {
  position: Int32Array;
  conflicts: PackedConflicts;
}

interface PackedReport extends Omit<Report, 'invalid' | 'shown' | 'sets'> {
  invalid: PackedBoard[];
  shown: PackedBoard[];
  sets: (Omit<CheckedSet, 'firstMissing'> & { firstMissing: Int32Array[] })[];
}

/**
 * Checks every board and every claimed count in a program's output. That they are wrong is a
 * verdict: the call rejects only if the text cannot be read.
 */
export async function check(text: Text, options?: CheckOptions): Promise<Report> {
  const { request, signal } = prepare('check', text, options, ['signal']);
  const report = await ask<PackedReport>(request, signal);
  return {
    ...report,
    invalid: report.invalid.map(unpackBoard),
    shown: report.shown.map(unpackBoard),
    sets: report.sets.map((set) => ({ ...set, firstMissing: set.firstMissing.map(unpack) })),
  };
}

function unpackBoard({ position, conflicts, ...rest }: PackedBoard): CheckedBoard {
  const packed: PackedPosition = positionsIn(position).next().value;
  return {
    ...rest,
    ...packed.problem(),
    columns: packed.columns(),
    conflicts: unpackConflicts(conflicts),
  };
}
