/** The hosted site's part of the footer: the single file, and news from the service worker. */
import { html, isServer, nothing, render } from 'lit';
import type { Say, Translator } from '../../element/i18n/translator.ts';
import { download } from '../../element/parts/download.ts';
import { SITE_ROOT } from '../addresses/form.ts';
import { firstBoard } from './first-board.ts';
import { offlineMessages } from './messages.ts';
import { SINGLE_FILE } from './protocol.ts';
import { keepOffline } from './registration.ts';

const FILE_URL = SITE_ROOT + SINGLE_FILE;

// It draws itself, so that news never redraws the page that the visitor is working in.
let element: HTMLElement | undefined;
let say: Say<keyof typeof offlineMessages.en>;
let kept = false;
let reload: (() => void) | undefined;
let postponed = false;

/** The first call also starts keeping the site for offline use. */
export function offlineFooter(translator: Translator): unknown {
  say = translator.speaker(offlineMessages);
  if (isServer) return html`<div class="offline">${content()}</div>`;
  element ??= start();
  draw();
  return element;
}

function start(): HTMLElement {
  keepOffline(firstBoard(), {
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
  return Object.assign(document.createElement('div'), { className: 'offline' });
}

/** Chromium takes a link's download past the service worker, and so would need the server. */
async function downloadKept(event: Event): Promise<void> {
  if (!kept) return;
  event.preventDefault();
  const response = await fetch(FILE_URL).catch(() => undefined);
  if (response?.ok) download(await response.blob(), SINGLE_FILE);
  // The cache is gone as well, and the browser can best say what is wrong.
  else location.assign(FILE_URL);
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

function content() {
  return html`${kept ? html`<p>${say('kept')}</p>` : nothing}
    <a href=${FILE_URL} download @click=${downloadKept}>${say('download')}</a>
    <div aria-live="polite">${offer()}</div>`;
}

function draw(): void {
  if (element) render(content(), element);
}
