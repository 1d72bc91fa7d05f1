import type { Attributes, ModeHost } from '../../mode.ts';
import { allSettled, LatestRequest } from '../../parts/latest-request.ts';
import { type FullProblem, isConstrained, type Picture } from '../../parts/picture.ts';
import { SolutionCounter } from './counter.ts';
import { HeatMap } from './heat.ts';
import { Pager, type PagerPosition } from './pager.ts';
import { fitsBoard, PinEditor } from './pin-editor.ts';
import { SolutionSearch } from './search.ts';
import {
  LARGEST_GRID,
  LARGEST_QUICK_COUNT,
  listKey,
  problemAttributes,
  problemKey,
  queryKey,
  rankAttributes,
  readSettings,
  type Settings,
} from './settings.ts';
import { SymmetryViews } from './symmetries.ts';

/** Keeps the parts of Explore in step with the attributes, and with each other. */
export class ExploreState {
  readonly search: SolutionSearch;
  readonly counter: SolutionCounter;
  readonly heat: HeatMap;
  readonly symmetries: SymmetryViews;
  readonly pager: Pager;
  readonly pins: PinEditor;
  readonly galleryCode: LatestRequest;
  settings: Settings;

  readonly #host: ModeHost;
  #symmetriesWatched = false;
  #drawn: { from: readonly unknown[]; picture: Picture | undefined } | undefined;
  #galleryLoaded = false;

  constructor(host: ModeHost) {
    const changed = () => host.requestUpdate();
    this.#host = host;
    this.settings = readSettings(host);
    this.search = new SolutionSearch(changed);
    if (host.firstSolution) this.search.assumeFirstSolution(this.settings, host.firstSolution);
    this.counter = new SolutionCounter(changed);
    this.heat = new HeatMap(changed);
    this.symmetries = new SymmetryViews(changed);
    this.pager = new Pager(changed, this);
    this.pins = new PinEditor(changed, (problem) =>
      this.change({ ...problemAttributes(problem), ...rankAttributes(0n) }),
    );
    this.galleryCode = new LatestRequest(changed);
  }

  get settled(): Promise<unknown> {
    const { search, galleryCode, symmetries } = this;
    const requests = [search.request, search.explanation, galleryCode, symmetries.request];
    return (requests.find(({ busy }) => busy) ?? search.request).settled;
  }

  /** The problem on the board: a new pin is there before the solver has answered. */
  get problem(): FullProblem | undefined {
    const { answer, request, download, overdue } = this.search;
    const [shown, asked] = [answer?.query.problem, this.settings.problem];
    if (shown && (request.state === 'idle' || problemKey(asked) === problemKey(shown)))
      return shown;
    // So is a new size, through a long search or the wait for the solver's file.
    const gridded = Number.isInteger(asked.n) && asked.n > 0 && asked.n <= LARGEST_GRID;
    const size = gridded && (overdue || !download.hasAnswered) ? asked.n : shown?.n;
    return size !== undefined && fitsBoard(asked, size) ? asked : shown;
  }

  /** Whether the last answer is to another list than the one awaited, so that nothing may be said of it. */
  get outdated(): boolean {
    const { answer, request, overdue } = this.search;
    if (!answer || listKey(answer.query) === listKey(this.settings)) return false;
    const replaced = this.problem !== answer.query.problem;
    return overdue || (replaced && request.state !== 'asking');
  }

  /** Whether something that the link or the visitor asked for has long waited for the solver's file. */
  get heldUp(): boolean {
    const { download, overdue } = this.search;
    return download.pending && overdue && (!this.upToDate || this.pager.request.busy);
  }

  /** Whether the board shows a solution turned away from its pins and blocks. */
  get turned(): boolean {
    const { symmetry } = this.settings;
    return symmetry !== 'identity' && this.symmetries.image(symmetry) !== undefined;
  }

