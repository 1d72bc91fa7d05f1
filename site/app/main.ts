/** Takes over from the built page, and draws each later one. */
import { render } from 'lit';
import '../element/index.ts';
import { currentAddress, hrefOf, linkIn } from './address.ts';
import { layout, windowTitle } from './layout.ts';
import { dropBase } from './linked-element.ts';
import { isPage, loadPage } from './pages.ts';
import { route } from './router.ts';
import { type SettingActions, Settings } from './settings.ts';

const settings = new Settings(currentAddress().language);

const actions: SettingActions = {
  language(chosen) {
    settings.chooseLanguage(chosen);
    draw();
  },
  coordinates(chosen) {
    settings.chooseCoordinates(chosen);
    dropBase();
    draw();
  },
};

// The address is about to change, and these are relative to the one that was loaded.
for (const link of document.querySelectorAll<HTMLLinkElement>(
  'link[rel$="icon"], link[rel="manifest"]',
)) {
  link.setAttribute('href', link.href);
}

let latest = 0;
let built = true;

async function draw(arrived?: () => void): Promise<void> {
  const turn = ++latest;
  const page = await loadPage(currentAddress().page);
  if (turn !== latest) return;

  const { translator } = settings;
  const address = currentAddress();
  linkIn(translator.language);
  // A released link, or one in another language, becomes the address of what is shown.
  if (isPage(address.page)) history.replaceState(history.state, '', hrefOf(address));
  const view = page(translator, address.anchor);

  // In one step with the drawing, so that the reader keeps their place.
  if (built) document.body.replaceChildren();
  built = false;
  const warnings = settings.warnings();
  render(layout(address.page, view, { translator, actions, warnings }), document.body);
  document.title = windowTitle(view, translator);
  document.documentElement.lang = translator.language;
  document.documentElement.classList.remove('elsewhere', 'with-state');
  document.documentElement.classList.add('scripted');
  arrived?.();
  view.shown?.();
}

route(draw);
