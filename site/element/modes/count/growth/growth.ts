import { published } from '../../../../lib/calls/heat.ts';
import { pageEstimate } from '../../../parts/estimate/estimator.ts';
import { LatestRequest } from '../../../parts/latest-request.ts';

export interface Point {
  readonly n: number;
  readonly log10: number;
  /** Absent from an estimate. */
  readonly count?: bigint;
}

/** The smallest board from which every size has a solution, and so a logarithm. */
export const SMALLEST = 4;
const LARGEST_PUBLISHED = 27;
/** The sizes at which the chart can end, each with the sizes to estimate for it. */
const RANGES = [
  { largest: 40, sizes: [33, 40] },
  { largest: 60, sizes: [40, 50, 60] },
  { largest: 100, sizes: [40, 60, 80, 100] },
  { largest: 200, sizes: [60, 100, 150, 200] },
] as const;

const rangeFor = (n: number) => RANGES.find(({ largest }) => n <= largest) ?? RANGES[0];

/** The counts of the empty boards: published as far as anyone has counted, and estimated beyond. */
export class GrowthCurve {
  readonly asking: LatestRequest;
  /** The last size on the chart. */
  largest: number = RANGES[0].largest;

  readonly #changed: () => void;
  readonly #known = new Map<number, Point>();
  #wanted: string | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.asking = new LatestRequest(changed);
  }

  get points(): Point[] {
    return [...this.#known.values()].filter(({ n }) => n <= this.largest).sort((a, b) => a.n - b.n);
  }

  add(point: Point): void {
    if (point.n > LARGEST_PUBLISHED) this.#known.set(point.n, point);
  }

  /** Makes room for a size. Estimates wait while the workers are `needed` for something timed. */
  follow(n: number, needed: boolean): void {
    const { largest, sizes } = rangeFor(n);
    const missing = needed ? [] : sizes.filter((size) => !this.#known.has(size));
    const wanted = `${largest} ${needed}`;
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.largest = largest;
    this.asking.ask(
      (signal) => this.#fill(missing, signal),
      () => undefined,
    );
  }

  /** Has the next `follow` ask again, if the last one failed. */
  retry(): void {
    if (this.asking.state === 'failed') this.#wanted = undefined;
  }

  async #fill(sizes: readonly number[], signal: AbortSignal): Promise<void> {
    for (let n = SMALLEST; n <= LARGEST_PUBLISHED; n++) {
      const count = this.#known.has(n) ? undefined : (await published(n, { signal }))?.all.count;
      if (count) this.#known.set(n, { n, log10: Math.log10(Number(count)), count });
    }
    for (const n of sizes) {
      this.#changed();
      const { log10 } = await pageEstimate({ n, queens: [], blocked: [] }, signal);
      this.add({ n, log10 });
    }
  }
}
