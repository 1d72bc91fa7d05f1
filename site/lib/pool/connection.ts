import { buildId } from 'build:id';
import { assetFailure, failure, NQueensError } from '../errors.ts';
import type { CallReply, FromWorker, Request, ToWorker } from '../messages/protocol.ts';
import type { Place, PooledCall } from './call.ts';
import { Watchdog } from './watchdog.ts';

/** The failure that is worth another attempt on another worker. */
export class WorkerLost extends NQueensError {
  constructor(reason: string) {
    super('internal', `a worker died: ${reason}`, { code: 'worker-lost', params: { reason } });
  }
}

/** What is used of a Web Worker, which a loader for another host must imitate. */
export type WorkerHandle = Pick<Worker, 'addEventListener' | 'postMessage' | 'terminate'>;

interface Owner {
  onReady(): void;
  /** A call has ended or was cancelled, or the worker has answered a ping. */
  onChange(): void;
  onYield(): void;
  onEnd(error?: unknown): void;
}

/** One worker, from start to death, and the calls that are open on it. */
export class Connection implements Place {
  /** Resolves when the worker has been sent the wasm, or has been given up. */
  readonly supplied: Promise<void>;
  /** The calls from which a reply is due. A cancelled one stays until the worker has stopped it. */
  readonly active = new Map<number, PooledCall>();
  /** The size of the wasm's memory when a call last ended. */
  memoryBytes = 0;
  readonly #worker: WorkerHandle;
  readonly #owner: Owner;
  readonly #open = new Map<number, PooledCall>();
  readonly #watchdog = new Watchdog({
    busy: () => {
      this.#owner.onChange();
      return this.active.size > 0;
    },
    ping: () => this.ping(),
    onLost: (reason) => this.end(new WorkerLost(reason)),
  });
  /** Holds each call's first message until the worker is known to be of this build. */
  #backlog: Map<number, ToWorker> | undefined = new Map();
  #cancelled = 0;
  #ended = false;

  constructor(worker: WorkerHandle, compiled: Promise<WebAssembly.Module>, owner: Owner) {
    this.#worker = worker;
    this.#owner = owner;
    worker.addEventListener('message', (event) => this.#receive(event.data));
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.#crash(event.message || 'its script is missing or blocked');
    });
    this.supplied = compiled
      .then((module) => worker.postMessage({ type: 'start', module } satisfies ToWorker))
      .catch((error) => this.end(error));
  }

  /** How many calls are competing for the worker's time. */
  get load(): number {
    return this.active.size - this.#cancelled;
  }

  get idle(): boolean {
    return this.#open.size === 0;
  }

  /** Whether a call with this very request is open here, as another part of one count may be. */
  holds(request: Request): boolean {
    return [...this.#open.values()].some((call) => call.request === request);
  }

  run(call: PooledCall, value?: unknown): void {
    const { id, request } = call;
    const started = this.#open.has(id);
    this.#open.set(id, call);
    this.#send(call, started ? { type: 'resume', id, value } : { type: 'call', id, request });
  }

  cancel(call: PooledCall): void {
    if (!this.#open.delete(call.id) || this.#ended) return;
    if (this.#backlog) {
      this.#backlog.delete(call.id);
      this.active.delete(call.id);
    } else {
      this.#cancelled++;
      this.#send(call, { type: 'cancel', id: call.id });
    }
    this.#owner.onChange();
  }

  ping(): void {
    this.#worker.postMessage({ type: 'ping' } satisfies ToWorker);
  }

  /** Terminates the worker, and fails its open calls with `error`. */
  end(error?: unknown): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#watchdog.stop();
    this.#worker.terminate();
    this.#owner.onEnd(error);
    for (const call of this.#open.values()) call.close(error);
  }

  #send(call: PooledCall, message: ToWorker): void {
    this.active.set(call.id, call);
    this.#watchdog.start();
    if (this.#backlog) this.#backlog.set(call.id, message);
    else this.#worker.postMessage(message);
  }

  #receive(message: FromWorker): void {
    if (this.#ended) return;
    this.#watchdog.hear(message);
    if (message.type === 'ready') this.#admit(message.workerBuild, message.wasmBuild);
    else if (message.type === 'crash') this.#crash(message.reason);
    else if (message.type === 'pong') this.#owner.onChange();
    else this.#deliver(message);
  }

  #deliver(reply: CallReply): void {
    const call = this.#open.get(reply.id);
    if (reply.type !== 'yield') {
      if (this.active.delete(reply.id) && !this.#open.delete(reply.id)) this.#cancelled--;
      this.memoryBytes = reply.memoryBytes;
      this.#owner.onChange();
    } else if (call) {
      this.active.delete(reply.id);
      this.#owner.onYield();
    }
    call?.receive(reply);
  }

  #admit(workerBuild: string, wasmBuild: string): void {
    if (workerBuild !== buildId || wasmBuild !== buildId) {
      const template =
        'the files are from different builds (script {script}, worker {worker}, wasm {wasm}); ' +
        'reload the page, or publish them together';
      const builds = { script: buildId, worker: workerBuild, wasm: wasmBuild };
      this.end(failure('internal', 'asset-mismatch', template, builds));
      return;
    }
    for (const message of this.#backlog?.values() ?? []) this.#worker.postMessage(message);
    this.#backlog = undefined;
    this.#owner.onReady();
  }

  #crash(reason: string): void {
    // What cannot even start will not do better a second time.
    this.end(this.#backlog ? assetFailure('the worker', reason) : new WorkerLost(reason));
  }
}
