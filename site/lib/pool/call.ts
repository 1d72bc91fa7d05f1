import { NQueensError } from '../errors.ts';
import type { CallReply, Request, ToWorker } from '../messages/protocol.ts';

/** The page's end of one running operation. It is read like a generator, and must be closed. */
export class Call<Yield = unknown, Return = unknown> {
  readonly #id: number;
  readonly #request: Request;
  readonly #send: (message: ToWorker) => void;
  readonly #signal: AbortSignal | undefined;
  #started = false;
  #ended: { reason: unknown } | undefined;
  #waiter:
    | { resolve(step: IteratorResult<Yield, Return>): void; reject(reason: unknown): void }
    | undefined;

  constructor(
    id: number,
    request: Request,
    send: (message: ToWorker) => void,
    signal?: AbortSignal,
  ) {
    this.#id = id;
    this.#request = request;
    this.#send = send;
    this.#signal = signal;
    signal?.addEventListener('abort', this.#abort);
  }

  /** Whether the worker is computing for this call, rather than waiting to be resumed. */
  get running(): boolean {
    return this.#waiter !== undefined;
  }

  /** Starts the operation, or resumes it with `value`, and waits until it yields or returns. */
  next(value?: unknown): Promise<IteratorResult<Yield, Return>> {
    if (this.#ended) return Promise.reject(this.#ended.reason);
    return new Promise((resolve, reject) => {
      const id = this.#id;
      this.#waiter = { resolve, reject };
      this.#send(
        this.#started
          ? { type: 'resume', id, value }
          : { type: 'call', id, request: this.#request },
      );
      this.#started = true;
    });
  }

  /** Stops the operation if it has not ended. A pending or later `next` rejects with `reason`. */
  close(reason?: unknown): void {
    if (this.#ended) return;
    this.#ended = { reason };
    this.#signal?.removeEventListener('abort', this.#abort);
    this.#waiter?.reject(reason);
    this.#waiter = undefined;
    this.#send({ type: 'cancel', id: this.#id });
  }

  receive(reply: CallReply): void {
    if (reply.type === 'throw') {
      const { code, message, detail } = reply.error;
      this.close(new NQueensError(code, message, detail));
      return;
    }
    const step = { done: reply.type === 'return', value: reply.value };
    this.#waiter?.resolve(step as IteratorResult<Yield, Return>);
    this.#waiter = undefined;
  }

  readonly #abort = (): void => this.close(this.#signal?.reason);
}
