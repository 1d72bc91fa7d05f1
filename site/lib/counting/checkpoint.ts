import { squaresOfPairs } from '../messages/positions.ts';
import { prepare } from '../messages/request.ts';
import { ask } from '../pool/pool.ts';
import type { CallOptions, Checkpoint } from '../types/core.ts';

type Answer = Omit<Checkpoint, 'problem'> & { n: number; queens: Int32Array; blocked: Int32Array };

/**
 * Tells what a checkpoint is for and how far it has come, or rejects with what is wrong with it.
 * A file may be UTF-8, or UTF-16 with a byte order mark.
 */
export async function readCheckpoint(
  file: string | Blob,
  options?: CallOptions,
): Promise<Checkpoint> {
  const { request, signal } = prepare('readCheckpoint', file, options, ['signal']);
  const { n, queens, blocked, ...state } = await ask<Answer>(request, signal);
  return {
    ...state,
    problem: { n, queens: squaresOfPairs(queens), blocked: squaresOfPairs(blocked) },
  };
}
