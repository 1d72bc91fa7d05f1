import { random, rank } from '../../../lib/index.ts';
import type { Attributes } from '../../mode.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { typedNumber } from '../../parts/whole-number.ts';
import type { Answer } from './search.ts';
import { LARGEST_QUICK_COUNT, listKey, type Query, rankAttributes } from './settings.ts';

/** Seeds stay short enough to read out. */
const SEEDS = 1_000_000;

export interface PagerPosition {
  readonly answer: Answer;
  /** Runs ahead of the answer's own query when keys come faster than solutions. */
  readonly heading: Query;
  readonly total: bigint | undefined;
}

interface PagerHost {
  readonly position: PagerPosition | undefined;
  searched(): Promise<boolean>;
  change(attributes: Attributes, transient?: boolean): void;
}

/** A solution, by its place in the list or by its seed. Seed 0 is the search without one. */
type Destination = { readonly rank: bigint } | { readonly seed: bigint };

/** The ways from one solution to another: previous, next, by number and at random. */
export class Pager {
  /** A move that must wait: for a random draw, or to learn what list the new board has. */
  readonly request: LatestRequest;
  /** What was typed, if it is the number of no solution. */
  badNumber: string | undefined;

  readonly #changed: () => void;
  readonly #host: PagerHost;
  #waitingSteps = 0n;
  #random = false;

  constructor(changed: () => void, host: PagerHost) {
    this.request = new LatestRequest(changed);
    this.#changed = changed;
    this.#host = host;
  }

  get picking(): boolean {
    return this.#random && this.request.state === 'slow';
  }

  /** Drops what a newer choice has overtaken. */
  reset(): void {
    this.request.reset();
    this.badNumber = undefined;
  }

  retry(): void {
    this.request.retry();
  }

  canStep(by: bigint): boolean {
    const position = this.#knownPosition;
    if (!position) return by > 0n || this.request.busy;
    const from = origin(position);
    return from !== undefined && !sameDestination(from, stepped(from, by, position.total));
  }

  step(by: 1n | -1n): void {
    const position = this.#knownPosition;
    if (!position) {
      if (!this.request.busy) this.#moveWhenKnown(false);
      this.#waitingSteps += by;
      return;
    }
    const from = origin(position);
    if (from && this.canStep(by)) this.#go(stepped(from, by, position.total), true);
  }

  pickRandom(): void {
    this.#moveWhenKnown(true);
  }

  /** Goes to the solution with this number, and returns whether there may be one. */
  jump(typed: string, language: string): boolean {
    const number = typedNumber(typed, language);
    const total = this.#knownPosition?.total;
    this.reset();
    if (number && (total === undefined || number <= total)) {
      this.#go({ rank: number - 1n }, false);
      return true;
    }
    this.badNumber = typed || undefined;
    this.#changed();
    return false;
  }

  /** Undefined while the board on show is not of the list that was asked for. */
  get #knownPosition(): PagerPosition | undefined {
    const { position } = this.#host;
    const current = position && listKey(position.heading) === listKey(position.answer.query);
    return current && !this.request.busy ? position : undefined;
  }

  #moveWhenKnown(atRandom: boolean): void {
    [this.#waitingSteps, this.#random] = [0n, atRandom];
    this.request.ask(
      async (signal) => {
        const position = (await this.#host.searched()) ? this.#host.position : undefined;
        signal.throwIfAborted();
        if (!position?.answer.picture.columns) return undefined;
        return atRandom ? randomDestination(position, signal) : origin(position);
      },
      (from) => {
        if (from)
          this.#go(stepped(from, this.#waitingSteps, this.#host.position?.total), !atRandom);
      },
    );
  }

  #go(to: Destination, transient: boolean): void {
    if ('rank' in to) this.#host.change(rankAttributes(to.rank), transient);
    else {
      const seed = to.seed ? String(to.seed) : null;
      this.#host.change({ ...rankAttributes(0n), seed, view: null }, transient);
    }
  }
}

/** Where steps start from. Undefined if the board has no solution. */
function origin({ answer, heading }: PagerPosition): Destination | undefined {
  if (!answer.picture.columns) return undefined;
  const seeded = answer.query.rank === undefined || heading.seed !== undefined;
  return seeded ? { seed: heading.seed ?? 0n } : { rank: heading.rank ?? 0n };
}

/** Stops at the ends of the list. */
function stepped(from: Destination, by: bigint, total: bigint | undefined): Destination {
  const atLeastZero = (value: bigint) => (value < 0n ? 0n : value);
  if ('seed' in from) return { seed: atLeastZero(from.seed + by) };
  const rank = from.rank + by;
  return { rank: atLeastZero(total !== undefined && rank >= total ? total - 1n : rank) };
}

const sameDestination = (a: Destination, b: Destination) =>
  Object.values(a)[0] === Object.values(b)[0];

async function randomDestination(
  { answer, total }: PagerPosition,
  signal: AbortSignal,
): Promise<Destination> {
  const { problem, distinct } = answer.query;
  const below = (limit: number) => BigInt(Math.floor(Math.random() * limit));
  if (problem.n > LARGEST_QUICK_COUNT || (distinct && !total)) return { seed: 1n + below(SEEDS) };
  // A random solution would favour the larger classes.
  if (distinct) return { rank: below(Number(total)) };
  return { rank: await rank(problem, (await random(problem, { signal })) ?? [], { signal }) };
}
