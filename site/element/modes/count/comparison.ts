import { type PublishedCount, published } from '../../../lib/calls/heat.ts';
import { Inquiry } from '../../parts/inquiry.ts';
import { isEmptyBoard, type Settings } from './settings.ts';

/** The published count that a total is held against. It is not looked up until there is a total. */
export class Comparison {
  readonly asking: Inquiry;
  /** Null where nobody has published one. */
  published: PublishedCount | null | undefined;

  constructor(settings: Settings, changed: () => void) {
    const { problem, distinct } = settings;
    this.asking = new Inquiry(changed);
    this.asking.ask(
      async (signal) => (isEmptyBoard(settings) ? published(problem.n, { signal }) : null),
      (counts) => {
        this.published = counts?.[distinct ? 'distinct' : 'all'] ?? null;
      },
    );
  }
}
