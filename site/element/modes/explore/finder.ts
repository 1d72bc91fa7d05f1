import { solvePacked } from '../../../lib/calls/packed.ts';
import { NQueensError } from '../../../lib/index.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { isConstrained, loadZoomBoard, type Picture, pictureOf } from '../../parts/picture.ts';
import { Listing } from './listing.ts';
import { LARGEST_GRID, listKey, type Wish, wishKey } from './settings.ts';

const FALLBACK_SIZE = 8;

/** A solution on show, or the board of a problem that has none. */
export interface Page {
  /** What was granted. Its rank is undefined for a board from `solve`, which has no number. */
  readonly wish: Wish;
  readonly picture: Picture;
  /** The rank that was wanted, if the list ends before it. */
  readonly missing?: bigint;
}

/** Why the page is not the one that was wanted. */
export interface Refusal {
  readonly error: unknown;
  readonly ofSize: boolean;
}

const hasCode = (error: unknown, ...codes: string[]) =>
  error instanceof NQueensError && codes.includes(error.code);

/** Finds the page for a wish, or the nearest that the solver accepts. It knows nothing of the DOM. */
export class Finder {
  /** The old page stays until this has succeeded. */
  readonly search: LatestRequest;
  page: Page | undefined;
  refusal: Refusal | undefined;

  readonly #changed: () => void;
  #list: { key: string; listing: Listing } | undefined;
  #wanted: string | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.search = new LatestRequest(changed);
  }

  /** The length of the page's list, if paging has come to its end. */
  get total(): bigint | undefined {
    const current = this.page && this.#list?.key === listKey(this.page.wish);
    return current ? this.#list?.listing.total : undefined;
  }

  /** Calls `found` when the page is there, which it may be already. */
  open(wish: Wish, found: (page: Page) => void): void {
    const { state, busy } = this.search;
    if (wishKey(wish) === this.#wanted && (busy || state === 'idle')) {
      if (this.page && !busy) found(this.page);
      return;
    }
    this.#wanted = wishKey(wish);
    this.search.ask(
      (signal) => this.#findNearest(wish, signal),
      ({ page, refusal }) => {
        [this.page, this.refusal] = [page, refusal];
        this.#lookAhead(page);
        found(page);
      },
    );
  }

  stop(): void {
    this.search.stop();
    this.#list?.listing.rest();
  }

  async #findNearest(wish: Wish, signal: AbortSignal) {
    const first = { ...wish, rank: undefined, seed: undefined };
    const bare = (n: number) => ({ ...first, problem: { n, queens: [], blocked: [] } });
    let error: unknown;
    for (const attempt of [wish, first, bare(wish.problem.n)]) {
      try {
        const page = await this.#find(attempt, signal);
        return { page, refusal: error ? { error, ofSize: false } : undefined };
      } catch (failure) {
        if (!hasCode(failure, 'invalid-input', 'too-large')) throw failure;
        error ??= failure;
      }
    }
    const page = this.page ?? (await this.#find(bare(FALLBACK_SIZE), signal));
    return { page, refusal: { error, ofSize: true } };
  }

  async #find(wish: Wish, signal: AbortSignal): Promise<Page> {
    signal.throwIfAborted();
    const { problem, seed, rank } = wish;
    const large = problem.n > LARGEST_GRID;
    // The first solution in order of a large board can take for ever, and any other a moment.
    const orderless = seed !== undefined || (large && rank === undefined && isConstrained(problem));
    const listed = orderless ? undefined : await this.#findListed(wish, signal);
    if (!listed) this.#list?.listing.rest();
    const options = seed === undefined ? { signal } : { signal, seed };
    const columns = listed ? listed.columns : await solvePacked(problem, options);
    if (large) await loadZoomBoard();
    const picture = await pictureOf(problem, columns, signal);
    const page = { wish: { ...wish, rank: listed?.rank }, picture };
    return columns && rank && rank !== listed?.rank ? { ...page, missing: rank } : page;
  }

  /** Undefined if the solver will not list so large a board. */
  async #findListed(wish: Wish, signal: AbortSignal) {
    const key = listKey(wish);
    if (this.#list?.key !== key) {
      this.#list?.listing.rest();
      this.#list = { key, listing: new Listing(wish.problem, wish.distinct) };
    }
    const { listing } = this.#list;
    try {
      const wanted = wish.rank ?? 0n;
      const columns = await listing.at(wanted);
      signal.throwIfAborted();
      if (columns) return { rank: wanted, columns };
      const rank = listing.total ? listing.total - 1n : 0n;
      return { rank, columns: await listing.at(rank) };
    } catch (error) {
      signal.throwIfAborted();
      if (hasCode(error, 'too-large')) return undefined;
      throw error;
    }
  }

  /** Makes Next instant, and tells whether there is a next. If it fails, turning will say so. */
  #lookAhead({ wish }: Page): void {
    if (wish.rank === undefined || this.#list?.key !== listKey(wish)) return;
    this.#list.listing.at(wish.rank + 1n).then(this.#changed, () => undefined);
  }
}
