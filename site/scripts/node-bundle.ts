/** What a bundle needs to run the solver in Node: for the npm package, and for building the pages. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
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

/** The module `build:worker-source`, for a thread to run as a CommonJS script. */
export function nodeWorkerModule(worker: string): VirtualModule {
  const scope = readFileSync(join(siteDir, 'scripts/package/node-worker-scope.cjs'));
  return { file: 'worker', contents: `${scope}${worker}`, loader: 'text' };
}

/** The source of a module that lib/loading/packed-wasm.ts imports. */
export function packedWasm(wasm: Uint8Array, level: number): string {
  return `export default "${deflateSync(wasm, { level }).toString('base64')}";\n`;
}
