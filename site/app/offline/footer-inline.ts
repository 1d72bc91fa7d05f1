/** Replaces footer.ts in the single file, which has no service worker and no files beside it. */
import notices from 'build:notices';
import { html } from 'lit';
import type { Translator } from '../../element/i18n/translator.ts';
import { offlineMessages } from './messages.ts';

export function offlineFooter(translator: Translator): unknown {
  const say = translator.speaker(offlineMessages);
  return html`<div class="offline">
    <p>${say('singleFile')}</p>
    <details><summary>${say('notices')}</summary><pre lang="en">${notices}</pre></details>
  </div>`;
}
