// mode="learn": the solver's own backtracking, step by step, as a board, a tree, a stack and code.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import boardStyles from '../../board/board.css';
import { Numbering } from '../../board/numbering.ts';
import { canRetry } from '../../i18n/failures.ts';
import { Translator } from '../../i18n/translator.ts';
import type { Mode, ModeHost } from '../../mode.ts';
import { retryNotice } from '../../parts/notices.ts';
import partStyles from '../../parts/parts.css';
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
import { learn } from './record.ts';
import type { Scene } from './scene.ts';
import { sentence } from './sentence.ts';
import {
  DEFAULT_SETTINGS,
  type LearnSettings,
  type Pane,
  readOption,
  writeOption,
} from './settings.ts';
import { stackPane } from './stack-pane.ts';
import { TracedSearch } from './traced-search.ts';
import { TreePane } from './tree/pane.ts';
import treeStyles from './tree/tree.css';
import wideStyles from './wide.css';

export const styles = [boardStyles, partStyles, learnStyles, paneStyles, treeStyles, wideStyles];
export const start = (host: ModeHost): Mode => new LearnMode(host);

/** Above this many steps a second, a screen reader would only fall behind. */
const FASTEST_SPOKEN = 1;
const NOTHING_PENDING = Promise.resolve();

class LearnMode implements Mode {
  readonly #host: ModeHost;
  readonly #changed = () => this.#host.requestUpdate();
  readonly #board = new BoardPane();
  readonly #code = new CodePane(this.#changed);
  readonly #tree = new TreePane(this.#changed, (position) => this.#search?.playback.seek(position));
  readonly #downloads = new Downloads(this.#changed, () => this.#answered());
  readonly #keys: Keys;
  readonly #sizeField = new SizeField({
    choose: (n) => this.#choose({ n }),
    step: (by) => this.#choose({ n: this.#sizeToStepFrom() + by }),
  });
  #settings = DEFAULT_SETTINGS;
  #search: TracedSearch | undefined;
  /** Why the problem could not even be sent to the solver. */
  #refusal: unknown;
  #lastGoodSize: number | undefined;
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

  get queens() {
    const playback = this.#search?.playback;
    return playback?.opened ? (playback.step?.queens ?? playback.problem.queens) : [];
  }

  get settled() {
    return this.#search?.settled ?? NOTHING_PENDING;
  }

  load(): void {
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
    this.#search?.playback.close();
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
      ${counters(playback, translator)}
      <div class="panes">
        ${shown('tree') ? this.#tree.render(this.#search?.tree, scene, translator) : nothing}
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
    const refused = this.#isRefused();
    // The field is only marked. The solver's reason is told in place of the sentence.
    const error = refused ? '' : undefined;
    return html`<div class="settings">
      ${this.#sizeField.render({ text: String(host.n), hint: '', error }, translator)}
      ${guard([settings, hasCoordinates, translator], menus)}
      ${guard([refused, translator], () => this.#downloads.render(!refused, translator))}
      <p class="aside keys">${say('keys')}</p>
    </div>`;
  }

  #scene(): Scene | undefined {
    if (!this.#search?.playback.opened) return undefined;
    const { problem, step, ended } = this.#search.playback;
    const { translator } = this.#host;
    const settings = this.#settings;
    const numbering =
      settings.base === null
        ? translator.numbering(problem.n)
        : new Numbering(`${settings.base}`, problem.n);
    return { problem, step, ended, settings, numbering, translator };
  }

  /** The search and its scene once every change so far has its answer, unless that is a failure. */
  async #answered(): Promise<Subject | undefined> {
    this.#sizeField.commitDraft();
    if (this.#sizeField.refused) return undefined;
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

  #sentence(scene: Scene | undefined): string {
    const say = this.#host.translator.speaker(learnMessages);
    const playback = this.#search?.playback;
    if (!scene || !playback) return playback?.seeking.state === 'slow' ? say('loading') : '';
    if (playback.runningAhead) return say('searching');
    return playback.missing ? say('missing', { kind: playback.missing }) : sentence(scene);
  }

  #failure(): unknown {
    const requests = [this.#search?.playback.seeking, this.#downloads.writing];
    return this.#refusal ?? requests.find((request) => request?.state === 'failed')?.error;
  }

  /** Whether the solver has turned the problem down, as opposed to not having arrived. */
  #isRefused(): boolean {
    const failure = this.#search?.playback.opened ? undefined : this.#failure();
    return failure !== undefined && !canRetry(failure);
  }

  #explain(failure: unknown): string {
    const { translator, problem } = this.#host;
    const { base } = this.#settings;
    const numbered = base === null ? translator : new Translator(translator.language, `${base}`);
    return numbered.explain(failure, problem.n);
  }

  readonly #retry = (): void => {
    this.#search?.playback.retry();
    this.#downloads.retry();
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

  readonly #choose: Choose = (change) => {
    const before = this.#settings;
    if (Object.entries(change).every(([name, value]) => `${before[name as 'n']}` === `${value}`))
      return;
    const anew = change.n !== undefined || change.order !== undefined;
    const chosen = anew ? { ...change, step: 0 } : change;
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

  /** The size asked for or, if that was refused, the last good one. */
  #sizeToStepFrom(): number {
    const { n } = this.#host.problem;
    const asked = Number.isInteger(n) ? n : 0;
    return this.#isRefused() || asked !== n ? (this.#lastGoodSize ?? asked) : asked;
  }

  #restart(): void {
    const last = this.#search?.playback;
    if (last?.opened) this.#lastGoodSize = last.problem.n;
    last?.close();
    this.#downloads.forgetSearch();
    this.#search = this.#refusal = undefined;
    const rested = () => this.#choose({ step: this.#search?.playback.position });
    try {
      this.#search = new TracedSearch(this.#host.problem, () => this.#settings, {
        changed: this.#changed,
        rested,
      });
      this.#search.playback.open(this.#settings.step);
    } catch (error) {
      this.#refusal = error;
    }
  }
}
