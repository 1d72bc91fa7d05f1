/** The living workers of each edition: how they start, and when they are let go. */

import { compileSolver, spawnWorker } from '../loading/loader.ts';
import { Evicted } from './call.ts';
import { Connection, WorkerLost } from './connection.ts';
import { CORE_OPERATIONS, type Edition } from './editions.ts';

/** Wasm memory never shrinks, so spare workers go after this long. One stays, to answer at once. */
const IDLE_MS = 10_000;
/** A worker that has grown past this goes even if it is the last, after time for a next question. */
const SWOLLEN_BYTES = 64e6;
const SWOLLEN_MS = 3000;
/** A new worker has this long to clear the queue, before more are started for it. */
const HEAD_START_MS = 100;

export interface Dispatcher {
  /** There may be room for a waiting call. */
  onRoom(): void;
  onYield(connection: Connection): void;
  onLoadFailure(edition: Edition, error: unknown): void;
}

export const workers: Record<Edition, Set<Connection>> = { core: new Set(), full: new Set() };
/** Those that are starting, or still have their head start. */
export const newcomers = new WeakSet<Connection>();

const compiled: Partial<Record<Edition, Promise<WebAssembly.Module>>> = {};
/**
 * The edition for calls that either could serve. It changes once a worker runs the full one, and
 * no sooner, so that such calls neither wait for that download nor share its failure.
 */
let usual: Edition = 'core';

export function editionFor(operation: string): Edition {
  return CORE_OPERATIONS.includes(operation) ? usual : 'full';
}

export function startWorker(edition: Edition, dispatcher: Dispatcher): Connection {
  const peers = workers[edition];
  const worker = spawnWorker();
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  let swollenTimer: typeof idleTimer;
  let overdue = false;

  const review = () => {
    if (connection.memoryBytes > SWOLLEN_BYTES) {
      swollenTimer ??= later(SWOLLEN_MS, () => {
        overdue = true;
        review();
      });
    }
    if (overdue && connection.load === 0) connection.end(new Evicted());
    clearTimeout(idleTimer);
    if (!connection.idle) return;
    idleTimer = later(IDLE_MS, () => connection.idle && peers.size > 1 && connection.end());
    retireSuperseded();
  };

  compiled[edition] ??= compileSolver(edition);
  const connection: Connection = new Connection(worker, compiled[edition], {
    onReady() {
      if (edition === 'full') usual = edition;
      retireSuperseded();
      dispatcher.onRoom();
      setTimeout(() => {
        newcomers.delete(connection);
        dispatcher.onRoom();
      }, HEAD_START_MS);
    },
    onChange() {
      review();
      dispatcher.onRoom();
    },
    onYield: () => dispatcher.onYield(connection),
    onEnd(error) {
      peers.delete(connection);
      clearTimeout(idleTimer);
      clearTimeout(swollenTimer);
      if (error && !(error instanceof WorkerLost || error instanceof Evicted)) {
        // The files may be back by the next call, so a failure to load is not remembered.
        delete compiled[edition];
        dispatcher.onLoadFailure(edition, error);
      }
      dispatcher.onRoom();
    },
  });
  peers.add(connection);
  newcomers.add(connection);
  return connection;
}

function retireSuperseded(): void {
  if (usual !== 'full') return;
  for (const connection of workers.core) if (connection.idle) connection.end();
}

/** A timer that does not keep a finished program alive in Node. */
function later(ms: number, act: () => void): ReturnType<typeof setTimeout> {
  const timer = setTimeout(act, ms);
  timer.unref?.();
  return timer;
}
