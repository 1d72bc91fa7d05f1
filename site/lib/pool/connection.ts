import { buildId } from 'build:id';
import { assetFailure, failure, NQueensError } from '../errors.ts';
import type { FromWorker, Request, ToWorker } from '../messages/protocol.ts';
import { Call } from './call.ts';

/**
 * A worker that the browser kills says nothing, so a busy one is pinged. Counting pings rather
 * than time means that a laptop which wakes from sleep does not find all its workers dead.
 */
const PING_MS = 500;
const MAX_MISSED_PINGS = 6;
/** A worker's script may be slow to arrive. */
const MAX_MISSED_PINGS_AT_START = 40;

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
  onIdle(): void;
  onEnd(error?: unknown): void;
}

/** One worker, from start to death, and the calls that are open on it. */
export class Connection {
  /** Resolves when the worker has been sent the wasm, or has been given up. */
  readonly supplied: Promise<void>;
  readonly #worker: WorkerHandle;
  readonly #owner: Owner;
  readonly #calls = new Map<number, Call>();
  #nextId = 0;
  /** Holds messages until the worker is known to be of this build. */
  #backlog: ToWorker[] | undefined = [];
  #heardFrom = false;
  #missedPings = 0;
  #watchdog: ReturnType<typeof setInterval> | undefined;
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
    return [...this.#calls.values()].filter((call) => call.running).length;
  }

  get starting(): boolean {
    return this.#backlog !== undefined;
  }

  get idle(): boolean {
    return this.#calls.size === 0;
  }

  open<Yield, Return>(request: Request, signal?: AbortSignal): Call<Yield, Return> {
    const id = this.#nextId++;
    const call = new Call<Yield, Return>(id, request, (message) => this.#send(message), signal);
    this.#calls.set(id, call as Call);
    return call;
  }

  /** Terminates the worker, and fails its open calls with `error`. */
  end(error?: unknown): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#stopWatching();
    this.#worker.terminate();
    this.#owner.onEnd(error);
    for (const call of this.#calls.values()) call.close(error);
  }

  #send(message: ToWorker): void {
    if (this.#ended) return;
    if (this.#backlog) this.#backlog.push(message);
    else this.#worker.postMessage(message);

    if (message.type === 'cancel') {
      this.#calls.delete(message.id);
      if (this.idle) this.#owner.onIdle();
    } else {
      this.#watchdog ??= setInterval(() => this.#checkPulse(), PING_MS);
    }
  }

  #receive(message: FromWorker): void {
    this.#heardFrom = true;
    this.#missedPings = 0;
    if (message.type === 'ready') this.#admit(message.workerBuild, message.wasmBuild);
    else if (message.type === 'crash') this.#crash(message.reason);
    else if (message.type !== 'pong') this.#calls.get(message.id)?.receive(message);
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
    for (const message of this.#backlog ?? []) this.#worker.postMessage(message);
    this.#backlog = undefined;
    this.#owner.onReady();
  }

  #crash(reason: string): void {
    // What cannot even start will not do better a second time.
    this.end(this.starting ? assetFailure('the worker', reason) : new WorkerLost(reason));
  }

  #checkPulse(): void {
    const limit = this.#heardFrom ? MAX_MISSED_PINGS : MAX_MISSED_PINGS_AT_START;
    if (this.load === 0) this.#stopWatching();
    else if (this.#missedPings++ >= limit) this.end(new WorkerLost('it stopped answering'));
    else this.#worker.postMessage({ type: 'ping' } satisfies ToWorker);
  }

  #stopWatching(): void {
    clearInterval(this.#watchdog);
    this.#watchdog = undefined;
  }
}
