import type { ModeHost } from '../../mode.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { type AdvisedGame, Adviser } from './adviser.ts';
import { PositionAnalysis } from './analysis.ts';
import { today, watchDate } from './dates.ts';
import {
  CLASSIC_SIZE,
  emptyGame,
  FIELDS,
  type Game,
  isPlayableSize,
  puzzleId,
  type Written,
  write,
} from './game.ts';
import { applyStep } from './history.ts';
import { type Opened, open, openOrSalvage, request } from './opening.ts';
import { Playthrough } from './playthrough.ts';
import { PlayerRecords } from './saving/player-records.ts';
import type { Preferences } from './saving/preferences.ts';
import type { Progress } from './saving/saved-games.ts';

const isSame = (a: Written, b: Written, fields: readonly (keyof Written)[] = FIELDS) =>
  fields.every((field) => a[field] === b[field]);

/** Keeps the game in play in step with the element's attributes, the solver and storage. */
export class GameController implements AdvisedGame {
  playthrough: Playthrough;
  /** Until the first game arrives, an empty board takes the player's moves and holds them for it. */
  waiting = true;
  /** The game that has been asked for, until it arrives or if it is refused. */
  wanted: Written | undefined;
  /** Why the attributes could not be played as they stand. */
  refusal: unknown;
  /** A saved game that the player may have expected in place of this one. */
  offer: Progress | undefined;
  /** The unfinished games besides this one, the latest first. */
  others: Progress[] = [];
  /** Whether the player has moved since this game opened. */
  moved = false;
  /** A question that was asked while `waiting`. */
  question: (() => void) | undefined;
  readonly opening: LatestRequest;
  readonly analysis: PositionAnalysis;
  readonly adviser: Adviser;
  readonly records: PlayerRecords;

  readonly #host: ModeHost;
  readonly #changed = () => this.#host.requestUpdate();
  readonly #closing = new AbortController();
  #loaded: Written | undefined;

