import source from 'build:worker-source';
import { assetFailure } from '../errors.ts';
import { requireFeatures } from './features.ts';

let workerUrl: string | undefined;

/** Starts the worker whose source travels inside a script. */
export function spawnWorker(): Worker {
  requireFeatures();
  try {
    workerUrl ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    return new Worker(workerUrl, { name: 'nqueens' });
  } catch (error) {
    throw assetFailure('the worker', error);
  }
}

/** Opens a file that travels inside a script: deflated, in base 64. */
export function unpack(base64: string): Response {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate')));
}

export async function compilePacked(base64: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpack(base64).arrayBuffer());
}
