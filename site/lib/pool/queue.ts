import type { PooledCall } from './call.ts';

/** The waiting calls of one group, in order. Each step takes constant time. */
export class Line {
  /** When a call last left it for a worker. */
  movedAt = Number.NEGATIVE_INFINITY;
  readonly calls = new Set<PooledCall>();
  /** A fresh iterator would pass over every deleted entry again. */
  readonly #cursor = this.calls.values();
  #first: PooledCall | undefined;

  get first(): PooledCall | undefined {
    if (this.calls.size === 0) return undefined;
    if (!this.#first || !this.calls.has(this.#first)) this.#first = this.#cursor.next().value;
    return this.#first;
  }
}

/** The calls that have no worker yet, in a line for each group. */
export class Queue {
  readonly #lines = new Map<string, Line>();

  get empty(): boolean {
    return this.#lines.size === 0;
  }

  /** The line that has stood still for longest comes first. */
  get lines(): Line[] {
    return [...this.#lines.values()].sort((a, b) => a.movedAt - b.movedAt || 0);
  }

  /** Returns the call's line. */
  add(call: PooledCall): Line {
    const line = this.#lines.get(call.group.name) ?? new Line();
    this.#lines.set(call.group.name, line);
    line.calls.add(call);
    return line;
  }

  remove(call: PooledCall): void {
    const line = this.#lines.get(call.group.name);
    line?.calls.delete(call);
    if (line?.calls.size === 0) this.#lines.delete(call.group.name);
  }
}
