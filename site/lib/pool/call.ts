import { NQueensError } from '../errors.ts';
import type { CallReply, Request } from '../messages/protocol.ts';
import { onAbort } from './abort.ts';
import { type Group, groupOf } from './group.ts';

/** The page's end of one operation. It is read like a generator, and must be closed. */
export interface Call<Yield = unknown, Return = unknown> {
  /** Starts the operation, or resumes it with `value`, and waits until it yields or returns. */
  next(value?: unknown): Promise<IteratorResult<Yield, Return>>;
  /** Stops the operation if it has not ended. A pending or later `next` rejects. */
  close(): void;
}

/** Where a call is: first in the queue, and then on a worker. */
export interface Place {
  run(call: PooledCall, value: unknown): void;
  cancel(call: PooledCall): void;
}

/** Ends a call that waits for its reader, to free its memory. Its owner opens it again. */
export class Evicted extends Error {}

/** Each holds up to a megabyte in its worker. */
const MAX_SUSPENDED = 256;

/** The calls that have yielded and are not yet resumed, the oldest first. */
const suspended = new Set<PooledCall>();
let nextId = 0;

/** What the pool keeps of a call. */
export class PooledCall implements Call {
  readonly id = nextId++;
  readonly request: Request;
  readonly group: Group;
  /** The size to which the pool may grow for this call, if not the usual one. */
  readonly limit: number | undefined;
  place: Place;
  readonly #ignoreSignal: (() => void) | undefined;
  #ended: { reason: unknown } | undefined;
  #waiter: { resolve(step: IteratorResult<unknown>): void; reject(why: unknown): void } | undefined;

  constructor(request: Request, place: Place, signal?: AbortSignal, limit?: number) {
    this.request = request;
    this.group = groupOf(request);
    this.limit = limit;
    this.place = place;
    this.#ignoreSignal = signal && onAbort(signal, () => this.close(signal.reason));
  }

  next(value?: unknown): Promise<IteratorResult<unknown>> {
    if (this.#ended) return Promise.reject(this.#ended.reason);
    suspended.delete(this);
    return new Promise((resolve, reject) => {
      this.#waiter = { resolve, reject };
      this.place.run(this, value);
    });
  }

  close(reason?: unknown): void {
    if (this.#ended) return;
    this.#ended = { reason };
    // The reason's stack may lead to the handle, which the registry would then keep for ever.
    dropped.unregister(this);
    this.#ignoreSignal?.();
    suspended.delete(this);
    this.#waiter?.reject(reason);
    this.#waiter = undefined;
    this.place.cancel(this);
  }

  receive(reply: CallReply): void {
    if (reply.type === 'throw') {
      const { code, message, detail } = reply.error;
      this.close(new NQueensError(code, message, detail));
      return;
    }
    this.#waiter?.resolve({ done: reply.type === 'return', value: reply.value });
    this.#waiter = undefined;
    if (reply.type === 'yield' && suspended.add(this).size > MAX_SUSPENDED) {
      suspended.values().next().value?.close(new Evicted());
    }
  }
}

const dropped = new FinalizationRegistry((call: PooledCall) => call.close());

/** The pool never refers to the handle, so a call whose owner is collected gets closed. */
export function handleOf(call: PooledCall): Call {
  const handle: Call = { next: call.next.bind(call), close: () => call.close() };
  dropped.register(handle, call, call);
  return handle;
}
