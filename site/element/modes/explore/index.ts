// mode="explore": the solutions of any board, one by one or as a gallery, under pins and blocks.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SymmetryName } from '../../../lib/index.ts';
import boardStyles from '../../board/board.css';
import type { Square } from '../../board/view.ts';
import inputStyles from '../../input/input.css';
import type { Attributes, Mode, ModeHost } from '../../mode.ts';
import estimateStyles from '../../parts/estimate/estimate.css';
import partStyles from '../../parts/parts.css';
import { isConstrained, noSolutionNotice, queensOf } from '../../parts/picture.ts';
import { sizeArgument } from '../../parts/size.ts';
import { SizeField } from '../../parts/size-field.ts';
import exploreStyles from './explore.css';
import { Explorer } from './explorer.ts';
import { exploreMessages } from './messages.ts';
import { LARGEST_GRID, problemAttributes, rankAttributes } from './settings.ts';
import { stage } from './stage.ts';
import thumbnailStyles from './thumbnail.css';

export const styles = [
  boardStyles,
  inputStyles,
  partStyles,
  estimateStyles,
  thumbnailStyles,
  exploreStyles,
];
export const start = (host: ModeHost): Mode => new ExploreMode(host);

class ExploreMode implements Mode {
  readonly #host: ModeHost;
  readonly #explorer: Explorer;
  readonly #sizeField = new SizeField({
    choose: (text) => this.#chooseSize(text),
    step: (by) => this.#stepSize(by),
  });
  #pointed: Square | undefined;
  #loadedSize: number | string | undefined;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#explorer = new Explorer(host);
  }

  get queens() {
    const { picture } = this.#explorer;
    return picture ? queensOf(picture) : [];
  }

  get settled() {
    return this.#explorer.settled;
  }

  load(): void {
    if (this.#host.n !== this.#loadedSize) this.#sizeField.discardDraft();
    this.#loadedSize = this.#host.n;
    this.#explorer.load();
  }

  close(): void {
    this.#sizeField.discardDraft();
    this.#explorer.close();
  }

  render() {
    const { translator } = this.#host;
    const say = translator.speaker(exploreMessages);
    const explorer = this.#explorer;
    const point = (square?: Square) => {
      this.#pointed = square;
      this.#host.requestUpdate();
    };
    return html`${stage(explorer, point, translator)}
      <div class="panel">
        <section @keydown=${this.#onPagerKey}>
          <div part="pager">${explorer.pager.render(explorer.place, explorer.settings.gallery, translator)}</div>
          ${this.#remarks()}
        </section>
        <section part="size">${this.#size()}</section>
        <section class="narrowing">${this.#narrowing()}</section>
        ${this.#symmetry()}
        <details part="export">
          <summary>${say('export')}</summary>
          <div>${this.#placement()} ${explorer.exports.render(explorer.picture, translator)}</div>
        </details>
      </div>`;
  }

  /** Whatever makes the board other than it might seem, or than was asked for. */
  #remarks() {
    const { translator } = this.#host;
    const say = translator.speaker(exploreMessages);
    const { finder, settings, turned, turns, picture } = this.#explorer;
    const { page, refusal } = finder;
    const faults = settings.ignored.map((attribute) => say('ignored', attribute));
    if (refusal && !refusal.ofSize) faults.push(translator.explain(refusal.error));
    if (page?.missing) {
      const number = translator.integer(page.missing + 1n);
      faults.push(say(page.wish.rank === undefined ? 'unreachable' : 'missing', { number }));
    }
    const constrained = page !== undefined && isConstrained(page.wish.problem);
    const notes: string[] = [];
    if (settings.distinct && constrained) notes.push(say('constrainedClasses'));
    else if (settings.distinct && page?.picture.columns) {
      notes.push(turns.classSize ? say('inClass', { size: turns.classSize }) : '\u00a0');
    }
    if (turned) {
      notes.push(say(constrained ? 'turnedBare' : 'turned', { name: say(settings.symmetry) }));
    }
    const impossible = constrained && picture === page.picture && !picture.columns;
    return html`${faults.map((text) => html`<p class="error caption" role="alert">${text}</p>`)}
      <div class="remarks caption" role="status">
        ${impossible ? noSolutionNotice(picture, translator) : nothing}
        ${notes.map((text) => html`<p>${text}</p>`)}
      </div>`;
  }

  #size() {
    const { translator, n } = this.#host;
    const say = translator.speaker(exploreMessages);
    const { page, refusal, search } = this.#explorer.finder;
    const refused = refusal?.ofSize && search.state === 'idle';
    const error = refused ? translator.explain(refusal.error) : undefined;
    let hint = page && search.state !== 'slow' ? say('hint', { size: page.wish.problem.n }) : '';
    if (search.state === 'stopped') hint = say('stopped');
    return this.#sizeField.render({ text: String(n), hint, error }, translator);
  }

  /** How many solutions there are, and the means of leaving fewer. */
  #narrowing() {
    const { translator } = this.#host;
    const say = translator.speaker(exploreMessages);
    const explorer = this.#explorer;
    const { census, pins, heat, problem } = explorer;
    const large = problem !== undefined && problem.n > LARGEST_GRID;
    const toggleHeat = (on: boolean) => explorer.change({ heat: on ? '1' : '0', view: null });
    return html`<div part="count">${census.render(this.#count, translator)}</div>
      <div part="edit">${explorer.showsGallery ? nothing : pins.render(problem, translator)}</div>
      <div part="count">${large ? nothing : checkbox(say('heat'), explorer.heatWanted && !explorer.showsGallery, toggleHeat)}
      ${heat.status(this.#pointed, translator)}</div>`;
  }

  #symmetry() {
    const { translator } = this.#host;
    const say = translator.speaker(exploreMessages);
    const explorer = this.#explorer;
    const { distinct, symmetry } = explorer.settings;
    const group = (on: boolean) =>
      explorer.change({ ...rankAttributes(0n), distinct: on ? '1' : null });
    const turn = (name: SymmetryName) =>
      explorer.change({ symmetry: name === 'identity' ? null : name, view: null }, true);
    const onToggle = (event: Event) =>
      explorer.watchTurns((event.target as HTMLDetailsElement).open);
    const large = (explorer.problem?.n ?? 0) > LARGEST_GRID;
    return html`<details part="symmetry" @toggle=${onToggle}>
      <summary>${say('symmetry')}</summary>
      <div>
        ${large && !distinct ? nothing : checkbox(say('group'), distinct, group)}
        ${explorer.turns.render(symmetry, turn, translator)}
      </div>
    </details>`;
  }

  #placement() {
    const columns = this.#explorer.picture?.columns;
    if (!columns || columns.length > LARGEST_GRID) return nothing;
    return html`<div>
      <p class="caption">${this.#host.translator.speaker(exploreMessages)('placement')}</p>
      <p class="placement">${Array.from(columns).join(' ')}</p>
    </div>`;
  }

  #chooseSize(text: string): void {
    const explorer = this.#explorer;
    const shown = explorer.finder.page?.wish;
    let attributes: Attributes = { queens: null, blocked: null, ...rankAttributes(0n) };
    // Coming back to the size on show, after a slip of the finger, keeps its pins and its page.
    if (shown && sizeArgument(text) === shown.problem.n) {
      const seed = shown.seed?.toString() ?? null;
      const place = { ...rankAttributes(shown.rank ?? 0n), seed };
      attributes = { ...attributes, ...problemAttributes(shown.problem), ...place };
    }
    explorer.change({ ...attributes, n: text });
  }

  /** Steps from the size asked for or, if that was refused, from the one on show. */
  #stepSize(by: 1 | -1): void {
    const { page, refusal, search } = this.#explorer.finder;
    const asked = sizeArgument(this.#host.n);
    const refused = (refusal?.ofSize && !search.busy) || typeof asked !== 'number';
    this.#chooseSize(String((refused ? (page?.wish.problem.n ?? 0) : asked) + by));
  }

  /** A size typed just before the press is still on its way, and is the one that is meant. */
  readonly #count = async (): Promise<void> => {
    const { finder, census } = this.#explorer;
    await finder.search.settled;
    if (!finder.search.busy) census.start();
  };

  readonly #onPagerKey = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof HTMLInputElement) return;
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.preventDefault();
    this.#explorer.pager.turn(this.#explorer.place, event.key === 'ArrowRight' ? 1n : -1n);
  };
}

function checkbox(name: string, checked: boolean, toggle: (on: boolean) => void) {
  const onChange = (event: Event) => toggle((event.target as HTMLInputElement).checked);
  return html`<label class="switch">
    <input type="checkbox" .checked=${live(checked)} @change=${onChange} />${name}
  </label>`;
}