  /** What the board shows. It stays the same object for as long as it can, to spare redrawing. */
  get picture(): Picture | undefined {
    const { problem } = this;
    const { answer, request } = this.search;
    const image = this.turned ? this.symmetries.image(this.settings.symmetry) : undefined;
    const pending = problem !== answer?.query.problem;
    const from = [answer, image, pending && problem, pending && request.state];
    if (this.#drawn?.from.every((part, at) => part === from[at])) return this.#drawn.picture;
    let picture = answer?.picture;
    if (problem && pending) {
      // The old queens stay through a short wait, so that they glide instead of blinking.
      const stay = request.state === 'asking' && problem.n === picture?.problem.n;
      picture = { problem, columns: (stay && picture?.columns) || null, attacks: [] };
    } else if (problem && image) {
      picture = { problem: { ...problem, queens: [], blocked: [] }, columns: image, attacks: [] };
    }
    this.#drawn = { from, picture };
    return picture;
  }

  get position(): PagerPosition | undefined {
    const { answer, request, total } = this.search;
    if (!answer) return undefined;
    const heading = request.busy || request.state === 'failed' ? this.settings : answer.query;
    return { answer, heading, total: this.counter.total ?? total };
  }

  /** Whether the answer on show is to the attributes, as a first board that the page knew may be. */
  get upToDate(): boolean {
    const { settings, search } = this;
    const asked = { ...settings, rank: settings.rank ?? 0n };
    return search.answer !== undefined && queryKey(asked) === queryKey(search.answer.query);
  }

  get heatWanted(): boolean {
    const { problem } = this;
    if (!problem || problem.n > LARGEST_GRID) return false;
    return this.settings.heat ?? (isConstrained(problem) && problem.n <= LARGEST_QUICK_COUNT);
  }

  /** Whether the heat map's numbers are of the squares on show. */
  get heated(): boolean {
    return this.heat.shown && this.#takesHeat;
  }

  /** Whether those numbers are there, or will be in a moment, as between one pin and the next. */
  get explainsHeat(): boolean {
    const coming = this.heat.busy || this.search.request.state === 'asking';
    const solved = Boolean(this.picture?.columns);
    return this.heated || (coming && solved && this.heatWanted && this.#takesHeat);
  }

  get #takesHeat(): boolean {
    const { problem } = this;
    if (!problem || this.outdated || this.showsGallery) return false;
    return !(this.turned && isConstrained(problem));
  }

  get showsGallery(): boolean {
    return this.#listsGallery && this.#galleryLoaded && !this.outdated;
  }

  /** A gallery is wanted, and there is a list to fill it. */
  get #listsGallery(): boolean {
    const { answer } = this.search;
    const listed = Boolean(answer?.picture.columns) && answer?.query.rank !== undefined;
    return this.settings.gallery && listed;
  }

  load(): void {
    const before = this.settings;
    this.settings = readSettings(this.#host);
    if (queryKey(before) !== queryKey(this.settings)) this.pager.reset();
    this.search.ask(this.settings, () => this.#follow());
    if (this.problem !== this.search.answer?.query.problem) {
      this.counter.close();
      this.heat.follow(undefined);
    }
    if (this.settings.gallery && !this.#galleryLoaded) {
      this.galleryCode.ask(
        () => import('./gallery/gallery.ts'),
        () => {
          this.#galleryLoaded = true;
        },
      );
    }
  }

  /** Asks again for everything that failed, since one lost connection fails several things. */
  readonly retry = (): void => {
    const { search, symmetries, counter, heat, pager } = this;
    if (search.request.state === 'failed' || this.galleryCode.state === 'failed') this.load();
    for (const part of [search.explanation, symmetries.request, counter, heat, pager]) part.retry();
  };

  /** Gives up the search. If that brings the last board back, its count and its map come too. */
  stop(): void {
    this.search.stop();
    if (!this.outdated) this.#follow();
  }

  /** Acts on the board that is on show, and so drops whatever attributes made no sense. */
  change(attributes: Attributes, transient = false): void {
    const { answer, refusal, request } = this.search;
    const repairs: Attributes = Object.fromEntries(
      this.settings.ignored.map(({ name }) => [name, null]),
    );
    if (answer && !request.busy && (refusal || answer.missing)) {
      const { problem, rank = 0n } = answer.query;
      Object.assign(repairs, problemAttributes(problem), rankAttributes(rank));
    }
    this.#host.change({ ...repairs, ...attributes }, transient);
    // The host loads only for a change, and later; the same query again is a retry.
    this.load();
  }

  /** Waits for the search, and tells whether it ended with an answer to what was asked. */
  async searched(): Promise<boolean> {
    await allSettled([this.search.request]);
    return this.search.request.state === 'idle';
  }

  /** The picture once every press so far has had its effect, or undefined if one of them got none. */
  async finalPicture(): Promise<Picture | undefined> {
    const { search, pager, symmetries } = this;
    const turning = () => (this.settings.symmetry === 'identity' ? [] : [symmetries.request]);
    const requests = () => [pager.request, search.request, search.explanation, ...turning()];
    while (requests().some(({ busy }) => busy)) await allSettled(requests());
    const answered = [pager.request, search.request, ...turning()].every(
      ({ state }) => state === 'idle',
    );
    return answered && !search.refusal?.ofSize ? this.picture : undefined;
  }

  watchSymmetries(watched: boolean): void {
    this.#symmetriesWatched = watched;
    this.#followSymmetries();
  }

  close(): void {
    this.search.stop();
    this.counter.close();
    this.heat.follow(undefined);
    this.symmetries.follow(null);
    this.pager.reset();
    this.galleryCode.reset();
  }

  #follow(): void {
    if (!this.search.answer) return;
    const { query, picture } = this.search.answer;
    this.counter.follow(query, picture.columns === null);
    this.heat.follow(this.heatWanted && !this.#listsGallery ? query.problem : undefined);
    this.#followSymmetries();
  }

  #followSymmetries(): void {
    const { symmetry, distinct } = this.settings;
    const wanted = this.#symmetriesWatched || distinct || symmetry !== 'identity';
    this.symmetries.follow((wanted && this.search.answer?.picture.columns) || null);
  }
}
