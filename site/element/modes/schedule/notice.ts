import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.ts';
import type { Notice } from './edits.ts';
import { scheduleMessages } from './messages.ts';

export interface NoticeActions {
  accept(notice: Notice): void;
  dismiss(): void;
}

/** What the last edit did, or why it did nothing. Its place is always there, for screen readers. */
export function editNotice(
  notice: Notice | undefined,
  actions: NoticeActions,
  translator: Translator,
) {
  const say = translator.speaker(scheduleMessages);
  const press = (act: () => void) => (event: MouseEvent) => {
    // It may have appeared under the pointer, between the two halves of a double click.
    if (event.detail > 1) return;
    // The button is about to go, and the keyboard's focus must not go with it.
    const page = (event.currentTarget as Element).closest('.schedule');
    page?.querySelector<HTMLElement>('.timeline')?.focus({ preventScroll: true });
    act();
  };
  const content = (shown: Notice) => html`<div class="row">
    <p>${shown.text(translator)}</p>
    <button type="button" class="primary" @click=${press(() => actions.accept(shown))}>${say(shown.offer)}</button>
    <button type="button" @click=${press(actions.dismiss)}>${say('dismiss')}</button>
  </div>`;
  return html`<div class="edit-notice" part="edit" role="status">${notice ? content(notice) : nothing}</div>`;
}
