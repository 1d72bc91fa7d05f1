// What the page says of a game: its state, the solver's advice, and anything that went wrong.
import { html, nothing } from 'lit';
import { canRetry } from '../../i18n/failures.ts';
import type { Translator } from '../../i18n/translator.ts';
import { retryNotice } from '../../parts/notices.ts';
import type { ShownHint } from './advice.ts';
import type { GameController } from './controller.ts';
import { allQueens, KINDS } from './game.ts';
import { playMessages } from './messages.ts';
import { WrongValue } from './opening.ts';

export function standing(
  { game, analysis, waiting, opening }: GameController,
  translator: Translator,
) {
  const say = translator.speaker(playMessages);
  if (waiting && opening.state === 'failed') return say('notLoaded');
  if (waiting || opening.state === 'slow') return say('loading');
  if (analysis.solved) {
    return html`<span class="won"><span aria-hidden="true">✓</span> ${say('solved')}</span>`;
  }
  const pairs = analysis.conflicts.length;
  return html`${say('standing', { queens: allQueens(game).length, n: game.problem.n })}
    ${pairs > 0 ? html`<span class="error">${say('conflicts', { pairs })}</span>` : nothing}`;
}

export function commentary(controller: GameController, translator: Translator) {
  const say = translator.speaker(playMessages);
  const { game, analysis, adviser, readonly } = controller;
  const { advice, followed } = adviser;
  if (adviser.request.busy || controller.question) {
    return html`<p class="quiet">${say('thinking')}</p>`;
  }
  if (advice?.kind === 'hint') return reason(advice, game.problem.n, translator);
  if (advice) return html`<p>${say(advice.kind)}</p>`;
  if (analysis.solved) return html`<p>${praise(controller, translator)}</p>`;
  if (followed) {
    const [square, ...more] = followed.squares;
    if (!square || more.length > 0)
      return html`<p>${say('hintRemovedSome', { queens: more.length + 1 })}</p>`;
    const place = translator.numbering(game.problem.n).square(square);
    return html`<p>${say(followed.remove ? 'hintRemoved' : 'hintPlaced', place)}</p>`;
  }
  if (analysis.conflicts.length > 0) {
    const how = readonly ? '' : ` ${say('howToPart')}`;
    return html`<p class="quiet">${say('howConflicts') + how}</p>`;
  }
  const { queens, blocked } = game.problem;
  const how = [
    !readonly && say('howTo'),
    queens.length > 0 && say('howGivens'),
    blocked.length > 0 && say('howBlocked'),
  ];
  // As one text, since the spaces between several would shift when the puzzle arrives.
  return html`<p class="quiet">${how.filter(Boolean).join(' ')}</p>`;
}

function reason({ steps, at }: ShownHint, size: number, translator: Translator) {
  const say = translator.speaker(playMessages);
  const message = steps[at]?.message ?? 'hintSummary';
  const text = typeof message === 'string' ? say(message) : translator.tell(message, size);
  const place = say('reasonOf', { step: at + 1, steps: steps.length });
  return html`<p class="reason">${text}</p>
    ${steps.length > 1 ? html`<p class="quiet">${place}</p>` : nothing}`;
}

function praise({ game, records }: GameController, translator: Translator): string {
  const say = translator.speaker(playMessages);
  const { latest, boards, total } = records.found;
  if (game.puzzle !== 'all' || !latest) return say('praise');
  if (boards.length === total) return say('foundEvery', { total });
  return say(latest.isNew ? 'foundNew' : 'foundAgain', { number: latest.index + 1 });
}

/** A call that failed, or a link or a stored value that could not be used. */
export function warnings(controller: GameController, translator: Translator) {
  const say = translator.speaker(playMessages);
  const { refusal, records, opening } = controller;
  const reason =
    refusal instanceof WrongValue
      ? say(refusal.reason, { value: refusal.value, kinds: KINDS.join(', ') })
      : refusal && translator.explain(refusal);
  const texts = [
    reason && say('refused', { reason: String(reason) }),
    records.damaged && say('damaged'),
  ];
  // The chooser shows why a game was refused, beside the field that asked for it.
  const unopened = opening.state === 'failed' && (controller.waiting || canRetry(opening.error));
  const failed = unopened ? opening : controller.failure;
  return html`${texts.map((text) =>
    text ? html`<section class="error" role="alert">${text}</section>` : nothing,
  )}${
    failed
      ? html`<section class="error">${retryNotice(failed.error, translator, () => controller.retry())}</section>`
      : nothing
  }`;
}
