import type { Attributes, ModeHost } from '../../mode.ts';
import { LatestRequest } from '../../parts/latest-request.ts';
import { type FullProblem, isConstrained, type Picture } from '../../parts/picture.ts';
import { Census } from './census.ts';
import { ExportPanel } from './export-panel.ts';
import { Finder } from './finder.ts';
import { HeatMap } from './heat.ts';
import { Pager, type Place } from './pager.ts';
import { fitsBoard, Pins } from './pins.ts';
import {
  LARGEST_GRID,
  LARGEST_QUICK_COUNT,
  problemAttributes,
  problemKey,
  rankAttributes,
  readSettings,
  type Settings,
} from './settings.ts';
import { Turns } from './turns.ts';

/** Keeps the parts of the explorer in step with the attributes, and with each other. */
export class Explorer {
  readonly finder: Finder;
  readonly census: Census;
  readonly heat: HeatMap;
  readonly turns: Turns;
  readonly pager: Pager;
  readonly pins: Pins;
  readonly exports: ExportPanel;
  readonly galleryCode: LatestRequest;
  settings: Settings;

  readonly #host: ModeHost;
  #turnsWatched = false;
  #drawn: { from: readonly unknown[]; picture: Picture | undefined } | undefined;
  #galleryLoaded = false;

  constructor(host: ModeHost) {
    const changed = () => host.requestUpdate();
    this.#host = host;
    this.settings = readSettings(host);
    this.finder = new Finder(changed);
    this.census = new Census(changed);
    this.heat = new HeatMap(changed);
    this.turns = new Turns(changed);
    this.pager = new Pager(changed, (attributes, transient) => this.change(attributes, transient));
    this.pins = new Pins(changed, (problem) =>
      this.change({ ...problemAttributes(problem), ...rankAttributes(0n) }),
    );
    this.exports = new ExportPanel(changed);
    this.galleryCode = new LatestRequest(changed);
  }

  get settled(): Promise<unknown> {
    const { finder, galleryCode, turns } = this;
    const busy = [finder.search, galleryCode, turns.request].find(({ busy }) => busy);
    return (busy ?? finder.search).settled;
  }

  /** The problem on the board: a new pin is there before the solver has answered. */
  get problem(): FullProblem | undefined {
    const shown = this.finder.page?.wish.problem;
    const asked = this.settings.problem;
    const unanswered = this.finder.search.state !== 'idle';
    const fresh = shown && unanswered && problemKey(asked) !== problemKey(shown);
    return fresh && fitsBoard(asked, shown.n) ? asked : shown;
  }

  /** Whether the board shows a solution turned away from its pins and blocks. */
  get turned(): boolean {
    const { symmetry } = this.settings;
    return symmetry !== 'identity' && this.turns.image(symmetry) !== undefined;
  }

  /** What the board shows. It stays the same object for as long as it can, to spare redrawing. */
  get picture(): Picture | undefined {
    const { problem } = this;
    const { page, search } = this.finder;
    const image = this.turned ? this.turns.image(this.settings.symmetry) : undefined;
    const pending = problem !== page?.wish.problem;
    const from = [page, image, pending && problem, pending && search.state];
    if (this.#drawn?.from.every((part, at) => part === from[at])) return this.#drawn.picture;
    let picture = page?.picture;
    if (picture && problem && pending) {
      // The old queens stay through a short wait, so that they glide instead of blinking.
      const columns = search.state === 'asking' ? picture.columns : null;
      picture = { problem, columns, attacks: [] };
    } else if (problem && image) {
      picture = { problem: { ...problem, queens: [], blocked: [] }, columns: image, attacks: [] };
    }
    this.#drawn = { from, picture };
    return picture;
  }

  get place(): Place | undefined {
    const { page, search, total } = this.finder;
    if (!page) return undefined;
    const heading = search.busy ? this.settings : page.wish;
    return { page, heading, total: this.census.total ?? total };
  }

  get heatWanted(): boolean {
    const { problem } = this;
    if (!problem || problem.n > LARGEST_GRID) return false;
    return this.settings.heat ?? (isConstrained(problem) && problem.n <= LARGEST_QUICK_COUNT);
  }

  get showsGallery(): boolean {
    return this.#listsGallery && this.#galleryLoaded;
  }

  /** A gallery is wanted, and there is a list to fill it. */
  get #listsGallery(): boolean {
    const { page } = this.finder;
    const listed = Boolean(page?.picture.columns) && page?.wish.rank !== undefined;
    return this.settings.gallery && listed;
  }

  load(): void {
    this.settings = readSettings(this.#host);
    this.pager.reset();
    this.exports.reset();
    this.finder.open(this.settings, () => this.#follow());
    if (this.problem !== this.finder.page?.wish.problem) {
      this.census.close();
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

  /** Acts on the board that is on show, and so drops whatever attributes made no sense. */
  change(attributes: Attributes, transient = false): void {
    const { page, refusal, search } = this.finder;
    const repairs: Attributes = Object.fromEntries(
      this.settings.ignored.map(({ name }) => [name, null]),
    );
    if (page && !search.busy && (refusal || page.missing)) {
      const { problem, rank = 0n } = page.wish;
      Object.assign(repairs, problemAttributes(problem), rankAttributes(rank));
    }
    this.#host.change({ ...repairs, ...attributes }, transient);
    // The host loads only for a change, and later; the same wish again is a retry.
    this.load();
  }

  watchTurns(watched: boolean): void {
    this.#turnsWatched = watched;
    this.#followTurns();
  }

  close(): void {
    this.finder.stop();
    this.census.close();
    this.heat.follow(undefined);
    this.turns.follow(null);
    this.pager.reset();
    this.exports.reset();
    this.galleryCode.reset();
  }

  #follow(): void {
    if (!this.finder.page) return;
    const { wish, picture } = this.finder.page;
    this.census.follow(wish, picture.columns === null);
    this.heat.follow(this.heatWanted && !this.#listsGallery ? wish.problem : undefined);
    this.#followTurns();
  }

  #followTurns(): void {
    const { symmetry, distinct } = this.settings;
    const wanted = this.#turnsWatched || distinct || symmetry !== 'identity';
    this.turns.follow((wanted && this.finder.page?.picture.columns) || null);
  }
}
