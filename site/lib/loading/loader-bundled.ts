/**
 * The loader for other people's bundlers. These move scripts about, and no way of naming a file
 * beside a script survives them all. Imports do, so here the worker is text and each wasm a module.
 */

import { assetFailure } from '../errors.ts';
import type { Edition } from '../pool/editions.ts';
import { compilePacked } from './loader-unpack.ts';

export { spawnWorker } from './loader-unpack.ts';

const PACKED = {
  core: () => import('build:packed-core-wasm'),
  full: () => import('build:packed-full-wasm'),
};

export async function compileSolver(edition: Edition): Promise<WebAssembly.Module> {
  try {
    return await compilePacked((await PACKED[edition]()).default);
  } catch (error) {
    throw assetFailure('the wasm', error);
  }
}
