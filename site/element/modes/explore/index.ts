// mode="explore": the solutions of any board, one by one or as a gallery, under pins and blocks.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SymmetryName } from '../../../lib/index.ts';
import boardStyles from '../../board/board.css';
import inputStyles from '../../input/input.css';
import type { Attributes, Mode, ModeHost } from '../../mode.ts';
import estimateStyles from '../../parts/estimate/estimate.css';
import partStyles from '../../parts/parts.css';
import { isConstrained, queensOf } from '../../parts/picture.ts';
import { sizeArgument } from '../../parts/size.ts';
import { SizeField } from '../../parts/size-field.ts';
import { solverDownloadMessages } from '../../parts/solver-download.ts';
import { ExportPanel } from './export-panel.ts';
import { exploreMessages } from './messages.ts';
import { pagerControls } from './pager-controls.ts';
import panelStyles from './panel.css';
import { remarks } from './remarks.ts';
import { LARGEST_GRID, queryAttributes, queryKey, rankAttributes } from './settings.ts';
import stageStyles from './stage.css';
import { type Pointed, stage } from './stage.ts';
import { ExploreState } from './state.ts';
import thumbnailStyles from './thumbnail.css';

export const styles = [
  boardStyles,
  inputStyles,
  partStyles,
  estimateStyles,
  thumbnailStyles,
  stageStyles,
  panelStyles,
];
export const start = (host: ModeHost): Mode => new ExploreMode(host);

