/** What a bundle needs to run the solver in Node: for the npm package, and for building the pages. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { siteDir } from './paths.ts';
import type { VirtualModule } from './plugins.ts';

export interface SolverFiles {
  readonly core: Uint8Array;
  readonly full: Uint8Array;
  readonly worker: string;
}

export const NODE_LOADER = 'lib/loading/loader-node.ts';

export const NODE_OPTIONS = {
  external: ['node:*'],
  inject: ['scripts/package/node-navigator.ts'],
} satisfies BuildOptions;

/** The modules by which a loader finds the solver's files beside its script. */
export function solverModules({ core, full, worker }: SolverFiles): Record<string, VirtualModule> {
  return {
    'build:core-wasm': { file: 'solver-core.wasm', contents: core, loader: 'file' },
    'build:full-wasm': { file: 'solver-full.wasm', contents: full, loader: 'file' },
    'build:worker': { file: 'worker.js', contents: worker, loader: 'file' },
  };
}

export function nodeSolverModules(files: SolverFiles): Record<string, VirtualModule> {
  const scope = readFileSync(join(siteDir, 'scripts/package/node-worker-scope.js'));
  return solverModules({ ...files, worker: `${scope}${files.worker}` });
}
