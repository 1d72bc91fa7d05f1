// mode="learn": the solver's own backtracking, step by step, as a board, a tree, a stack and code.
import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import boardStyles from '../../board/board.css';
import type { Mode, ModeHost } from '../../mode.ts';
import partStyles from '../../parts/parts.css';
import { SizeField } from '../../parts/size-field.ts';
import type { ModeOption } from '../index.ts';
import { BoardPane } from './board-pane.ts';
import { CodePane } from './code-pane.ts';
import { Exports } from './exports.ts';
import { type Choose, labelledSelect } from './fields.ts';
import learnStyles from './learn.css';
import { learnMessages } from './messages.ts';
import paneStyles from './panes.css';
import { learn } from './record.ts';
import { Run } from './run.ts';
import type { Scene } from './scene.ts';
import { sentence } from './sentence.ts';
import { CHOICES, DEFAULT_SETTINGS, type LearnSettings, PANES, readOption } from './settings.ts';
import { stackPane } from './stack-pane.ts';
import { buttons, counters, onKey, sliders } from './transport.ts';
import { TreePane } from './tree/pane.ts';
import treeStyles from './tree/tree.css';

export const styles = [boardStyles, partStyles, learnStyles, paneStyles, treeStyles];
export const start = (host: ModeHost): Mode => new LearnMode(host);

/** Above this many steps a second, a screen reader would only fall behind. */
const FASTEST_SPOKEN = 1;
const NOTHING_PENDING = Promise.resolve();

class LearnMode implements Mode {
  readonly #host: ModeHost;
  readonly #changed = () => this.#host.requestUpdate();
  readonly #board = new BoardPane();
  readonly #code = new CodePane(this.#changed);
  readonly #tree = new TreePane(this.#changed, (position) => this.#run?.player.seek(position));
  readonly #exports = new Exports(this.#changed);
  readonly #sizeField = new SizeField({
    choose: (n) => this.#choose({ n }),
    step: (by) => this.#choose({ n: this.#sizeToStepFrom() + by }),
  });
  #settings = DEFAULT_SETTINGS;
  #run: Run | undefined;
  /** Why the problem could not even be sent to the solver. */
  #refusal: unknown;
  #lastGoodSize = 0;
  /** Whether the attributes are being set from the settings, and so bring no news. */
  #recording = false;

  constructor(host: ModeHost) {
    this.#host = host;
    for (const name of learn.options) this.#read(name);
  }

  get queens() {
    const player = this.#run?.player;
    return player?.opened ? (player.step?.queens ?? player.problem.queens) : [];
  }

  get settled() {
    return this.#run?.settled ?? NOTHING_PENDING;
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
    } else if (name === 'step') this.#run?.player.open(this.#settings.step);
    this.#run?.keepUp(this.#settings);
  }

  close(): void {
    this.#sizeField.discardDraft();
    this.#run?.player.close();
    this.#exports.writing.reset();
    this.#code.close();
    this.#tree.close();
  }

  render() {
    const { translator } = this.#host;
    const settings = this.#settings;
    const player = this.#run?.player;
    const scene = this.#scene();
    const panes = {
      board: () => this.#board.render(scene, translator),
      tree: () => this.#tree.render(this.#run?.tree, scene, translator),
      stack: () => stackPane(scene, translator),
      code: () => this.#code.render(scene, settings, this.#choose, translator),
    };
    const error = this.#error();
    const spoken = !player?.playing || settings.speed <= FASTEST_SPOKEN;
    return html`<div class="learn" tabindex="-1" @keydown=${this.#onKey}>
      <div class="card deck">
        ${buttons(player, translator)}
        <div>
          <p class="sentence ${error ? 'error' : ''}" role="status" aria-live=${spoken ? 'polite' : 'off'}>${error ?? this.#narration(scene)}</p>
        </div>
      </div>
      <div class="gauges">
        ${sliders(player, settings.speed, this.#choose, translator)} ${counters(player, translator)}
      </div>
      <div class="panes">${settings.panes.map((pane) => panes[pane]())}</div>
      ${this.#settingsBar(scene)}
      <p class="aside">${translator.speaker(learnMessages)('keys')}</p>
    </div>`;
  }

  #settingsBar(scene: Scene | undefined) {
    const { translator, n } = this.#host;
    const say = translator.speaker(learnMessages);
    const run = this.#run;
    const menus = () =>
      (['order', 'base', 'labels'] as const).map((name) =>
        labelledSelect(name, this.#settings, this.#choose, say),
      );
    // The files do not depend on the scene's step.
    const exports = () =>
      this.#exports.render(
        run && scene && { player: run.player, tree: run.tree, scene },
        translator,
      );
    const size = { text: String(n), hint: '', error: scene ? undefined : this.#solverError() };
    return html`<div class="settings">
      ${this.#sizeField.render(size, translator)} ${guard([this.#settings, translator], menus)}
      ${guard([scene && run, this.#settings, translator], exports)}
    </div>`;
  }

  #scene(): Scene | undefined {
    if (!this.#run?.player.opened) return undefined;
    const { problem, step, ended } = this.#run.player;
    return { problem, step, ended, settings: this.#settings, translator: this.#host.translator };
  }

  #narration(scene: Scene | undefined): string {
    const say = this.#host.translator.speaker(learnMessages);
    const player = this.#run?.player;
    if (!scene || !player) return '';
    if (player.seeking.state === 'slow') return say('searching');
    return player.missing ? say('missing', { kind: player.missing }) : sentence(scene);
  }

  #solverError(): string | undefined {
    const requests = [this.#run?.player.seeking, this.#exports.writing];
    const error = this.#refusal ?? requests.find((request) => request?.state === 'failed')?.error;
    return error === undefined ? undefined : this.#host.translator.explain(error);
  }

  #error(): string | undefined {
    const say = this.#host.translator.speaker(learnMessages);
    for (const name of learn.options) {
      const value = this.#host.getAttribute(name);
      if (value === null || readOption(name, value) !== undefined) continue;
      if (name === 'step') return say('badStep', { value });
      const choices = (name === 'panes' ? PANES : CHOICES[name]).join(', ');
      return say('badOption', { name, value, choices });
    }
    return this.#solverError();
  }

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
    this.#record(chosen, change.step !== undefined);
  };

  /** The speed is the one setting with no attribute. */
  #record({ speed: _, ...lasting }: Partial<LearnSettings>, transient: boolean): void {
    const attributes = Object.entries(lasting).map(([name, value]) => [name, String(value)]);
    if (attributes.length === 0) return;
    this.#recording = true;
    this.#host.change(Object.fromEntries(attributes), transient);
    this.#recording = false;
  }

  /** The size asked for or, if that was refused, the last good one. */
  #sizeToStepFrom(): number {
    const { n } = this.#host.problem;
    const refused = !this.#run?.player.opened && this.#solverError() !== undefined;
    return refused || typeof n !== 'number' ? this.#lastGoodSize : n;
  }

  #restart(): void {
    const last = this.#run?.player;
    if (last?.opened) this.#lastGoodSize = last.problem.n;
    last?.close();
    this.#exports.writing.reset();
    this.#run = this.#refusal = undefined;
    const rested = () => this.#choose({ step: this.#run?.player.position });
    try {
      this.#run = new Run(this.#host.problem, () => this.#settings, {
        changed: this.#changed,
        rested,
      });
      this.#run.player.open(this.#settings.step);
    } catch (error) {
      this.#refusal = error;
    }
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (this.#run) onKey(event, this.#run.player, this.#settings.speed, this.#choose);
  };
}
