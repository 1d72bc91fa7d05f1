import { type PublishedCount, published } from '../../../lib/calls/heat.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { isEmptyBoard, type Settings } from './settings.ts';

/** The published count that a total is held against. It is not looked up until there is a total. */
export class PublishedComparison {
  readonly asking: LatestRequest;
  /** Null where nobody has published one. */
  published: PublishedCount | null | undefined;

  constructor(settings: Settings, changed: () => void) {
    const { problem, distinct } = settings;
    this.asking = new LatestRequest(changed);
    this.asking.ask(
      async (signal) => (isEmptyBoard(settings) ? published(problem.n, { signal }) : null),
      (counts) => {
        this.published = counts?.[distinct ? 'distinct' : 'all'] ?? null;
      },
    );
  }
}
