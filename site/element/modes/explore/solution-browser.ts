import { type BoardView, placementView } from '../../board/view.ts';
import { Inquiry } from '../../parts/inquiry.ts';
import { Listing } from './listing.ts';

/** One page of a listing: a solution, or the empty board of a size that has none. */
export interface Page {
  readonly listing: Listing;
  readonly rank: number;
  readonly columns: readonly number[] | null;
  readonly view: BoardView;
}

/** Which solution of which size is on show. It knows nothing of the DOM. */
export class SolutionBrowser {
  /** The search for a new size's first page. The old page stays until that has succeeded. */
  readonly opening: Inquiry;
  readonly turning: Inquiry;
  page: Page | undefined;

  readonly #changed: () => void;
  /** Runs ahead of the page's own rank when keys come faster than solutions. */
  #wantedRank = 0;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.opening = new Inquiry(changed);
    this.turning = new Inquiry(changed);
  }

  open(size: number, opened: () => void): void {
    const listing = new Listing(size);
    this.opening.ask(
      (signal) => {
        signal.addEventListener('abort', () => listing.close());
        return listing.at(0);
      },
      (columns) => {
        this.turning.reset();
        this.page?.listing.close();
        this.#show(listing, 0, columns);
        opened();
      },
    );
  }

  canTurn(by: 1 | -1): boolean {
    const rank = this.#wantedRank + by;
    return this.page !== undefined && rank >= 0 && rank < (this.page.listing.total ?? Infinity);
  }

  turn(by: 1 | -1): void {
    if (!this.page || !this.canTurn(by)) return;
    const { listing } = this.page;
    this.#wantedRank += by;
    const wanted = this.#wantedRank;
    this.turning.ask(
      async () => {
        await listing.at(wanted);
        const rank = Math.min(wanted, (listing.total ?? Infinity) - 1);
        return { rank, columns: await listing.at(rank) };
      },
      ({ rank, columns }) => this.#show(listing, rank, columns),
    );
  }

  close(): void {
    this.opening.reset();
    this.turning.reset();
    this.page?.listing.close();
    this.page = undefined;
  }

  #show(listing: Listing, rank: number, columns: readonly number[] | null): void {
    this.page = { listing, rank, columns, view: placementView(listing.size, columns) };
    this.#wantedRank = rank;
    // Looking one ahead makes Next instant, and tells whether there is a next at all.
    // If it fails, turning the page will say so.
    listing.at(rank + 1).then(this.#changed, () => undefined);
  }
}
