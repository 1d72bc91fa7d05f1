import { solvePacked } from '../../../lib/calls/packed.ts';
import { NQueensError } from '../../../lib/index.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { isConstrained, loadZoomBoard, type Picture, pictureOf } from '../../parts/picture.ts';
import { SolverDownload } from '../../parts/solver-download.ts';
import { LARGEST_GRID, listKey, type Query, queryKey } from './settings.ts';
import { SolutionList } from './solution-list.ts';

const FALLBACK_SIZE = 8;

/** A solution on show, or the board of a problem that has none. */
export interface Answer {
  /** What it answers. The rank is undefined for a board from `solve`, which has no number. */
  readonly query: Query;
  readonly picture: Picture;
  /** The rank that was wanted, if the list ends before it. */
  readonly missing?: bigint;
}

/** Why the answer is to another query than the one that was asked. */
export interface Refusal {
  readonly error: unknown;
  readonly ofSize: boolean;
}

const hasCode = (error: unknown, ...codes: string[]) =>
  error instanceof NQueensError && codes.includes(error.code);

/** Answers a query, or the nearest one that the solver accepts. It knows nothing of the DOM. */
export class SolutionSearch {
  /** The old answer stays until this has succeeded. */
  readonly request: LatestRequest;
  /** Asks why there is no solution. That needs the larger wasm file, so the answer does not wait. */
  readonly explanation: LatestRequest;
  readonly download: SolverDownload;
  answer: Answer | undefined;
  refusal: Refusal | undefined;
  /** Whether the wait has been long. Unlike `slow`, it lasts from one question to the next. */
  overdue = false;

  readonly #changed: () => void;
  #list: { key: string; solutions: SolutionList } | undefined;
  #asked: string | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.request = new LatestRequest(() => {
      const { busy, state } = this.request;
      this.overdue = busy && (this.overdue || state === 'slow');
      changed();
    });
    this.explanation = new LatestRequest(changed);
    this.download = new SolverDownload(changed);
  }

  /** The length of the answer's list, if paging has come to its end. */
  get total(): bigint | undefined {
    const current = this.answer && this.#list?.key === listKey(this.answer.query);
    return current ? this.#list?.solutions.total : undefined;
  }

  /** Shows the first solution of an empty board without the solver, if the query asks for just that. */
  assumeFirstSolution(query: Query, columns: readonly number[]): void {
    const { problem, rank, seed, distinct } = query;
    const first = !rank && seed === undefined && !distinct && !isConstrained(problem);
    if (!first || problem.n !== columns.length || problem.n > LARGEST_GRID) return;
    this.answer = { query: { ...query, rank: 0n }, picture: { problem, columns, attacks: [] } };
  }

  /** Calls `found` when the answer is there, which it may be already. */
  ask(query: Query, found: () => void): void {
    const { state, busy } = this.request;
    if (queryKey(query) === this.#asked && (busy || state === 'idle')) {
      if (this.answer && !busy) found();
      return;
    }
    this.#asked = queryKey(query);
    this.request.ask(
      (signal) => this.#findNearest(query, signal),
      ({ answer, refusal }) => {
        [this.answer, this.refusal] = [answer, refusal];
        this.download.answered();
        this.#explain(answer);
        this.#lookAhead(answer);
        found();
      },
    );
    this.download.asked();
  }

  stop(): void {
    this.request.stop();
    this.explanation.reset();
    this.#list?.solutions.rest();
  }

  async #findNearest(query: Query, signal: AbortSignal) {
    const first = { ...query, rank: undefined, seed: undefined };
    const bare = (n: number) => ({ ...first, problem: { n, queens: [], blocked: [] } });
    let error: unknown;
    for (const attempt of [query, first, bare(query.problem.n)]) {
      try {
        const answer = await this.#find(attempt, signal);
        return { answer, refusal: error ? { error, ofSize: false } : undefined };
      } catch (failure) {
        if (!hasCode(failure, 'invalid-input', 'too-large')) throw failure;
        error ??= failure;
      }
    }
    const answer = this.answer ?? (await this.#find(bare(FALLBACK_SIZE), signal));
    return { answer, refusal: { error, ofSize: true } };
  }

  async #find(query: Query, signal: AbortSignal): Promise<Answer> {
    signal.throwIfAborted();
    const { problem, seed, rank } = query;
    const large = problem.n > LARGEST_GRID;
    // The first solution in order of a large board can take for ever, and any other a moment.
    const orderless = seed !== undefined || (large && rank === undefined && isConstrained(problem));
    const listed = orderless ? undefined : await this.#findListed(query, signal);
    if (!listed) this.#list?.solutions.rest();
    const options = seed === undefined ? { signal } : { signal, seed };
    const columns = listed ? listed.columns : await solvePacked(problem, options);
    if (large) await loadZoomBoard();
    const picture = { problem, columns, attacks: [] };
    const answer = { query: { ...query, rank: listed?.rank }, picture };
    return columns && rank && rank !== listed?.rank ? { ...answer, missing: rank } : answer;
  }

  /** Undefined if the solver will not list so large a board. */
  async #findListed(query: Query, signal: AbortSignal) {
    const key = listKey(query);
    if (this.#list?.key !== key) {
      this.#list?.solutions.rest();
      this.#list = { key, solutions: new SolutionList(query.problem, query.distinct) };
    }
    const { solutions } = this.#list;
    try {
      const wanted = query.rank ?? 0n;
      const columns = await solutions.at(wanted);
      signal.throwIfAborted();
      if (columns) return { rank: wanted, columns };
      const rank = solutions.total ? solutions.total - 1n : 0n;
      return { rank, columns: await solutions.at(rank) };
    } catch (error) {
      signal.throwIfAborted();
      if (hasCode(error, 'too-large')) return undefined;
      throw error;
    }
  }

  #explain(answer: Answer): void {
    const { problem, columns } = answer.picture;
    this.explanation.reset();
    if (columns || !isConstrained(problem)) return;
    this.explanation.ask(
      (signal) => pictureOf(problem, null, signal),
      (picture) => {
        this.answer = { ...answer, picture };
      },
    );
  }

  /** Makes Next instant, and tells whether there is a next. If it fails, paging will say so. */
  #lookAhead({ query }: Answer): void {
    if (query.rank === undefined || this.#list?.key !== listKey(query)) return;
    this.#list.solutions.at(query.rank + 1n).then(this.#changed, () => undefined);
  }
}