class ExploreMode implements Mode {
  readonly #host: ModeHost;
  readonly #state: ExploreState;
  readonly #exports: ExportPanel;
  readonly #sizeField = new SizeField({
    choose: (text, continues) => this.#chooseSize(text, continues),
    step: (by) => this.#stepSize(by),
  });
  #pointed: Pointed | undefined;
  #loadedSize: string | undefined;
  /** A size that the solver refused. It stays in the field, while the attributes say `query` again. */
  #slip: { text: string; error: unknown; query: string } | undefined;
  /** Undefined until the visitor folds or unfolds the tools, or first has a use for them. */
  #toolsOpen: boolean | undefined;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#state = new ExploreState(host);
    this.#exports = new ExportPanel(
      () => host.requestUpdate(),
      async () => {
        this.#sizeField.commitDraft();
        const picture = this.#sizeField.refused ? undefined : await this.#state.finalPicture();
        return this.#slip ? undefined : picture;
      },
    );
  }

  get queens() {
    const { picture } = this.#state;
    return picture ? queensOf(picture) : [];
  }

  get settled() {
    return this.#state.settled;
  }

  load(): void {
    if (String(this.#host.n) !== this.#loadedSize) this.#sizeField.discardDraft();
    this.#loadedSize = String(this.#host.n);
    this.#state.load();
    if (this.#slip?.query !== queryKey(this.#state.settings)) this.#slip = undefined;
    this.#exports.forgetOutcome();
    const { problem, heat } = this.#state.settings;
    if (heat || isConstrained(problem)) this.#toolsOpen ??= true;
  }

  close(): void {
    this.#sizeField.discardDraft();
    this.#exports.close();
    this.#state.close();
  }

  render() {
    const { translator } = this.#host;
    const say = translator.speaker(exploreMessages);
    const state = this.#state;
    const point = (pointed?: Pointed) => {
      this.#pointed = pointed;
      this.#host.requestUpdate();
    };
    const editable = !this.#host.hasAttribute('readonly');
    return html`${stage(state, { pointed: this.#pointed, point, editable, pages: this.#host.offers('pager') }, translator)}
      <div class="panel" tabindex="-1">
        <section class="lead" @keydown=${this.#onPagerKey}>
          ${state.explainsHeat ? this.#heatLegend() : this.#invitation('invitation')}
          <div part="pager">${pagerControls(state, translator)}</div>
          ${remarks(state, translator)}
        </section>
        <section part="size">${this.#size()}</section>
        <section class="narrowing">
          <div part="count">${state.counter.render({ begin: this.#count, retry: state.retry }, this.#waiting(), translator)}</div>
          ${this.#tools()}
        </section>
        ${this.#symmetry()}
        <details part="export">
          <summary>${say('export')}</summary>
          <div>${this.#exports.render(state.picture, translator)}</div>
        </details>
      </div>`;
  }

  #size() {
    const { translator, n } = this.#host;
    const say = translator.speaker(exploreMessages);
    const { problem, search, settings, outdated } = this.#state;
    const { request } = search;
    const standing = search.refusal?.ofSize && request.state === 'idle';
    const refusal = this.#slip ?? (standing ? search.refusal : undefined);
    const error = refusal && translator.explain(refusal.error);
    const current = problem && (!outdated || problem.n === settings.problem.n);
    let hint = current ? say('hint', { size: problem.n }) : '';
    if (request.state === 'stopped') hint = say('stopped');
    return this.#sizeField.render({ text: this.#slip?.text ?? String(n), hint, error }, translator);
  }

  /** What stands in for the count, while there is none of the board that was asked for. */
  #waiting(): string | undefined {
    const { translator } = this.#host;
    const { search, heldUp, outdated } = this.#state;
    if (search.download.pending && search.request.busy && !heldUp) {
      return translator.speaker(solverDownloadMessages)('loading');
    }
    return heldUp || outdated ? translator.speaker(exploreMessages)('countTitle') : undefined;
  }

  /** What a press on the large side will do. */
  #invitation(look: 'invitation' | 'note') {
    const { translator } = this.#host;
    const { pins, problem, showsGallery } = this.#state;
    const text = showsGallery
      ? translator.speaker(exploreMessages)('galleryHint')
      : pins.hint(problem, translator);
    return html`<p class=${look} id="invitation" part="edit">${text}</p>`;
  }

  /** It takes the invitation's place, which on a phone is right under the board. */
  #heatLegend() {
    const square = this.#pointed?.aimed ? this.#pointed.square : undefined;
    return html`<p class="invitation">${this.#state.heat.legend(square, this.#host.translator)}</p>`;
  }

  /** The means of leaving fewer solutions, and of seeing where they lie. */
  #tools() {
    const { translator } = this.#host;
    const say = translator.speaker(exploreMessages);
    const state = this.#state;
    const { pins, heat, problem, showsGallery } = state;
    const large = problem !== undefined && problem.n > LARGEST_GRID;
    const toggleHeat = (on: boolean) => state.change({ heat: on ? '1' : '0', view: null });
    const fold = () => {
      this.#toolsOpen = !this.#toolsOpen;
      this.#host.requestUpdate();
    };
    return html`<button type="button" class="fold" aria-expanded=${Boolean(this.#toolsOpen)}
        aria-controls="tools" @click=${fold}>${say(large ? 'toolsWithoutHeat' : 'tools')}</button>
      <div id="tools">
        <div part="edit">
          ${pins.render(problem, translator)}
          ${state.explainsHeat ? this.#invitation('note') : nothing}
        </div>
        <div part="count">
          ${large ? nothing : checkbox(say('heat'), state.heatWanted && !showsGallery, toggleHeat)}
          ${state.outdated ? nothing : heat.status(state.retry, translator)}
        </div>
      </div>`;
  }

  #symmetry() {
    const { translator } = this.#host;
    const say = translator.speaker(exploreMessages);
    const state = this.#state;
    const { distinct, symmetry } = state.settings;
    const group = (on: boolean) =>
      state.change({ ...rankAttributes(0n), distinct: on ? '1' : null });
    const turn = (name: SymmetryName) =>
      state.change({ symmetry: name === 'identity' ? null : name, view: null }, true);
    const onToggle = (event: Event) =>
      state.watchSymmetries((event.target as HTMLDetailsElement).open);
    const large = (state.problem?.n ?? 0) > LARGEST_GRID;
    return html`<details part="symmetry" @toggle=${onToggle}>
      <summary>${say('symmetry')}</summary>
      <div>
        ${large && !distinct ? nothing : checkbox(say('group'), distinct, group)}
        ${state.outdated ? nothing : state.symmetries.render(symmetry, turn, translator)}
      </div>
    </details>`;
  }

  #chooseSize(text: string, transient = false): void {
    const state = this.#state;
    const shown = state.search.answer?.query;
    let attributes: Attributes = { queens: null, blocked: null, ...rankAttributes(0n) };
    if (sizeArgument(text) === state.settings.problem.n && !state.search.refusal) attributes = {};
    else if (shown && sizeArgument(text) === shown.problem.n) {
      // Coming back to the size on show keeps its pins and its page.
      attributes = queryAttributes(shown);
    }
    this.#slip = undefined;
    state.change({ ...attributes, n: text }, transient);
    this.#takeBackIfRefused(text);
  }

  /** Keeps a refused size out of the attributes, and so out of the page's address. */
  async #takeBackIfRefused(text: string): Promise<void> {
    const state = this.#state;
    if (!(await state.searched()) || String(this.#host.n) !== text) return;
    const { answer, refusal } = state.search;
    if (!answer || !refusal?.ofSize) return;
    // What has been typed since must stay.
    this.#loadedSize = String(answer.query.problem.n);
    state.change(queryAttributes(answer.query), true);
    this.#slip = { text, error: refusal.error, query: queryKey(state.settings) };
  }

  /** Steps from the size asked for or, if that was refused, from the one on show. */
  #stepSize(by: 1 | -1): void {
    const { answer, refusal, request } = this.#state.search;
    const asked = sizeArgument(this.#host.n);
    const refused = (refusal?.ofSize && !request.busy) || typeof asked !== 'number';
    this.#chooseSize(String((refused ? (answer?.query.problem.n ?? 0) : asked) + by));
  }

  /** A size typed just before the press is still on its way, and is the one that is meant. */
  readonly #count = async (): Promise<void> => {
    this.#sizeField.commitDraft();
    if (await this.#state.searched()) this.#state.counter.start();
  };

  readonly #onPagerKey = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof HTMLInputElement) return;
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.preventDefault();
    this.#state.pager.step(event.key === 'ArrowRight' ? 1n : -1n);
  };
}

function checkbox(name: string, checked: boolean, toggle: (on: boolean) => void) {
  const onChange = (event: Event) => toggle((event.target as HTMLInputElement).checked);
  return html`<label class="switch">
    <input type="checkbox" .checked=${live(checked)} @change=${onChange} />${name}
  </label>`;
}
