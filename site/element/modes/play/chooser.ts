// The choice of a game, and what goes with each kind.
import { html, nothing } from 'lit';
import { board } from '../../board/board.ts';
import { placementView } from '../../board/view.ts';
import { canRetry } from '../../i18n/failures.ts';
import type { Translator } from '../../i18n/translator.ts';
import { SizeField } from '../../parts/size-field.ts';
import type { GameController } from './controller.ts';
import { formatDay, today } from './dates.ts';
import { CLASSIC_SIZE, GRADES, gradeOf, type Kind, kindOf } from './game.ts';
import { playMessages } from './messages.ts';
import { request } from './opening.ts';
import type { FoundSolutions } from './saving/found-solutions.ts';

const ORDER: readonly Kind[] = ['daily', 'free', ...GRADES, 'all', 'nauck'];

export class PuzzleChooser {
  readonly #controller: GameController;
  readonly sizeField = new SizeField({
    choose: (text) => this.#resize(text),
    step: (by) => this.#resize(String(this.#size + by)),
  });

  constructor(controller: GameController) {
    this.#controller = controller;
  }

  render(translator: Translator) {
    const say = translator.speaker(playMessages);
    const controller = this.#controller;
    const { game, wanted, opening, records } = controller;
    const chosen = kindOf(this.#puzzle);
    const refused = opening.state === 'failed' && !controller.waiting && !canRetry(opening.error);
    const error = refused ? translator.explain(opening.error) : undefined;
    const day = this.#puzzle === 'daily' ? today() : this.#puzzle;
    const note = say(`${chosen ?? 'free'}Note`, { date: formatDay(day, translator.language) });
    // The daily button stands for today's puzzle, and leads there from another day's.
    const choice = (kind: Kind) => html`<button
      type="button"
      class=${gradeOf(kind) ? 'grade' : ''}
      aria-pressed=${kind === chosen && (kind !== 'daily' || day === today())}
      @click=${() => controller.choose(request(kind))}
    >
      ${say(kind, { total: records.found.total ?? 0 })}
    </button>`;
    const size = { text: wanted?.n ?? String(game.problem.n), hint: note, error };
    const graded = gradeOf(this.#puzzle);
    return html`<section class="chooser" part="puzzles">
      <div class="kinds" role="group" aria-label=${say('games')}>${ORDER.map(choice)}</div>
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
      ${chosen === 'all' && records.found.known ? gallery(records.found, translator) : nothing}
    </section>`;
  }

  /** The game asked for shows as chosen at once, before the solver has made it. */
  get #puzzle(): string {
    return this.#controller.wanted?.puzzle ?? this.#controller.game.puzzle;
  }

  /** The size on its way or, if that was refused, the one on show. */
  get #size(): number {
    const { wanted, opening, game } = this.#controller;
    return (opening.busy && Number(wanted?.n)) || game.problem.n;
  }

  #resize(text: string): void {
    const { game, wanted, waiting } = this.#controller;
    // The size on show stays with the board on show, which may have queens given.
    if (!waiting && text.trim() === String(game.problem.n) && this.#puzzle === game.puzzle) {
      if (wanted) this.#controller.withdraw();
    } else this.#controller.choose(request(this.#puzzle, text));
  }

  readonly #another = (): void =>
    this.#controller.choose(request(this.#puzzle, String(this.#size)), true);
}

function gallery({ boards, total = 0, latest }: FoundSolutions, translator: Translator) {
  const say = translator.speaker(playMessages);
  const slot = (index: number) => {
    const columns = boards[index];
    return html`<li aria-current=${index === latest?.index} aria-hidden=${!columns}>
      <div class="miniature">${board(columns && placementView(CLASSIC_SIZE, columns), translator)}</div>
      ${translator.integer(BigInt(index + 1))}
    </li>`;
  };
  return html`<p class="title">${say('found', { found: boards.length, total })}</p>
    <ol class="found-boards">${Array.from({ length: total }, (_, index) => slot(index))}</ol>`;
}
