import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { repoDir } from '../../scripts/paths.ts';

/** Builds the command line into a folder, and gives its path. */
export function buildCli(folder: string): string {
  const program = join(folder, 'nqueens');
  execFileSync('go', ['build', '-o', program, './solver/cmd/nqueens'], { cwd: repoDir });
  return program;
}
