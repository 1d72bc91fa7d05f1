// The choice of a game, and what goes with each kind.
import { html, nothing } from 'lit';
import { board } from '../../board/board.ts';
import { placementView } from '../../board/view.ts';
import type { Translator } from '../../i18n/translator.ts';
import { SizeField } from '../../parts/size-field.ts';
import type { Collection } from './collection.ts';
import { CLASSIC_SIZE, type Game, gradeOf, KINDS, type Kind, kindOf } from './game.ts';
import { playMessages } from './messages.ts';
import { request } from './opening.ts';
import type { Table } from './table.ts';

export class Chooser {
  readonly #table: Table;
  readonly sizeField = new SizeField({
    choose: (text) => this.#resize(text),
    step: (by) => this.#step(by),
  });

  constructor(table: Table) {
    this.#table = table;
  }

  render(translator: Translator) {
    const say = translator.speaker(playMessages);
    const table = this.#table;
    const { game, wanted, opening, collection } = table;
    const chosen = kindOf(this.#puzzle);
    const error = opening.state === 'failed' ? translator.explain(opening.error) : undefined;
    const note = say(`${chosen ?? 'free'}Note`, { date: dayOf(game, translator) });
    const choice = (kind: Kind) => html`<button
      type="button"
      class=${gradeOf(kind) ? 'grade' : ''}
      aria-pressed=${kind === chosen}
      @click=${() => table.choose(kind)}
    >
      ${say(kind, { total: collection.total ?? 0 })}
    </button>`;
    const size = { text: wanted?.n ?? String(game?.problem.n ?? ''), hint: note, error };
    const graded = gradeOf(this.#puzzle);
    return html`<section class="chooser" part="puzzles">
      <div class="kinds" role="group" aria-label=${say('games')}>${KINDS.map(choice)}</div>
      ${
        graded || chosen === 'free'
          ? this.sizeField.render(size, translator)
          : html`<p class=${error ? 'error' : 'note'} role=${error ? 'alert' : nothing}>${error ?? note}</p>`
      }
      ${
        graded
          ? html`<button type="button" @click=${this.#another}>${say('newPuzzle')}</button>`
          : nothing
      }
      ${chosen === 'all' ? shelf(collection, translator) : nothing}
    </section>`;
  }

  /** The game asked for shows as chosen at once, before the solver has made it. */
  get #puzzle(): string {
    return this.#table.wanted?.puzzle ?? this.#table.game?.puzzle ?? 'free';
  }

  /** The size on its way or, if that was refused, the one on show. */
  get #size(): number {
    const { wanted, opening, game } = this.#table;
    return (opening.busy && Number(wanted?.n)) || (game?.problem.n ?? CLASSIC_SIZE);
  }

  #resize(text: string): void {
    const { game, wanted } = this.#table;
    // Typing the size on show again must not cost the player their position.
    if (game && text.trim() === String(game.problem.n) && this.#puzzle === game.puzzle) {
      if (wanted) this.#table.withdraw();
    } else this.#table.begin(request(this.#puzzle, text));
  }

  #step(by: 1 | -1): void {
    this.#resize(String(this.#size + by));
  }

  readonly #another = (): void => this.#table.begin(request(this.#puzzle, String(this.#size)));
}

function dayOf(game: Game | undefined, { language }: Translator): string {
  // Without a zone, a date and time are read as local, which keeps the day.
  const day = new Date(`${game?.puzzle}T12:00`);
  const known = game && kindOf(game.puzzle) === 'daily' && !Number.isNaN(day.getTime());
  return new Intl.DateTimeFormat(language, { dateStyle: 'long' }).format(known ? day : new Date());
}

function shelf({ found, total = 0, latest }: Collection, translator: Translator) {
  const say = translator.speaker(playMessages);
  const slot = (index: number) => {
    const columns = found[index];
    return html`<li aria-current=${index === latest?.index} aria-hidden=${!columns}>
      <div class="miniature">${board(columns && placementView(CLASSIC_SIZE, columns), translator)}</div>
      ${translator.integer(BigInt(index + 1))}
    </li>`;
  };
  return html`<p class="title">${say('found', { found: found.length, total })}</p>
    <ol class="shelf">${Array.from({ length: total }, (_, index) => slot(index))}</ol>`;
}
