import type { Game } from './game.ts';

/** The positions of one game, for undo and redo. */
export class History {
  #past: Game[];
  #future: Game[] = [];
  present: Game;

  /** A link keeps the order of the queens, so they can be taken back after a reload too. */
  constructor(game: Game) {
    this.present = game;
    this.#past = game.placed.map((_, index) => ({ ...game, placed: game.placed.slice(0, index) }));
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  push(game: Game): void {
    if (game === this.present) return;
    this.#past.push(this.present);
    this.#future = [];
    this.present = game;
  }

  undo(): void {
    this.#shift(this.#past, this.#future);
  }

  redo(): void {
    this.#shift(this.#future, this.#past);
  }

  #shift(from: Game[], to: Game[]): void {
    const game = from.pop();
    if (!game) return;
    to.push(this.present);
    this.present = game;
  }
}
