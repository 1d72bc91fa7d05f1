// mode="learn": the solver's own backtracking, step by step, as a board, a tree, a stack and code.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import boardStyles from '../../board/board.css';
import { Numbering } from '../../board/numbering.ts';
import { canRetry } from '../../i18n/failures.ts';
import type { Mode, ModeHost } from '../../mode.ts';
import { retryNotice } from '../../parts/notices.ts';
import partStyles from '../../parts/parts.css';
import { sizeArgument } from '../../parts/size.ts';
import { SizeField } from '../../parts/size-field.ts';
import type { ModeOption } from '../index.ts';
import { badOption } from './bad-option.ts';
import { BoardPane } from './board-pane.ts';
import { CodePane } from './code-pane.ts';
import { buttons, counters, sliders } from './controls.ts';
import { Downloads, type Subject } from './downloads.ts';
import { baseSelect, type Choose, labelledSelect, paneSwitches } from './fields.ts';
import { Keys } from './keys.ts';
import learnStyles from './learn.css';
import { learnMessages } from './messages.ts';
import paneStyles from './panes.css';
import { SPEEDS } from './playback.ts';
import printStyles from './print.css';
import { learn } from './record.ts';
import type { Scene } from './scene.ts';
import { Searches } from './searches.ts';
import { sentence } from './sentence.ts';
import {
  DEFAULT_SETTINGS,
  type LearnSettings,
  type Pane,
  readOption,
  writeOption,
} from './settings.ts';
import { stackPane } from './stack-pane.ts';
import { TreePane } from './tree/pane.ts';
import treeStyles from './tree/tree.css';
import wideStyles from './wide.css';

export const styles = [
  boardStyles,
  partStyles,
  learnStyles,
  paneStyles,
  treeStyles,
  wideStyles,
  printStyles,
];
export const start = (host: ModeHost): Mode => new LearnMode(host);

/** Above this many steps a second, a screen reader would only fall behind. */
const FASTEST_SPOKEN = 1;
const NOTHING_PENDING = Promise.resolve();

