import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Translator } from '../element/i18n/translator.ts';
import '../element/index.ts';
import tokens from '../element/tokens.css';
import { warmUp } from '../lib/pool.ts';
import { appMessages } from './messages.ts';
import { HOME, NOT_FOUND, PAGES } from './pages.ts';
import { route } from './router.ts';

// The wasm passes through this thread, which the first drawing keeps busy. Given a head start,
// it boots in its worker meanwhile.
const HEAD_START_MS = 100;
await Promise.race([warmUp(), new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);

const tokenSheet = new CSSStyleSheet();
tokenSheet.replaceSync(tokens);
document.adoptedStyleSheets = [tokenSheet];

const translator = new Translator(navigator.language);
const say = translator.speaker(appMessages);
document.documentElement.lang = translator.language;

function header(current: string) {
  const links = [...PAGES].map(
    ([path, { name }]) =>
      html`<a href="#/${path}" aria-current=${path === current ? 'page' : nothing}>${say(name)}</a>`,
  );
  return html`<header>
    <a class="brand" href="#/${HOME}">${say('site')}</a>
    <nav aria-label=${say('pages')}>${links}</nav>
  </header>`;
}

route((path, navigated) => {
  const page = PAGES.get(path) ?? NOT_FOUND;
  document.title = say('title', { page: say(page.name) });
  // Keyed, so that leaving a page removes its elements, which stops their work.
  render(html`${header(path)}<main>${keyed(path, page.render(say))}</main>`, document.body);
  // Nothing else tells a screen reader that the page has changed.
  if (navigated) document.querySelector('h1')?.focus();
});
