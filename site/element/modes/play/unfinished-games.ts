// The ways back to a game that was left, and on to today's.
import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.ts';
import type { GameController } from './controller.ts';
import { formatDay, isDay, today } from './dates.ts';
import { keepingFocus } from './focus.ts';
import { allQueens, puzzleId } from './game.ts';
import { playMessages } from './messages.ts';
import { request } from './opening.ts';
import type { Progress } from './saving/saved-games.ts';
import { titleOf } from './titles.ts';

export function offeredToday(controller: GameController, translator: Translator) {
  const say = translator.speaker(playMessages);
  const { game, readonly } = controller;
  if (readonly || !isDay(game.puzzle) || game.puzzle >= today()) return nothing;
  const press = keepingFocus(() => controller.choose(request('daily')));
  return html`<section class="offer" part="puzzles">
    <button type="button" class="saved-game" @click=${press}>
      <span>${say('offerToday')}</span>
      <span class="quiet">${formatDay(today(), translator.language, { month: 'short', day: 'numeric' })}</span>
    </button>
  </section>`;
}

/** The one game that the player may have expected in place of that on the board. */
export function offeredGame(controller: GameController, translator: Translator) {
  const say = translator.speaker(playMessages);
  const { offer, game, waiting } = controller;
  if (!offer) return nothing;
  const samePuzzle = !waiting && puzzleId(offer.game) === puzzleId(game);
  const own = offer.attempt.origin !== 'link';
  const name = samePuzzle
    ? say(own ? 'backToOwn' : 'backToLinked')
    : say('continue', { title: nameOf(offer, controller, translator) });
  return html`<section class="offer" part="edit">
    ${samePuzzle && own ? html`<p class="quiet">${say('ownIsKept')}</p>` : nothing}
    ${gameButton(name, offer, controller, translator)}
  </section>`;
}

export function unfinishedGames(controller: GameController, translator: Translator) {
  const say = translator.speaker(playMessages);
  const { others } = controller;
  if (others.length === 0) return nothing;
  const item = (other: Progress) =>
    html`<li>${gameButton(nameOf(other, controller, translator), other, controller, translator)}</li>`;
  return html`<details class="unfinished" part="puzzles">
    <summary>${say('unfinished', { games: others.length })}</summary>
    <ul>${others.map(item)}</ul>
  </details>`;
}

function nameOf({ game, attempt }: Progress, { records }: GameController, translator: Translator) {
  const title = titleOf(game, records, translator);
  if (attempt.origin !== 'link') return title;
  return translator.speaker(playMessages)('linkedTitle', { title });
}

function gameButton(
  name: string,
  progress: Progress,
  controller: GameController,
  translator: Translator,
) {
  const say = translator.speaker(playMessages);
  const { game } = progress;
  const press = keepingFocus(() => controller.resume(progress));
  return html`<button type="button" class="saved-game" @click=${press}>
    <span>${name}</span>
    <span class="quiet">${say('standing', { queens: allQueens(game).length, n: game.problem.n })}</span>
  </button>`;
}
