import { count, solutions, symmetry } from '../../../../lib/index.ts';
import type { Square } from '../../../board/view.ts';
import { LatestRequest } from '../../../parts/latest-request.ts';
import { Stored } from '../../../parts/storage.ts';
import { CLASSIC_SIZE } from '../game.ts';

type Board = number[];

function isBoard(board: unknown): board is Board {
  return (
    Array.isArray(board) &&
    board.length === CLASSIC_SIZE &&
    board.every((column) => Number.isInteger(column) && column >= 0 && column < CLASSIC_SIZE)
  );
}

const stored = new Stored('play-found', 1, Array.isArray);

/** "Find all 12": the first board that the player found of each symmetry class. */
export class FoundSolutions {
  boards: Board[] = [];
  damaged = false;
  /** Where the solution on the board belongs in `boards`, and whether it was the first there. */
  latest: { index: number; isNew: boolean } | undefined;
  /** How many classes there are, once the solver has said. */
  total: number | undefined;
  readonly listing: LatestRequest;
  readonly #counting: LatestRequest;

  /** Every solution of the chessboard, as text, with a name for its class. */
  #classes: Map<string, string> | undefined;
  /** Full boards wait here until the solver has listed the solutions, so that no move loses one. */
  #offered: Board[] = [];
  #onBoard: Board | undefined;

  constructor(changed: () => void) {
    this.listing = new LatestRequest(changed);
    this.#counting = new LatestRequest(changed);
  }

  /** Whether `boards` and `total` can be shown. */
  get known(): boolean {
    return this.#classes !== undefined;
  }

  /** Asks the solver for what is not yet known. Other games need only the total, for a label. */
  start(playing: boolean): void {
    if (!playing && this.total === undefined && !this.#counting.busy) {
      this.#counting.ask(
        (signal) => count(CLASSIC_SIZE, { distinct: true, signal }),
        (total) => {
          this.total = Number(total);
        },
      );
    }
    if (!playing || this.#classes || this.listing.busy) return;
    this.listing.ask(listClasses, (classes) => {
      this.#classes = classes;
      this.refresh();
    });
  }

  /** The solutions whose class has yet to be found. */
  async missing(signal: AbortSignal): Promise<Board[]> {
    this.#classes ??= await listClasses(signal);
    this.refresh();
    const found = this.boards.map((board) => this.#classOf(board));
    return [...this.#classes]
      .filter(([, name]) => !found.includes(name))
      .map(([board]) => board.split(',').map(Number));
  }

  /** Follows the board, and keeps it if it is a new solution. */
  show(queens: readonly Square[]): void {
    const board: Board = [];
    for (const [row, column] of queens) board[row] = column;
    const full = queens.length === CLASSIC_SIZE && isBoard([...board]);
    if (full && String(board) === String(this.#onBoard)) return;
    this.#onBoard = full ? board : undefined;
    this.latest = undefined;
    if (!full) return;
    this.#offered.push(board);
    this.refresh();
  }

  /** Joins what is stored, perhaps by another tab, with what is new. It never waits in between. */
  refresh(): void {
    if (!this.#classes) return;
    this.total = new Set(this.#classes.values()).size;
    const { value = [], damaged } = stored.load();
    const sound = value.filter((board) => isBoard(board) && this.#classOf(board));
    const flawed = damaged || sound.length < value.length;
    this.damaged ||= flawed;
    const firsts = new Map<string, Board>();
    for (const board of [...sound, ...this.boards, ...this.#offered]) {
      const name = this.#classOf(board);
      if (name && !firsts.has(name)) firsts.set(name, board);
    }
    this.boards = [...firsts.values()];
    if (flawed || this.boards.some((board) => !sound.includes(board))) stored.save(this.boards);

    const shown = this.#onBoard && this.#classOf(this.#onBoard);
    if (shown && this.#offered.length > 0) {
      const index = [...firsts.keys()].indexOf(shown);
      this.latest = { index, isNew: this.boards[index] === this.#onBoard };
    }
    this.#offered = [];
  }

  close(): void {
    this.#counting.reset();
    this.listing.reset();
  }

  #classOf(board: Board): string | undefined {
    return this.#classes?.get(String(board));
  }
}

async function listClasses(signal: AbortSignal): Promise<Map<string, string>> {
  const classes = new Map<string, string>();
  for await (const board of solutions(CLASSIC_SIZE, { signal })) {
    if (classes.has(String(board))) continue;
    const { images } = await symmetry(board, { signal });
    for (const image of Object.values(images)) classes.set(String(image), String(board));
  }
  return classes;
}
