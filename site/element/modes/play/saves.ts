import { Stored } from '../../parts/storage.ts';
import { FIELDS, type Game, type Kind, kindOf, type Written, write } from './game.ts';

/** The latest game of each kind, the most recent first. */
function isShelf(value: unknown): value is Written[] {
  const isWritten = (game: Partial<Record<string, unknown>> | null) =>
    typeof game?.puzzle === 'string' &&
    FIELDS.every((field) => game[field] === null || typeof game[field] === 'string');
  return Array.isArray(value) && value.every(isWritten);
}

const kindOfSaved = ({ puzzle }: Written) => kindOf(puzzle ?? '');

/** Games in progress, one of each kind, so that trying another kind loses nothing. */
export class Saves {
  /** Whether something stored could not be read. */
  damaged: boolean;
  /** Whether the browser refused the last game, which then lasts only as long as this page. */
  refused = false;

  readonly #stored = new Stored('play', 1, isShelf);
  #games: Written[];

  constructor() {
    const { value = [], damaged } = this.#stored.load();
    this.#games = value;
    this.damaged = damaged;
  }

  find(suits: (game: Written) => boolean): Written | undefined {
    // Another tab may have played meanwhile.
    if (!this.refused) this.#games = this.#stored.load().value ?? this.#games;
    return this.#games.find(suits);
  }

  ofKind(kind: Kind | undefined): Written | undefined {
    return this.find((game) => kindOfSaved(game) === kind);
  }

  keep(game: Game): void {
    const replaced = this.ofKind(kindOf(game.puzzle));
    const others = this.#games.filter((other) => other !== replaced && kindOfSaved(other));
    this.#games = [write(game), ...others];
    this.refused = !this.#stored.save(this.#games);
  }
}
