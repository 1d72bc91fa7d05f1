/** The loader for Node. As in loader-bundled.ts it names no file, so a server can be bundled and moved. */
import source from 'build:worker-source';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { inflate } from 'node:zlib';
import { assetFailure } from '../errors.ts';
import type { WorkerHandle } from '../pool/connection.ts';
import type { Edition } from '../pool/editions.ts';
import { PACKED_WASM } from './packed-wasm.ts';

export function spawnWorker(): WorkerHandle {
  // Some of the program's own flags, such as --input-type, would keep a thread from starting.
  const thread = new Worker(source, { eval: true, execArgv: [] });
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
  try {
    const packed = Buffer.from((await PACKED_WASM[edition]()).default, 'base64');
    return await WebAssembly.compile(new Uint8Array(await promisify(inflate)(packed)));
  } catch (error) {
    throw assetFailure('the wasm', error);
  }
}
