import { html } from 'lit';
import { failureOf } from '../i18n/failures.ts';
import type { Translator } from '../i18n/translator.ts';
import { partMessages } from './messages.ts';
import { retryNotice } from './notices.ts';

/**
 * Like `retryNotice`, but offers Retry for a script too. Recent browsers fetch it again; older ones
 * remember its failure, and for those the message advises a reload.
 */
export function failureNotice(error: unknown, translator: Translator, retry: () => void) {
  if (failureOf(error) !== 'script') return retryNotice(error, translator, retry);
  const press = (event: Event) => {
    // The button is about to go, and the keyboard's focus must not go with it.
    (event.target as Element).closest<HTMLElement>('[tabindex]')?.focus();
    retry();
  };
  return html`<p class="retry">
    <span class="error" role="alert">${translator.explain(error)}</span>
    <button type="button" @click=${press}>${translator.speaker(partMessages)('retry')}</button>
  </p>`;
}
