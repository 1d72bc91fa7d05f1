/** The loader for Node: worker threads, and files beside this script. */
import corePath from 'build:core-wasm';
import fullPath from 'build:full-wasm';
import workerPath from 'build:worker';
import { readFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { assetFailure } from '../errors.ts';
import type { WorkerHandle } from '../pool/connection.ts';
import type { Edition } from '../pool/editions.ts';

export function spawnWorker(): WorkerHandle {
  // Some of the program's own flags, such as --input-type, would keep a thread from starting.
  const thread = new Worker(new URL(workerPath, import.meta.url), { execArgv: [] });
  const events = new EventTarget();
  const emit = (type: string, fields: object) =>
    events.dispatchEvent(Object.assign(new Event(type), fields));
  thread.on('message', (data) => emit('message', { data }));
  thread.on('error', ({ message }) => emit('error', { message }));
  // An idle thread must not keep the program alive. While it works, its watchdog's timer does.
  thread.unref();
  return {
    addEventListener: events.addEventListener.bind(events),
    postMessage: (message: unknown) => thread.postMessage(message),
    terminate: () => void thread.terminate(),
  };
}

export async function compileSolver(edition: Edition): Promise<WebAssembly.Module> {
  const url = new URL(edition === 'core' ? corePath : fullPath, import.meta.url);
  try {
    return await WebAssembly.compile(new Uint8Array(await readFile(url)));
  } catch (error) {
    throw assetFailure(url.href, error);
  }
}
