/**
 * The only module that knows where the worker and the wasm come from: here, files beside this
 * script. A build for another kind of host replaces it, and keeps its two exports.
 */
import corePath from 'build:core-wasm';
import fullPath from 'build:full-wasm';
import workerPath from 'build:worker';
import { assetFailure } from '../errors.ts';
import type { Edition } from '../pool/editions.ts';
import { requireFeatures } from './features.ts';

/** A download may be as slow as it likes, but not silent for longer than this. */
const STALL_MS = 30_000;

let relay: string | undefined;

export function spawnWorker(): Worker {
  requireFeatures();
  try {
    return new Worker(workerAddress(), { name: 'nqueens' });
  } catch (error) {
    throw assetFailure('the worker', error);
  }
}

/**
 * A worker must start from the page's own origin, so one from elsewhere starts as a blob that loads
 * it. `importScripts` answers to `script-src`, which allows this script already; a static import
 * would need our origin in `worker-src` too.
 */
function workerAddress(): URL | string {
  const url = new URL(workerPath, import.meta.url);
  if (url.origin === globalThis.origin) return url;
  relay ??= URL.createObjectURL(
    new Blob([`importScripts(${JSON.stringify(url.href)});`], { type: 'text/javascript' }),
  );
  return relay;
}

export async function compileSolver(edition: Edition): Promise<WebAssembly.Module> {
  const url = new URL(edition === 'core' ? corePath : fullPath, import.meta.url);
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(new Error('the download stalled')), STALL_MS);
  };
  try {
    keepWaiting();
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const chunks: Uint8Array[] = [];
    const reader = response.body.getReader();
    for (let step = await reader.read(); !step.done; step = await reader.read()) {
      keepWaiting();
      chunks.push(step.value);
    }
    // Compiling as it streams would insist on a type that many file servers do not send, and gain
    // little, since browsers compile each function on its first call.
    const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
    let offset = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, offset);
      offset += chunk.length;
    }
    return await WebAssembly.compile(bytes);
  } catch (error) {
    throw assetFailure(url.href, stalled.signal.reason ?? error);
  } finally {
    clearTimeout(timer);
  }
}
