/** What the element draws itself, around its mode and in its place. */
import { html, nothing } from 'lit';
import type { Say } from './i18n/translator.ts';

export function faultNotice(text: string) {
  return html`<p class="error" role="alert" part="error">${text}</p>`;
}

/** What holds a mode's place until it has started. */
export function emptyStage(failure: string | undefined, buttons: unknown) {
  const notice = failure ? html`<div>${faultNotice(failure)}${buttons}</div>` : nothing;
  return html`<div class="stage"><slot name="poster"></slot><div class="notice">${notice}</div></div>`;
}

/** Older browsers remember a script that failed until the page is loaded again. */
export function retryButtons(retry: () => void, retried: boolean, say: Say<'retry' | 'reload'>) {
  const button = (name: 'retry' | 'reload', press: () => void) =>
    html`<button class="recover" type="button" @click=${press}>${say(name)}</button>`;
  return html`${button('retry', retry)} ${retried ? button('reload', () => location.reload()) : nothing}`;
}
