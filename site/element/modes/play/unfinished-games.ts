// The ways back to a game that was left.
import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.ts';
import type { GameController } from './controller.ts';
import { allQueens, puzzleId } from './game.ts';
import { playMessages } from './messages.ts';
import type { Progress } from './saving/saved-games.ts';
import { titleOf } from './titles.ts';

/** The one game that the player may have expected in place of that on the board. */
export function offeredGame(controller: GameController, translator: Translator) {
  const say = translator.speaker(playMessages);
  const { offer, game, waiting } = controller;
  if (!offer) return nothing;
  const samePuzzle = !waiting && puzzleId(offer.game) === puzzleId(game);
  const name = samePuzzle
    ? say('backToOwn')
    : say('continue', { title: titleOf(offer.game, translator) });
  return html`<section class="offer" part="edit">
    ${samePuzzle ? html`<p class="quiet">${say('ownIsKept')}</p>` : nothing}
    ${gameButton(name, offer, controller, translator)}
  </section>`;
}

export function unfinishedGames(controller: GameController, translator: Translator) {
  const say = translator.speaker(playMessages);
  const { others } = controller;
  if (others.length === 0) return nothing;
  const item = (other: Progress) =>
    html`<li>${gameButton(titleOf(other.game, translator), other, controller, translator)}</li>`;
  return html`<details class="unfinished" part="puzzles">
    <summary>${say('unfinished', { games: others.length })}</summary>
    <ul>${others.map(item)}</ul>
  </details>`;
}

function gameButton(
  name: string,
  progress: Progress,
  controller: GameController,
  translator: Translator,
) {
  const say = translator.speaker(playMessages);
  const { game } = progress;
  const press = (event: Event) => {
    // The button is about to go, and the keyboard's focus must not go with it.
    (event.target as Element).closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    controller.resume(progress);
  };
  return html`<button type="button" class="saved-game" @click=${press}>
    <span>${name}</span>
    <span class="quiet">${say('standing', { queens: allQueens(game).length, n: game.problem.n })}</span>
  </button>`;
}
