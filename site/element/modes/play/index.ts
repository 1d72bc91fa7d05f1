// mode="play": place the queens yourself, freely or in a puzzle, with hints on request.
import { html, nothing } from 'lit';
import boardStyles from '../../board/board.css';
import inputStyles from '../../input/input.css';
import type { Mode, ModeHost } from '../../mode.ts';
import partStyles from '../../parts/parts.css';
import { Chooser } from './chooser.ts';
import { commentary, standing, warnings } from './commentary.ts';
import { allQueens, clear } from './game.ts';
import { playMessages } from './messages.ts';
import playStyles from './play.css';
import { Stage } from './stage.ts';
import { Table } from './table.ts';

export const styles = [boardStyles, inputStyles, partStyles, playStyles];
export const start = (host: ModeHost): Mode => new PlayMode(host);

const HELP = ['helpDrag', 'helpMark', 'helpMove', 'helpKeys', 'helpUndo'] as const;

class PlayMode implements Mode {
  readonly #host: ModeHost;
  readonly #table: Table;
  readonly #stage: Stage;
  readonly #chooser: Chooser;

  constructor(host: ModeHost) {
    this.#host = host;
    this.#table = new Table(host);
    this.#stage = new Stage(this.#table, () => host.requestUpdate());
    this.#chooser = new Chooser(this.#table);
  }

  get queens() {
    const { game } = this.#table;
    return game ? allQueens(game) : [];
  }

  get settled() {
    const { opening, referee } = this.#table;
    return opening.busy ? opening.settled : referee.judging.settled;
  }

  load(): void {
    this.#chooser.sizeField.discardDraft();
    this.#table.load();
  }

  close(): void {
    this.#chooser.sizeField.discardDraft();
    this.#table.close();
  }

  render() {
    const { translator } = this.#host;
    const say = translator.speaker(playMessages);
    const table = this.#table;
    return html`<div class="play" @keydown=${this.#onKey}>
      ${this.#stage.render(translator)}
      <div class="panel">
        ${warnings(table, translator)}
        <section class="moves">
          <p class="standing" role="status">${standing(table, translator)}</p>
          ${this.#tools()} ${this.#questions()}
          <div class="commentary" role="status">${commentary(table, translator)}</div>
        </section>
        ${this.#chooser.render(translator)}
        ${table.saves.refused ? html`<section class="quiet">${say('unsaved')}</section>` : nothing}
        <details>
          <summary>${say('help')}</summary>
          <ul>${HELP.map((line) => html`<li>${say(line)}</li>`)}</ul>
        </details>
      </div>
    </div>`;
  }

  #tools() {
    const say = this.#host.translator.speaker(playMessages);
    const table = this.#table;
    const { history, game } = table;
    const togglePencil = () => {
      this.#stage.pencil = !this.#stage.pencil;
      this.#host.requestUpdate();
    };
    return html`<div class="tools" part="edit">
      <button type="button" aria-disabled=${!history?.canUndo} @click=${() => table.undo()}>${say('undo')}</button>
      <button type="button" aria-disabled=${!history?.canRedo} @click=${() => table.redo()}>${say('redo')}</button>
      <button type="button" aria-pressed=${this.#stage.pencil} @click=${togglePencil}>${say('pencil')}</button>
      <button type="button" aria-disabled=${!game || clear(game) === game} @click=${() => table.play(clear)}>
        ${say('clear')}
      </button>
    </div>`;
  }

  #questions() {
    const say = this.#host.translator.speaker(playMessages);
    const table = this.#table;
    const { advice, solved } = table.referee;
    const idle = solved || !table.game;
    const shown = advice?.kind === 'hint' ? advice : undefined;
    const further = shown && shown.step + 1 < shown.hint.reasons.length ? 'nextReason' : 'showMove';
    return html`<div class="questions" part="hints">
      <button type="button" class="primary" aria-disabled=${idle} @click=${() => table.hint()}>
        ${say(shown ? further : 'hint')}
      </button>
      <button type="button" aria-disabled=${idle} @click=${() => table.askIfFinishable()}>
        ${say('canFinish')}
      </button>
    </div>`;
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    // A text field has an undo of its own.
    if (event.target instanceof HTMLInputElement) return;
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.#table.redo();
    else this.#table.undo();
  };
}
