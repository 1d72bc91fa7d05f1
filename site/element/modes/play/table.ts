import type { Square } from '../../board/view.ts';
import type { ModeHost } from '../../mode.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { Collection } from './collection.ts';
import {
  allQueens,
  CLASSIC_SIZE,
  FIELDS,
  type Game,
  type Kind,
  kindOf,
  toggleQueen,
  type Written,
  write,
} from './game.ts';
import { History } from './history.ts';
import { open, request, salvage, today } from './opening.ts';
import { Referee } from './referee.ts';
import { Saves } from './saves.ts';

const isSame = (a: Written, b: Written, fields: readonly (keyof Written)[] = FIELDS) =>
  fields.every((field) => a[field] === b[field]);

/** The game in play, kept in step with the element's attributes and with storage. */
export class Table {
  history: History | undefined;
  /** The game that the player has asked for, until it arrives or if it is refused. */
  wanted: Written | undefined;
  /** Why the attributes could not be played as they stand. */
  refusal: unknown;
  /** The move that the last hint made, until the next move. */
  hinted: { square: Square; remove: boolean } | undefined;
  readonly opening: LatestRequest;
  readonly referee: Referee;
  readonly collection: Collection;
  readonly saves = new Saves();

  readonly #host: ModeHost;
  #loaded: Written | undefined;

  constructor(host: ModeHost) {
    const changed = () => host.requestUpdate();
    this.#host = host;
    this.opening = new LatestRequest(changed);
    this.referee = new Referee(changed);
    this.collection = new Collection(changed);
  }

  get game(): Game | undefined {
    return this.history?.present;
  }

  /** Follows the attributes, unless they are only the echo of a move. */
  load(): void {
    const written = this.#attributes();
    if (this.#loaded && isSame(written, this.#loaded)) return;
    this.#loaded = written;
    this.wanted = undefined;
    const saved = this.#progressFor(written);
    let refusal: unknown;
    this.opening.ask(
      (signal) =>
        this.#resume(saved, written, signal).catch((error) => {
          refusal = error;
          return salvage(written, signal);
        }),
      (game) => {
        this.#seat(game);
        this.refusal = refusal;
        if (refusal) return;
        // A puzzle that was just made, or resumed, must get into the address as a position.
        const made =
          written.puzzle !== null && !isSame(write(game), written, ['queens', 'blocked']);
        if (saved || made) this.#publish(game, true);
      },
    );
  }

  /** Goes back to the game of this kind that was left, or starts one. */
  choose(kind: Kind): void {
    const saved = this.saves.ofKind(kind);
    const outdated = kind === 'daily' && saved?.puzzle !== today();
    this.begin(request(kind), outdated ? undefined : saved);
  }

  begin(fresh: Written, saved?: Written): void {
    this.wanted = fresh;
    this.opening.ask(
      (signal) => this.#resume(saved, fresh, signal),
      (game) => {
        // Back must find the game that is left here, and a plain address would resume the new one.
        if (this.game && this.#loaded?.puzzle === null) this.#publish(this.game, true);
        this.#seat(game);
        this.#publish(game, false);
      },
    );
  }

  /** Stays with the game on show after all. */
  withdraw(): void {
    this.wanted = undefined;
    this.opening.reset();
  }

  play(move: (game: Game) => Game): void {
    this.#turn((history) => history.push(move(history.present)));
  }

  undo(): void {
    this.#turn((history) => history.undo());
  }

  redo(): void {
    this.#turn((history) => history.redo());
  }

  askIfFinishable(): void {
    if (this.game && !this.referee.solved) this.referee.askIfFinishable(this.game);
  }

  /** Each press goes one step further: the reasons in turn, and only then the move. */
  hint(): void {
    const { advice, solved } = this.referee;
    if (!this.game || solved) return;
    if (advice?.kind !== 'hint') this.referee.askForHint(this.game);
    else if (advice.step + 1 < advice.hint.reasons.length) {
      this.referee.advice = { ...advice, step: advice.step + 1 };
      this.#host.requestUpdate();
    } else {
      this.play((game) => toggleQueen(game, advice.hint.square));
      this.hinted = advice.hint;
    }
  }

  close(): void {
    this.opening.reset();
    this.referee.close();
    this.collection.close();
  }

  #attributes(): Written {
    const host = this.#host;
    const written = Object.fromEntries(FIELDS.map((field) => [field, host.getAttribute(field)]));
    // The size is a property too, and one that has a value even if nobody gave it one.
    const unsaid = written.n === null && host.n === CLASSIC_SIZE;
    return { ...written, n: unsaid ? null : String(host.n) } as Written;
  }

  /** Attributes that give no position, as at a plain address, go on with a game that suits them. */
  #progressFor(written: Written): Written | undefined {
    const { puzzle, n, queens, blocked, placed, marks } = written;
    if (placed !== null || marks !== null) return undefined;
    if (queens !== null || blocked !== null) {
      if (puzzle !== null) return undefined;
      return this.saves.find((game) => isSame(game, written, ['n', 'queens', 'blocked']));
    }
    // With a size, these two say all that there is to say of an empty board.
    if (n !== null && (puzzle === 'free' || puzzle === 'all')) return undefined;
    if (n === null && puzzle === null) return this.saves.find(() => true);
    const name = puzzle === 'daily' ? today() : (puzzle ?? 'free');
    return this.saves.find(
      (game) =>
        game.puzzle === name &&
        (n === null || game.n === n) &&
        (name !== 'free' || isSame(game, written, ['queens', 'blocked'])),
    );
  }

  async #resume(saved: Written | undefined, fresh: Written, signal: AbortSignal): Promise<Game> {
    if (!saved) return open(fresh, signal);
    try {
      return await open(saved, signal);
    } catch (error) {
      // A solver that failed to load has found no fault with the game, which must not be replaced.
      const { code } = error as { code?: string };
      if (signal.aborted || code === 'internal' || code === 'unsupported') throw error;
      this.saves.damaged = true;
      return open(fresh, signal);
    }
  }

  #seat(game: Game): void {
    this.history = new History(game);
    this.#judge(game);
    if (kindOf(game.puzzle) === 'all') this.collection.refresh();
  }

  #turn(act: (history: History) => void): void {
    const { history, game: before } = this;
    if (!history) return;
    act(history);
    if (history.present === before) return;
    // A move is newer than any game that is still on its way.
    this.opening.reset();
    this.saves.damaged = false;
    this.#judge(history.present);
    this.#publish(history.present, true);
  }

  #judge(game: Game): void {
    this.wanted = undefined;
    this.refusal = undefined;
    this.hinted = undefined;
    this.collection.leave();
    this.referee.judge(game, () => {
      if (kindOf(game.puzzle) === 'all') this.collection.add(allQueens(game));
    });
  }

  #publish(game: Game, transient: boolean): void {
    this.#loaded = write(game);
    this.saves.keep(game);
    this.#host.change(this.#loaded, transient);
  }
}
