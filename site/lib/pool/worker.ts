/** Runs Go, and relays calls to its bridge. It knows no operation by name. */
import 'build:go-runtime';
import { buildId } from 'build:id';
import type { ErrorData, FromWorker, Request, ToWorker } from '../messages/protocol.ts';

interface Host {
  signal: AbortSignal;
  pageOptions: string[];
  yield(value: unknown): Promise<unknown>;
  onSlice(): void;
}

type Operation = (subject: unknown, options: unknown, host: Host) => Promise<unknown>;

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
/** Set by the `main` function in wasm/. */
declare const nqueens: { buildId: string } & Record<string, Operation>;

interface OpenCall {
  controller: AbortController;
  resume?: (value?: unknown) => void;
}

const calls = new Map<number, OpenCall>();
let memory: WebAssembly.Memory | undefined;
let slices = 0;

const memoryBytes = () => memory?.buffer.byteLength ?? 0;

function post(message: FromWorker): void {
  postMessage(message, { transfer: buffersIn(message) });
}

/** Go makes a new typed array for each answer, so the page can have it without a copy. */
function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return value?.constructor === Object ? Object.values(value).flatMap(buffersIn) : [];
}

function crash(reason: unknown): void {
  post({ type: 'crash', reason: String(reason) });
}

async function start(module: WebAssembly.Module): Promise<void> {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  memory = instance.exports.mem as WebAssembly.Memory;
  // `run` returns as soon as `main` has set up the bridge, and settles only if Go exits.
  go.run(instance).then(() => crash('the Go program exited'), crash);
  post({ type: 'ready', workerBuild: buildId, wasmBuild: nqueens.buildId });
}

async function run(id: number, request: Request): Promise<void> {
  const operation = nqueens[request.operation] as Operation;
  const call: OpenCall = { controller: new AbortController() };
  calls.set(id, call);
  await operation(request.subject, request.options, {
    signal: call.controller.signal,
    pageOptions: request.pageOptions,
    onSlice: () => slices++,
    yield: (value) =>
      new Promise((resolve) => {
        call.resume = resolve;
        post({ type: 'yield', id, value });
      }),
  }).then(
    (value) => post({ type: 'return', id, value, memoryBytes: memoryBytes() }),
    ({ code, message, detail }: ErrorData) =>
      post({ type: 'throw', id, error: { code, message, detail }, memoryBytes: memoryBytes() }),
  );
  calls.delete(id);
}

addEventListener('unhandledrejection', (event) => crash(event.reason));

addEventListener('message', ({ data: message }: MessageEvent<ToWorker>) => {
  switch (message.type) {
    case 'start':
      start(message.module).catch(crash);
      break;
    case 'call':
      run(message.id, message.request).catch(crash);
      break;
    case 'resume':
      calls.get(message.id)?.resume?.(message.value);
      break;
    case 'cancel':
      calls.get(message.id)?.controller.abort();
      calls.get(message.id)?.resume?.();
      break;
    case 'ping':
      post({ type: 'pong', memoryBytes: memoryBytes(), slices });
      break;
  }
});
