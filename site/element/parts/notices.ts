// What a mode says on top of its board.
import { html, nothing } from 'lit';
import { canRetry } from '../i18n/failures.ts';
import type { Translator } from '../i18n/translator.ts';
import { partMessages } from './messages.ts';

/** The place for one notice. It is always there, so that screen readers hear what enters it. */
export function noticeArea(notice: unknown) {
  return html`<div class="notice" role="status">${notice}</div>`;
}

export function searchingNotice(size: number, translator: Translator, stop?: () => void) {
  const say = translator.speaker(partMessages);
  // While the solver is still loading, it has not yet refused a size that makes no sense.
  const text = Number.isInteger(size) ? say('searching', { size }) : say('working');
  const press = (event: Event) => {
    // The button is about to go, and the keyboard's focus must not go with it.
    (event.target as Element).closest<HTMLElement>('.stage')?.focus();
    stop?.();
  };
  return html`<div class="searching">
    <p>${text}</p>
    <div class="sweep"></div>
    ${stop ? html`<button type="button" @click=${press}>${say('stopSearching')}</button>` : nothing}
  </div>`;
}

export function impossibleNotice(size: number, translator: Translator) {
  return html`<p>${translator.speaker(partMessages)('impossible', { size })}</p>`;
}

/** Given the `size` of the board, it names squares as that board does. */
export function errorNotice(error: unknown, translator: Translator, size?: number) {
  return html`<p class="error" role="alert">${translator.explain(error, size)}</p>`;
}

/** Why a call failed, with a Retry button if trying again can help, as after a failed download. */
export function retryNotice(
  error: unknown,
  translator: Translator,
  retry: () => void,
  size?: number,
) {
  if (!canRetry(error)) return errorNotice(error, translator, size);
  const press = (event: Event) => {
    // The button is about to go, and the keyboard's focus must not go with it.
    (event.target as Element).parentElement?.closest<HTMLElement>('[tabindex]')?.focus();
    retry();
  };
  return html`<p class="retry">
    <span class="error" role="alert">${translator.explain(error)}</span>
    <button type="button" @click=${press}>${translator.speaker(partMessages)('retry')}</button>
  </p>`;
}
