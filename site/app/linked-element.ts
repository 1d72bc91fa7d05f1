/** An <n-queens> whose state is the address, so that reload, Back and shared links all work. */
import { html, nothing } from 'lit';
import type { Translator } from '../element/i18n/translator.ts';
import type { Change, ModeName } from '../element/mode.ts';
import { attributesOf, type Link, readLink, writeLink } from './link.ts';
import { appMessages } from './messages.ts';

/** Browsers throttle a page that writes to its history more often. */
const TRANSIENT_MS = 350;

type Defaults = Readonly<Record<string, string>>;

export function linkedElement(mode: ModeName, translator: Translator, defaults: Defaults = {}) {
  const { attributes, damage } = readLink(location.hash, attributesOf(mode));
  // The same element serves every address of its page, so that Back loses no work.
  const element =
    document.querySelector(`main > n-queens[mode="${mode}"]`) ?? create(mode, defaults);
  element.setAttribute('lang', translator.language);
  for (const name of attributesOf(mode)) {
    const value = attributes.get(name) ?? defaults[name] ?? null;
    if (value === null) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
  return html`${damageNotice(damage, translator)}${element}`;
}

function create(mode: ModeName, defaults: Defaults): Element {
  const element = document.createElement('n-queens');
  element.setAttribute('mode', mode);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const forget = () => {
    clearTimeout(timer);
    timer = undefined;
  };

  const address = () => {
    const attributes = new Map<string, string>();
    for (const name of attributesOf(mode)) {
      const value = element.getAttribute(name);
      if (value !== null && value !== defaults[name]) attributes.set(name, value);
    }
    return writeLink(mode, attributes);
  };
  const replace = () => history.replaceState(null, '', address());

  element.addEventListener('change', (event) => {
    const { transient } = (event as CustomEvent<Change>).detail;
    if (!transient) {
      forget();
      if (address() !== location.hash) history.pushState(null, '', address());
    } else if (timer === undefined) {
      replace();
      const written = location.hash;
      timer = setTimeout(() => {
        forget();
        // The visitor may have gone elsewhere meanwhile.
        if (location.hash === written) replace();
      }, TRANSIENT_MS);
    }
  });
  return element;
}

export function damageNotice(damage: Link['damage'], translator: Translator) {
  if (!damage) return nothing;
  const say = translator.speaker(appMessages);
  const text = say('version' in damage ? 'linkVersion' : 'linkNames', damage);
  return html`<p class="warning" role="alert">${text}</p>`;
}