class LearnMode implements Mode {
  readonly #host: ModeHost;
  readonly #changed = () => this.#host.requestUpdate();
  readonly #board = new BoardPane();
  readonly #code = new CodePane(this.#changed);
  readonly #tree = new TreePane(this.#changed, (position) =>
    this.#searches.shown?.playback.seek(position),
  );
  readonly #downloads = new Downloads(this.#changed, () => this.#answered());
  readonly #keys: Keys;
  readonly #sizeField = new SizeField({
    choose: (size) => this.#chooseSize(size),
    step: (by) => this.#chooseSize(String(this.#searches.sizeBeside(this.#askedSize, by))),
  });
  readonly #searches = new Searches(() => this.#settings, {
    changed: this.#changed,
    rested: (step) => this.#choose({ step }),
    resized: (n) => {
      this.#downloads.forgetSearch();
      this.#choose({ n });
    },
  });
  #settings = DEFAULT_SETTINGS;
  /** Whether the attributes are being set from the settings, and so bring no news. */
  #recording = false;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#keys = new Keys(host.dropZone, {
      playback: () => this.#search?.playback,
      changeSpeed: (by) => {
        const { speed } = this.#settings;
        this.#choose({ speed: SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed });
      },
    });
    for (const name of learn.options) this.#read(name);
  }

  get #search() {
    return this.#searches.current;
  }

  get #askedSize(): number | string {
    return (this.#searches.trial ?? this.#searches.refusedSize)?.size ?? this.#host.n;
  }

  get queens() {
    const playback = this.#searches.shown?.playback;
    return playback?.opened ? (playback.step?.queens ?? playback.problem.queens) : [];
  }

  get settled() {
    return this.#search?.settled ?? NOTHING_PENDING;
  }

  load(): void {
    if (this.#searches.isOpen(this.#host.problem)) return;
    this.#read('step');
    this.#sizeField.discardDraft();
    this.#set({ n: this.#host.problem.n });
    this.#restart();
  }

  optionChanged(name: ModeOption<'learn'>): void {
    if (this.#recording) return;
    const { order } = this.#settings;
    this.#read(name);
    if (order !== this.#settings.order) {
      this.#read('step');
      this.#restart();
    } else if (name === 'step') this.#search?.playback.open(this.#settings.step);
    this.#search?.keepUp(this.#settings);
  }

  close(): void {
    this.#sizeField.discardDraft();
    this.#searches.close();
    this.#downloads.writing.reset();
    this.#keys.close();
    this.#code.close();
    this.#tree.close();
  }

  render() {
    const { translator } = this.#host;
    const settings = this.#settings;
    const playback = this.#search?.playback;
    const scene = this.#scene();
    const shown = (pane: Pane) => settings.panes.includes(pane);
    const listing =
      scene && shown('code') ? this.#code.listing(scene, settings.listing) : undefined;
    const layout = shown('board') && settings.panes.length > 1 ? 'beside' : 'above';
    return html`<div class="learn controls-${layout}" data-panes=${settings.panes.join(' ')} tabindex="-1"
      ${ref(this.#keys.watch)} @keydown=${this.#keys.onKey}>
      <div class="card controls">${buttons(playback, translator)} ${this.#narration(scene)}</div>
      ${sliders(playback, settings.speed, this.#choose, translator)}
      ${shown('board') ? this.#board.render(scene, translator) : nothing}
      ${counters(this.#searches.shown?.playback, translator)}
      <div class="panes">
        ${shown('tree') ? this.#tree.render(this.#searches.shown?.tree, scene, translator) : nothing}
        ${shown('stack') ? stackPane(scene, listing, translator) : nothing}
        ${shown('code') ? this.#code.render(scene, settings, this.#choose, translator) : nothing}
      </div>
      ${this.#settingsBar()}
    </div>`;
  }

  #settingsBar() {
    const host = this.#host;
    const { translator } = host;
    const say = translator.speaker(learnMessages);
    const settings = this.#settings;
    const hasCoordinates = host instanceof Element && host.hasAttribute('coordinates');
    const menus = () => html`<div class="menus" part="settings">
      ${labelledSelect('order', settings, this.#choose, say)}
      ${labelledSelect('labels', settings, this.#choose, say)}
      ${baseSelect(settings, hasCoordinates, this.#choose, say)}
      ${paneSwitches(settings, this.#choose, say)}
    </div>`;
    const { refusedSize } = this.#searches;
    const refused = this.#searches.refused || refusedSize !== undefined;
    // With no search on show, the field is only marked, and the reason is told in place of the sentence.
    const reason = refusedSize ? this.#explain(refusedSize.reason) : '';
    const error = refused ? reason : undefined;
    return html`<div class="settings">
      ${this.#sizeField.render({ text: String(this.#askedSize), hint: '', error }, translator)}
      ${guard([settings, hasCoordinates, translator], menus)}
      ${guard([refused, translator], () => this.#downloads.render(!refused, translator))}
      ${host.offers('playback') && host.offers('settings') ? html`<p class="aside keys">${say('keys')}</p>` : nothing}
    </div>`;
  }

  #scene(): Scene | undefined {
    const playback = this.#searches.shown?.playback;
    if (!playback?.opened) return undefined;
    const { problem, step, ended, reach } = playback;
    const { translator } = this.#host;
    const settings = this.#settings;
    const numbering =
      settings.base === null
        ? translator.numbering(problem.n)
        : new Numbering(`${settings.base}`, problem.n);
    return { problem, step, ended, reach, settings, numbering, translator };
  }

  /** The search and its scene once every change so far has its answer, unless that is a failure. */
  async #answered(): Promise<Subject | undefined> {
    this.#sizeField.commitDraft();
    if (this.#sizeField.refused || this.#searches.refusedSize) return undefined;
    // A new size reaches `load` in the element's next update, which has been queued by now.
    await Promise.resolve();
    const search = this.#search;
    while (search?.playback.seeking.busy) await search.playback.seeking.settled;
    if (search !== this.#search) return this.#answered();
    const scene = this.#scene();
    return search && scene && { search, scene };
  }

  #narration(scene: Scene | undefined) {
    const { translator } = this.#host;
    const failure = this.#failure();
    const retry = canRetry(failure) ? retryNotice(failure, translator, this.#retry) : undefined;
    const error =
      badOption(this.#host) ?? (failure === undefined ? failure : this.#explain(failure));
    const spoken = !this.#search?.playback.playing || this.#settings.speed <= FASTEST_SPOKEN;
    return html`<div class="narration">
      <p class="sentence ${error ? 'error' : ''}" role="status" aria-live=${spoken ? 'polite' : 'off'}>${retry ? '' : (error ?? this.#sentence(scene))}</p>
      ${retry}
    </div>`;
  }

  #sentence(scene: Scene | undefined) {
    const say = this.#host.translator.speaker(learnMessages);
    const playback = this.#search?.playback;
    if (!scene || !playback) return playback?.seeking.state === 'slow' ? say('loading') : '';
    if (playback.runningAhead) return say('searching');
    if (playback.missing) return say('missing', { kind: playback.missing });
    if (scene.step || scene.ended || !this.#host.offers('playback')) return sentence(scene);
    return html`${sentence(scene)} <span class="invitation">${say('invitation')}</span>`;
  }

  #failure(): unknown {
    const { writing } = this.#downloads;
    return this.#searches.failure ?? (writing.state === 'failed' ? writing.error : undefined);
  }

  #explain(failure: unknown): string {
    const { translator } = this.#host;
    const { base } = this.#settings;
    const numbered = base === null ? translator : translator.withCoordinates(`${base}`);
    return numbered.explain(failure, sizeArgument(this.#askedSize));
  }

  readonly #retry = (): void => {
    this.#search?.playback.retry();
    this.#downloads.writing.retry();
  };

  #read(name: ModeOption<'learn'>): void {
    this.#set({
      [name]: readOption(name, this.#host.getAttribute(name)) ?? DEFAULT_SETTINGS[name],
    });
  }

  #set(change: Partial<LearnSettings>): void {
    this.#settings = Object.freeze({ ...this.#settings, ...change });
    this.#changed();
  }

  #chooseSize(size: string): void {
    if (!this.#searches.trySize(size)) this.#choose({ n: size });
  }

  readonly #choose: Choose = (change) => {
    const before = this.#settings;
    if (Object.entries(change).every(([name, value]) => `${before[name as 'n']}` === `${value}`))
      return;
    const anew = change.n !== undefined || change.order !== undefined;
    // A new order ends the search that a size on trial would go back to.
    const { trial } = this.#searches;
    const chosen = anew ? { ...(trial && { n: trial.size }), ...change, step: 0 } : change;
    this.#set(chosen);
    // A new size reaches `load` by way of its attribute.
    if (change.order) this.#restart();
    if (change.panes) this.#search?.keepUp(this.#settings);
    this.#record(chosen, change.step !== undefined);
  };

  /** The speed is the one setting with no attribute. */
  #record({ speed: _, ...lasting }: Partial<LearnSettings>, transient: boolean): void {
    const attributes = Object.entries(lasting).map(([name, value]) => [name, writeOption(value)]);
    if (attributes.length === 0) return;
    this.#recording = true;
    this.#host.change(Object.fromEntries(attributes), transient);
    this.#recording = false;
  }

  #restart(): void {
    this.#downloads.forgetSearch();
    this.#searches.open(this.#host.problem, this.#settings.step);
  }
}
