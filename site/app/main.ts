import { html, nothing, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../element/index.ts';
import tokens from '../element/tokens.css';
import { warmUp } from '../lib/pool/pool.ts';
import { LanguageChoice } from './language.ts';
import { appMessages } from './messages.ts';
import { footer } from './offline/footer.ts';
import { HOME, isWithin, PAGES, viewAt } from './pages.ts';
import { currentPath, route } from './router.ts';

// The wasm passes through this thread, which the first drawing keeps busy. Given a head start,
// it boots in its worker meanwhile.
const HEAD_START_MS = 100;
await Promise.race([warmUp(), new Promise((resolve) => setTimeout(resolve, HEAD_START_MS))]);

const tokenSheet = new CSSStyleSheet();
tokenSheet.replaceSync(tokens);
document.adoptedStyleSheets = [tokenSheet];

const language = new LanguageChoice(() => show(currentPath(), false));

function header(current: string) {
  const say = language.translator.speaker(appMessages);
  const links = [...PAGES].map(([path, { name }]) =>
    name
      ? html`<a href="#/${path}" aria-current=${isWithin(current, path) ? 'page' : nothing}>${say(name)}</a>`
      : nothing,
  );
  return html`<header>
    <a class="brand" href="#/${HOME}">${say('site')}</a>
    <nav aria-label=${say('pages')}>${links}</nav>
    ${language.picker()}
  </header>`;
}

let shown = 0;

async function show(path: string, navigated: boolean): Promise<void> {
  const { translator } = language;
  const turn = ++shown;
  const { title, content, bare } = await viewAt(path, translator);
  if (turn !== shown) return;
  document.title = translator.speaker(appMessages)('title', { page: title });
  // Keyed, so that leaving a page removes its elements, which stops their work.
  const page = keyed(path, content);
  render(
    html`${bare ? nothing : header(path)}<main class=${bare ? 'bare' : nothing}>${language.warning()}${page}</main>${bare ? nothing : footer(translator)}`,
    document.body,
  );
  if (!navigated) return;
  // Nothing else tells a screen reader that the page has changed.
  document.querySelector('h1')?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

route(show);
