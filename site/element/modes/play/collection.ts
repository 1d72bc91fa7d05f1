import { conflicts, count, symmetry } from '../../../lib/index.ts';
import type { Square } from '../../board/view.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { Stored } from '../../parts/storage.ts';
import { CLASSIC_SIZE } from './game.ts';

type Board = number[];

function isBoards(value: unknown): value is Board[] {
  const isBoard = (board: unknown) =>
    Array.isArray(board) &&
    board.length === CLASSIC_SIZE &&
    board.every((column) => Number.isInteger(column) && column >= 0 && column < CLASSIC_SIZE);
  return Array.isArray(value) && value.every(isBoard);
}

/** The hunt for every distinct solution of the chessboard: the first board found of each class. */
export class Collection {
  /** How many classes there are, once the solver has counted them. */
  total: number | undefined;
  found: Board[] = [];
  damaged = false;
  /** Where the solution on the board belongs in `found`, and whether it was the first there. */
  latest: { index: number; isNew: boolean } | undefined;
  readonly sorting: LatestRequest;

  readonly #counting: LatestRequest;
  readonly #stored = new Stored('play-found', 1, isBoards);
  /** Solutions that the solver has yet to sort. They wait here, so that no quick move loses one. */
  #unsorted: Board[] = [];
  #onBoard: Board | undefined;

  constructor(changed: () => void) {
    this.sorting = new LatestRequest(changed);
    this.#counting = new LatestRequest(changed);
    this.#counting.ask(
      (signal) => count(CLASSIC_SIZE, { distinct: true, signal }),
      (total) => {
        this.total = Number(total);
      },
    );
  }

  add(solution: readonly Square[]): void {
    this.#onBoard = solution.toSorted(([a], [b]) => a - b).map(([, column]) => column);
    this.#unsorted.push(this.#onBoard);
    this.refresh();
  }

  /** The board has moved on from the solution that it showed. */
  leave(): void {
    this.#onBoard = undefined;
    this.latest = undefined;
  }

  /** Sorts what is stored and what is new into classes. Storage is not trusted to hold solutions. */
  refresh(): void {
    const { value: stored = [], damaged } = this.#stored.load();
    const boards = [...stored, ...this.found, ...this.#unsorted];
    this.sorting.ask(
      (signal) => Promise.all(boards.map((board) => classOf(board, signal))),
      (classes) => {
        const distinct = [...new Set(classes)].filter((name) => name !== undefined);
        this.found = boards.filter((_, i) => classes[i] && classes.indexOf(classes[i]) === i);
        this.damaged = damaged || classes.includes(undefined);
        this.#unsorted = [];
        const shown = this.#onBoard && classes[boards.indexOf(this.#onBoard)];
        if (shown) {
          const index = distinct.indexOf(shown);
          this.latest = { index, isNew: this.found[index] === this.#onBoard };
        }
        this.#stored.save(this.found);
      },
    );
  }

  close(): void {
    this.#counting.reset();
    this.sorting.reset();
  }
}

/** A name for the board's class, or undefined if it is no solution. */
async function classOf(board: Board, signal: AbortSignal): Promise<string | undefined> {
  if ((await conflicts(board, { signal })).length > 0) return undefined;
  return String((await symmetry(board, { signal })).canonical);
}
