/** The hosted site's footer: the single file, and news from the service worker. */
import { html, nothing, render } from 'lit';
import type { Say, Translator } from '../../element/i18n/translator.ts';
import { download } from '../../element/parts/download.ts';
import { firstBoard } from './first-board.ts';
import { offlineMessages } from './messages.ts';
import { SINGLE_FILE } from './protocol.ts';
import { keepOffline } from './registration.ts';

// It draws itself, so that news never redraws the page that the visitor is working in.
const element = document.createElement('footer');
let say: Say<keyof typeof offlineMessages.en>;
let started = false;
let kept = false;
let reload: (() => void) | undefined;
let postponed = false;

/** The first call also starts keeping the site for offline use. */
export function footer(translator: Translator): unknown {
  say = translator.speaker(offlineMessages);
  if (!started) start();
  draw();
  return element;
}

function start(): void {
  started = true;
  // The page grows until then, and would push the footer about.
  element.hidden = true;
  const painted = firstBoard().then(() => {
    element.hidden = false;
  });
  keepOffline(painted, {
    onKept() {
      kept = true;
      draw();
    },
    onRelease(switchRelease) {
      reload = switchRelease;
      draw();
    },
  }).catch(() => {
    // The site still works online, and the footer promises nothing more.
  });
}

/** Chromium takes a link's download past the service worker, and so would need the server. */
async function downloadKept(event: Event): Promise<void> {
  if (!kept) return;
  event.preventDefault();
  const response = await fetch(SINGLE_FILE).catch(() => undefined);
  if (response?.ok) download(await response.blob(), SINGLE_FILE);
  // The cache is gone as well, and the browser can best say what is wrong.
  else location.assign(SINGLE_FILE);
}

function postpone(): void {
  postponed = true;
  draw();
}

function offer() {
  if (!reload || postponed) return nothing;
  return html`<div class="release">
    <p>${say('release')}</p>
    <button type="button" @click=${reload}>${say('reload')}</button>
    <button type="button" @click=${postpone}>${say('later')}</button>
  </div>`;
}

function draw(): void {
  render(
    html`<a href=${SINGLE_FILE} download @click=${downloadKept}>${say('download')}</a>
      ${kept ? html`<p>${say('kept')}</p>` : nothing}
      <div aria-live="polite">${offer()}</div>`,
    element,
  );
}