  constructor(host: ModeHost) {
    this.#host = host;
    this.opening = new LatestRequest(this.#changed);
    this.analysis = new PositionAnalysis(this.#changed);
    this.adviser = new Adviser(this, this.#changed);
    this.records = new PlayerRecords(this.#changed);
    const size = isPlayableSize(Number(host.n)) ? Number(host.n) : CLASSIC_SIZE;
    const blank = { game: emptyGame('free', size), exact: true };
    this.playthrough = new Playthrough(blank, [], undefined, this.#changed);

    const { signal } = this.#closing;
    const onVisibility = () =>
      this.playthrough[document.hidden || !host.seen ? 'pause' : 'resume']();
    document.addEventListener('visibilitychange', onVisibility, { signal });
    addEventListener('pagehide', () => this.playthrough.pause(), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && this.#catchUp(), { signal });
    addEventListener('storage', ({ key }) => key?.startsWith('nqueens.play') && this.#catchUp(), {
      signal,
    });
    watchDate(this.#changed, () => this.#moveOnToToday(), signal);
  }

  get game(): Game {
    return this.playthrough.game;
  }

  /** A read-only element shows just its attributes, and neither reads nor writes a saved game. */
  get readonly(): boolean {
    return this.#host.hasAttribute('readonly');
  }

  /** The first call that failed, other than for a game that was refused. */
  get failure(): LatestRequest | undefined {
    const requests = [this.analysis.request, this.adviser.request];
    if (this.game.puzzle === 'all') requests.push(this.records.found.listing);
    return requests.find(({ state }) => state === 'failed');
  }

  /** Whether there is anything to ask the solver. In "find all", a solution leads to the next. */
  get canAsk(): boolean {
    const { boards, total } = this.records.found;
    return !this.analysis.solved || (this.game.puzzle === 'all' && boards.length !== total);
  }

  /** Follows the attributes, unless they are only the echo of a move. */
  load(): void {
    const written = this.#attributes();
    if (this.#loaded && isSame(written, this.#loaded)) return;
    this.#loaded = written;
    const landing = this.#landing;
    const asked = landing ? request('daily') : written;
    this.wanted = this.waiting ? asked : undefined;
    const saved = this.readonly ? [] : this.records.savedGames();
    const offerLatest = () => {
      if (!this.#host.linkTo || asked.puzzle !== 'daily') return;
      this.offer ??= this.others.find(({ game }) => puzzleId(game) !== this.#puzzleId);
    };
    // A saved game needs no solver, so the way back to it does not wait for one.
    this.#listOthers();
    if (this.waiting) offerLatest();
    this.#open(
      (signal) => openOrSalvage(asked, saved, signal),
      (opened) => {
        // A script that takes the moves out of the attributes clears the board on show.
        const cleared =
          !this.#host.linkTo &&
          isSame(written, write(this.game), ['puzzle', 'n', 'queens', 'blocked']);
        this.#show({ ...opened, exact: opened.exact || cleared });
        offerLatest();
        if (opened.refusal || landing) return;
        // A puzzle that was just made, or resumed, must get into the address as a position.
        const n = written.n ?? String(CLASSIC_SIZE);
        const spelt = { ...written, puzzle: written.puzzle ?? 'free', n };
        if (opened.genuine || (!opened.exact && !isSame(write(this.game), spelt))) {
          this.#publish(true);
        }
      },
    );
  }

  /** Opens the saved game that suits this, or else a new one. `fresh` is always a new one. */
  choose(wanted: Written, fresh = false): void {
    const saved = fresh ? [] : this.records.savedGames();
    this.wanted = wanted;
    this.#open(
      (signal) => open(wanted, saved, signal),
      (opened) => this.#switchTo({ ...opened, exact: false }),
    );
  }

  resume({ game }: Progress): void {
    this.withdraw();
    this.#switchTo({ game, exact: true });
  }

  /** Stays with the game on show after all. */
  withdraw(): void {
    this.wanted = undefined;
    this.opening.reset();
  }

  retry(): void {
    this.opening.retry();
    if (this.waiting) return;
    this.records.found.start(this.game.puzzle === 'all');
    this.adviser.retry();
    this.#analyse();
  }

  play(move: (game: Game) => Game): void {
    if (!this.readonly && this.playthrough.play(move)) this.#afterMove();
  }

  undo(): void {
    if (!this.readonly && this.playthrough.undo()) this.#afterMove();
  }

  redo(): void {
    if (!this.readonly && this.playthrough.redo()) this.#afterMove();
  }

  ask(question: 'forward' | 'askIfFinishable'): void {
    if (this.waiting) this.question = () => this.ask(question);
    else if (this.canAsk) this.adviser[question]();
  }

  async goals(signal: AbortSignal) {
    return this.game.puzzle === 'all' ? this.records.found.missing(signal) : [];
  }

  countHint(): void {
    this.playthrough.countHint();
  }

  prefer(name: keyof Preferences, on: boolean): void {
    this.records.prefer(name, on);
    if (name === 'crossOut') this.#analyse();
  }

  #analyse(): void {
    const { playthrough, records } = this;
    if (this.waiting) return;
    // A solution that came whole in a link is not the player's.
    const own = playthrough.saved !== undefined;
    records.found.show(own && this.game.puzzle === 'all' ? this.game.placed : []);
    this.analysis.analyse(this.game, records.preferences.crossOut && !this.readonly, () => {
      playthrough.markSolved();
      if (own) records.countWin(playthrough);
    });
  }

  close(): void {
    this.#closing.abort();
    this.playthrough.pause();
    this.opening.reset();
    this.analysis.request.reset();
    this.adviser.forget();
    this.records.found.close();
  }

  /** Only the site's own page has links. Its bare address is today's puzzle, and stays bare. */
  get #landing(): boolean {
    return !!this.#host.linkTo && isSame(this.#attributes(), request(null));
  }

  get #puzzleId(): string | undefined {
    return this.waiting ? undefined : puzzleId(this.game);
  }

  #moveOnToToday(): void {
    const untouched = !this.waiting && !this.opening.busy && !this.playthrough.saved;
    if (!this.#landing || !untouched || this.game.puzzle === today()) return;
    this.#loaded = undefined;
    this.load();
  }

  #attributes(): Written {
    const host = this.#host;
    const written = Object.fromEntries(FIELDS.map((field) => [field, host.getAttribute(field)]));
    // The size is a property too, and one that has a value even if nobody gave it one.
    const unsaid = written.n === null && host.n === CLASSIC_SIZE;
    return { ...written, n: unsaid ? null : String(host.n) } as Written;
  }

  #open(question: (signal: AbortSignal) => Promise<Opened>, accept: (opened: Opened) => void) {
    this.opening.ask(question, (opened) => {
      const early = this.waiting ? this.playthrough.attempt : undefined;
      const fits = opened.game.problem.n === this.game.problem.n;
      const asked = this.question;
      accept(opened);
      for (const step of fits && early ? early.steps.slice(0, early.done) : []) {
        this.play((game) => applyStep(game, step));
      }
      asked?.();
    });
  }

  #switchTo(opened: Opened): void {
    // Back must find the game that is left here, and an address with no puzzle may find another.
    const vague = this.#loaded?.puzzle === null && this.game.puzzle === 'free';
    if (vague && !this.waiting) this.#publish(true);
    this.#show(opened);
    this.records.games.touch(this.game, false);
    this.#publish(false);
  }

  #show(opened: Opened): void {
    const { games } = this.records;
    this.playthrough.pause();
    const attempts = this.readonly ? [] : games.attemptsAt(opened.game);
    this.playthrough = new Playthrough(opened, attempts, games, this.#changed);
    if (!this.#host.seen) this.playthrough.pause();
    if (opened.genuine && !this.readonly) games.touch(opened.game, true);
    this.waiting = this.moved = false;
    this.question = this.wanted = undefined;
    this.refusal = opened.refusal;
    this.#listOthers();
    this.offer = this.playthrough.insteadOf(attempts);
    this.records.found.start(this.game.puzzle === 'all');
    this.#positionChanged();
  }

  #listOthers(): void {
    const relist = () => {
      this.#listOthers();
      this.#changed();
    };
    this.others = this.readonly ? [] : this.records.otherThan(this.playthrough, relist);
  }

  #afterMove(): void {
    this.question = undefined;
    this.#changed();
    if (this.waiting) return;
    // A move is newer than any game that is still on its way.
    this.withdraw();
    this.moved = true;
    this.refusal = undefined;
    this.records.forgetDamage();
    // After a hint's move the offer stays, or the button would jump from under the finger.
    const passedOver = this.offer && puzzleId(this.offer.game) !== this.#puzzleId;
    if (passedOver && !this.adviser.hint) this.offer = undefined;
    this.#positionChanged();
    this.#publish(true);
  }

  #positionChanged(): void {
    this.adviser.forget();
    this.#analyse();
  }

  /** Another tab has played. On the site both show the one game; embedded boards stay apart. */
  #catchUp(): void {
    const { crossOut } = this.records.preferences;
    this.records.refresh();
    this.playthrough.resume();
    if (this.#host.linkTo && !this.opening.busy && this.playthrough.follow()) {
      this.#positionChanged();
      this.#publish(true);
    } else if (crossOut !== this.records.preferences.crossOut) this.#analyse();
    this.#listOthers();
  }

  #publish(transient: boolean): void {
    this.#loaded = write(this.game);
    this.#host.change(this.#loaded, transient);
  }
}
