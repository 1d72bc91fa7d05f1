/** The one pool of workers that every call on a page shares. It starts empty and grows on demand. */

import { compileSolver, spawnWorker } from '../loading/loader.ts';
import type { Request } from '../messages/protocol.ts';
import { MAX_WORKERS } from '../messages/request.ts';
import type { Call } from './call.ts';
import { Connection, WorkerLost } from './connection.ts';
import { CORE_OPERATIONS, type Edition } from './editions.ts';

/** Wasm memory never shrinks, so spare workers go after this long. One stays, to answer at once. */
const IDLE_MS = 10_000;
const MAX_ATTEMPTS = 3;

const connections: Record<Edition, Set<Connection>> = { core: new Set(), full: new Set() };
const compiled: Partial<Record<Edition, Promise<WebAssembly.Module>>> = {};
/**
 * The edition for calls that either could serve. It changes once a worker runs the full one, and
 * no sooner, so that such calls neither wait for that download nor share its failure.
 */
let usual: Edition = 'core';
let sweeper: ReturnType<typeof setTimeout> | undefined;

export function cores(): number {
  return Math.min(globalThis.navigator?.hardwareConcurrency || 1, MAX_WORKERS);
}

/**
 * Opens a call on the least busy worker, or on a new one if all are busy and the pool is smaller
 * than `limit`. Calls on one worker take turns, so none waits for another to end.
 */
export function open<Yield, Return>(
  request: Request,
  signal: AbortSignal | undefined,
  limit?: number,
): Call<Yield, Return> {
  signal?.throwIfAborted();
  const edition = CORE_OPERATIONS.includes(request.operation) ? usual : 'full';
  const mayGrow = connections[edition].size < (limit ?? usualLimit(edition));
  const best = leastBusy(edition);
  return (best && (best.load === 0 || !mayGrow) ? best : connect(edition)).open(request, signal);
}

/** Runs an operation that gives a single answer, on a worker chosen as by `open`. */
export async function ask<Answer>(
  request: Request,
  signal?: AbortSignal,
  limit?: number,
): Promise<Answer> {
  return (await gather<never, never, Answer>(request, signal, (none) => none, limit)).answer;
}

/** Runs an operation that yields parts before its answer, and converts each as it comes. */
export async function gather<Yield, Part, Answer>(
  request: Request,
  signal: AbortSignal | undefined,
  convert: (value: Yield) => Part,
  limit?: number,
): Promise<{ parts: Part[]; answer: Answer }> {
  const retries = new Retries();
  for (;;) {
    const call = open<Yield, Answer>(request, signal, limit);
    try {
      const parts: Part[] = [];
      let step = await call.next();
      for (; !step.done; step = await call.next()) parts.push(convert(step.value));
      return { parts, answer: step.value };
    } catch (error) {
      retries.spendOn(error);
    } finally {
      call.close();
    }
  }
}

/**
 * Starts a worker ahead of the first call, and resolves once it has the wasm and needs nothing
 * more from the page's thread. It never rejects: if the loading fails, the first call reports it.
 */
export async function warmUp(): Promise<void> {
  try {
    await (leastBusy(usual) ?? connect(usual)).supplied;
  } catch {}
}

/** Bounds the attempts at one piece of work, which may itself be what kills the workers. */
export class Retries {
  #failures = 0;

  /** Returns if the work should run again, and otherwise throws the error. */
  spendOn(error: unknown): void {
    if (!(error instanceof WorkerLost) || ++this.#failures >= MAX_ATTEMPTS) throw error;
  }

  reset(): void {
    this.#failures = 0;
  }
}

/** A new worker would be ready no sooner than one that is still starting, and would slow it. */
function usualLimit(edition: Edition): number {
  const peers = [...connections[edition]];
  return peers.some((connection) => connection.starting) ? peers.length : cores();
}

function leastBusy(edition: Edition): Connection | undefined {
  return [...connections[edition]].sort((a, b) => a.load - b.load)[0];
}

function connect(edition: Edition): Connection {
  const worker = spawnWorker();
  compiled[edition] ??= compileSolver(edition);
  const connection = new Connection(worker, compiled[edition], {
    onReady() {
      if (edition === 'full') usual = edition;
      retireSuperseded();
    },
    onIdle() {
      retireSuperseded();
      clearTimeout(sweeper);
      sweeper = setTimeout(releaseSpares, IDLE_MS);
      // In Node, this timer would keep a finished program alive.
      sweeper.unref?.();
    },
    onEnd(error) {
      connections[edition].delete(connection);
      // The files may be back by the next call, so a failure to load is not remembered.
      if (error && !(error instanceof WorkerLost)) delete compiled[edition];
    },
  });
  connections[edition].add(connection);
  return connection;
}

function retireSuperseded(): void {
  if (usual === 'full') releaseIdle(connections.core, 0);
}

function releaseSpares(): void {
  for (const peers of Object.values(connections)) releaseIdle(peers, 1);
}

function releaseIdle(peers: Set<Connection>, kept: number): void {
  for (const connection of peers) {
    if (peers.size > kept && connection.idle) connection.end();
  }
}
