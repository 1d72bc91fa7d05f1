import { type PublishedCount, published } from '../../../lib/calls/heat.ts';
import { type Estimate, estimate } from '../../../lib/index.ts';
import { LatestRequest } from '../latest-request.ts';
import { type FullProblem, isConstrained } from '../picture.ts';

/** Past so many free rows, even a rough estimate takes too long to start unasked. */
export const MOST_ESTIMATED_ROWS = 200;
/** Up to this size an empty board gets two good digits. Any other board must be quick instead. */
const LARGEST_FINE = 30;
const FINE = 0.01;
const ROUGH = 0.05;
/** Nearly every solution of a large empty board has this many images. */
const SYMMETRIES = 8;

/** The same seed everywhere, so that a link shows everybody the same figure. */
export function pageEstimate(
  problem: FullProblem,
  signal: AbortSignal,
  onProgress?: (interim: Estimate) => void,
): Promise<Estimate> {
  const precision = problem.n <= LARGEST_FINE && !isConstrained(problem) ? FINE : ROUGH;
  return estimate(problem, { seed: 1, precision, signal, onProgress });
}

/** About how many solutions a board has, for when its count is refused or would take long. */
export class Estimator {
  readonly problem: FullProblem;
  /** Whether the figures are of symmetry classes. */
  readonly distinct: boolean;
  /** Whether classes were asked for on a constrained board, whose figures are of all its solutions. */
  readonly ignoresSymmetry: boolean;
  readonly asking: LatestRequest;
  /** It improves while the question is open. */
  figure: Estimate | undefined;
  published: PublishedCount | undefined;

  readonly #changed: () => void;
  #finished = false;

  constructor(problem: FullProblem, distinct: boolean, changed: () => void) {
    this.problem = problem;
    this.distinct = distinct && !isConstrained(problem);
    this.ignoresSymmetry = distinct && !this.distinct;
    this.asking = new LatestRequest(changed);
    this.#changed = changed;
  }

  get tooLarge(): boolean {
    return this.problem.n - this.problem.queens.length > MOST_ESTIMATED_ROWS;
  }

  /** Does nothing if the estimate is under way, finished or failed. `done` hears of its end. */
  start(done?: () => void): void {
    if (this.tooLarge || this.#finished || this.asking.state !== 'idle') return;
    this.asking.ask(
      (signal) => this.#ask(signal),
      (figure) => {
        this.#take(figure);
        this.#finished = true;
      },
    );
    this.asking.settled.then(done);
  }

  /** Frees the workers, and keeps the figure so far. */
  rest(): void {
    if (this.asking.busy) this.asking.reset();
  }

  async #ask(signal: AbortSignal): Promise<Estimate> {
    const { problem } = this;
    const counts = isConstrained(problem) ? null : await published(problem.n, { signal });
    this.published = counts?.[this.distinct ? 'distinct' : 'all'];
    return pageEstimate(problem, signal, (interim) => {
      if (signal.aborted) return;
      this.#take(interim);
      this.#changed();
    });
  }

  #take({ log10, error }: Estimate): void {
    this.figure = { log10: log10 - (this.distinct ? Math.log10(SYMMETRIES) : 0), error };
  }
}
