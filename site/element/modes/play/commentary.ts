// What the page says of a game: its state, the solver's advice, and anything that went wrong.
import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.ts';
import { allQueens, KINDS } from './game.ts';
import { playMessages } from './messages.ts';
import { WrongValue } from './opening.ts';
import type { Table } from './table.ts';

export function standing({ game, referee }: Table, translator: Translator) {
  const say = translator.speaker(playMessages);
  if (!game) return say('loading');
  if (referee.solved)
    return html`<span class="won"><span aria-hidden="true">✓</span> ${say('solved')}</span>`;
  const pairs = referee.conflicts.length;
  return html`${say('standing', { queens: allQueens(game).length, n: game.problem.n })}
    ${pairs > 0 ? html`<span class="error">${say('conflicts', { pairs })}</span>` : nothing}`;
}

export function commentary(table: Table, translator: Translator) {
  const say = translator.speaker(playMessages);
  const { game, referee, collection, hinted } = table;
  const { advice, advising, judging } = referee;
  const failed = [advising, judging, collection.sorting].find(({ state }) => state === 'failed');
  if (failed) return html`<p class="error">${translator.explain(failed.error)}</p>`;
  if (advising.busy) return html`<p class="quiet">${say('thinking')}</p>`;
  if (advice?.kind === 'hint') {
    const { hint, step } = advice;
    const reason = hint.reasons[step];
    const steps = hint.reasons.length;
    return html`<p class="reason">${reason && translator.tell(reason.message)}</p>
      ${steps > 1 ? html`<p class="quiet">${say('reasonOf', { step: step + 1, steps })}</p>` : nothing}`;
  }
  if (advice) return html`<p>${say(advice.kind)}</p>`;
  if (!game) return nothing;
  if (referee.solved) return html`<p>${praise(table, translator)}</p>`;
  if (hinted) {
    const [row, column] = hinted.square;
    return html`<p>${say(hinted.remove ? 'hintRemoved' : 'hintPlaced', { row, column })}</p>`;
  }
  if (referee.conflicts.length > 0) return html`<p class="quiet">${say('howConflicts')}</p>`;
  const { queens, blocked } = game.problem;
  return html`<p class="quiet">
    ${say('howTo')} ${queens.length > 0 ? say('howGivens') : nothing}
    ${blocked.length > 0 ? say('howBlocked') : nothing}
  </p>`;
}

function praise({ game, collection }: Table, translator: Translator): string {
  const say = translator.speaker(playMessages);
  const { latest, found, total } = collection;
  if (game?.puzzle !== 'all') return say('praise');
  if (!latest) return '';
  if (found.length === total) return say('foundEvery', { total });
  return say(latest.isNew ? 'foundNew' : 'foundAgain', { number: latest.index + 1 });
}

/** A link or a stored value that could not be used. */
export function warnings({ refusal, saves, collection }: Table, translator: Translator) {
  const say = translator.speaker(playMessages);
  const reason =
    refusal instanceof WrongValue
      ? say(refusal.reason, { value: refusal.value, kinds: KINDS.join(', ') })
      : refusal && translator.explain(refusal);
  const texts = [
    reason && say('refused', { reason: String(reason) }),
    (saves.damaged || collection.damaged) && say('damaged'),
  ];
  return texts.map((text) =>
    text ? html`<section class="error" role="alert">${text}</section>` : nothing,
  );
}
