/** Decides when a call starts, and on which worker. */

import { MAX_WORKERS } from '../messages/request.ts';
import type { Place, PooledCall } from './call.ts';
import type { Connection } from './connection.ts';
import type { Edition } from './editions.ts';
import { type Line, Queue } from './queue.ts';
import { type Dispatcher, editionFor, newcomers, startWorker, workers } from './workers.ts';

/** How many calls take turns on a worker before more must wait. */
const CALLS_PER_WORKER = 8;
/** Calls that end this soon may pass full workers several at a time. */
const QUICK_MS = 100;
/** A counting worker may take 64 MB, and all of them together an eighth of the memory. */
const WORKERS_PER_GIGABYTE = 2;
/** For browsers that do not tell. */
const USUAL_GIGABYTES = 8;

const queue = new Queue();
let dispatchDue = false;

/** The usual number of workers: one a core, as far as the memory allows. */
export function cores(): number {
  const device: Partial<Navigator> & { deviceMemory?: number } = globalThis.navigator ?? {};
  const affordable = Math.ceil((device.deviceMemory || USUAL_GIGABYTES) * WORKERS_PER_GIGABYTE);
  return Math.min(device.hardwareConcurrency || 1, affordable, MAX_WORKERS);
}

/** Where every call begins. */
export const entrance: Place = {
  run(call) {
    const line = queue.add(call);
    if (line.calls.size === 1) dispatch([line]);
  },
  cancel: (call) => queue.remove(call),
};

const dispatcher: Dispatcher = {
  // Not at once: of many calls that are aborted together, the first would make room for the next.
  onRoom() {
    if (dispatchDue || queue.empty) return;
    dispatchDue = true;
    queueMicrotask(() => {
      dispatchDue = false;
      dispatch(queue.lines);
    });
  },
  // A call that is resumed at once keeps its room. By the pong it is known whether this one was.
  // A timer would tell that too, but in a background tab only once a second.
  onYield(connection) {
    if (!queue.empty) connection.ping();
  },
  // Or each waiting call would try the download again.
  onLoadFailure(edition, error) {
    for (const call of queue.lines.flatMap((line) => [...line.calls])) {
      if (editionFor(call.request.operation) === edition) call.close(error);
    }
  },
};

/** A worker of the first edition that a page needs, which is started if there is none. */
export function anyWorker(): Connection {
  const edition = editionFor('solve');
  return leastBusy([...workers[edition]]) ?? startWorker(edition, dispatcher);
}

/** Starts calls from each line in turn, until none can start. */
function dispatch(lines: Line[]): void {
  const all = [...workers.core, ...workers.full];
  const running = new Set(all.flatMap(activeOn).map(({ group }) => group.name));
  const growing = all.filter((connection) => newcomers.has(connection));
  // A group with no call running starts some even on full workers, so it waits for no other group.
  let turns = lines.map((line) => {
    const group = line.first?.group;
    const quick = performance.now() - line.movedAt < QUICK_MS && !group?.bulky;
    return { line, passes: !group || running.has(group.name) ? 0 : quick ? CALLS_PER_WORKER : 1 };
  });
  while (turns.length > 0) {
    turns = turns.filter((turn) => advance(turn.line, turn.passes-- > 0, growing));
  }
}

/** Returns whether the first call has left the line. */
function advance(line: Line, mayOverfill: boolean, growing: Connection[]): boolean {
  const call = line.first;
  if (!call) return false;
  try {
    const worker = workerFor(call, editionFor(call.request.operation), mayOverfill, growing);
    if (!worker) return false;
    queue.remove(call);
    line.movedAt = performance.now();
    call.place = worker;
    worker.run(call);
  } catch (error) {
    call.close(error);
  }
  return true;
}

/** An idle worker, or else a new one, or else the least busy one that has room. */
function workerFor(
  { group, limit, request }: PooledCall,
  edition: Edition,
  mayOverfill: boolean,
  growing: Connection[],
): Connection | undefined {
  const peers = [...workers[edition]];
  const hasRoom = (peer: Connection) =>
    peer.active.size < CALLS_PER_WORKER &&
    !(group.bulky && activeOn(peer).some((other) => other.group.bulky));
  const roomy = peers.filter(hasRoom);
  // Parts of one call stay where they start, so two on one worker would leave a core idle for hours.
  const best = leastBusy(roomy.filter((peer) => !peer.holds(request))) ?? leastBusy(roomy);
  if (best?.load === 0) return best;
  if (peers.length < (limit ?? cores())) {
    // Another worker would be ready no sooner than one that is starting, and would slow it.
    const wait = limit === undefined && growing.some((peer) => peers.includes(peer));
    return wait ? undefined : startWorker(edition, dispatcher);
  }
  return best ?? (mayOverfill ? leastBusy(peers) : undefined);
}

function activeOn(connection: Connection): PooledCall[] {
  return [...connection.active.values()];
}

function leastBusy(peers: Connection[]): Connection | undefined {
  return peers.sort((a, b) => a.load - b.load)[0];
}
