/** An <n-queens> whose state is the address, so that reload, Back and shared links all work. */
import { html, nothing } from 'lit';
import type { Translator } from '../element/i18n/translator.ts';
import type { Change } from '../element/mode.ts';
import type { ModeName } from '../element/modes/index.ts';
import { attributesOf, type Link, readLink, writeLink } from './link.ts';
import { appMessages } from './messages.ts';

/** Browsers refuse a page that writes to its history too often, so after a burst the writes slow down. */
const BURST = 30;
const BURST_MS = 10_000;
const THROTTLED_MS = 350;

type Defaults = Readonly<Record<string, string>>;

/** The elements made here. One on another page, such as #/frame, does not write to the address. */
const linked = new WeakSet<Element>();

/** It holds a marked class, which no address can, so it serves every visit to its page. */
let checkElement: Element | undefined;

export function linkedElement(mode: ModeName, translator: Translator, defaults: Defaults = {}) {
  const { attributes, damage } = readLink(location.hash, attributesOf(mode));
  // The same element serves every address of its page, so that Back loses no work.
  const shown =
    mode === 'check' ? checkElement : document.querySelector(`main > n-queens[mode="${mode}"]`);
  const element = shown && linked.has(shown) ? shown : create(mode, defaults);
  if (mode === 'check') checkElement = element;
  element.setAttribute('lang', translator.language);
  element.setAttribute('coordinates', translator.coordinates);
  for (const name of attributesOf(mode)) {
    const value = attributes.get(name) ?? defaults[name] ?? null;
    if (value === null) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
  return html`${damageNotice(damage, translator)}${element}`;
}

function create(mode: ModeName, defaults: Defaults): Element {
  const element = document.createElement('n-queens');
  linked.add(element);
  element.setAttribute('mode', mode);
  element.setAttribute('loading', 'eager');
  element.dropZone = document;
  element.linkTo = (attributes) => {
    const given = Object.entries(attributes).filter((pair): pair is [string, string] => !!pair[1]);
    return new URL(writeLink(mode, new Map(given)), location.href).href;
  };
  let waiting = false;
  let recent: number[] = [];

  const address = () => {
    const attributes = new Map<string, string>();
    for (const name of attributesOf(mode)) {
      const value = element.getAttribute(name);
      if (value !== null && value !== defaults[name]) attributes.set(name, value);
    }
    return writeLink(mode, attributes);
  };
  const replace = () => {
    recent.push(performance.now());
    history.replaceState(null, '', address());
  };

  element.addEventListener('change', (event) => {
    const { transient } = (event as CustomEvent<Change>).detail;
    recent = recent.filter((time) => time > performance.now() - BURST_MS);
    if (!transient) {
      if (address() !== location.hash) history.pushState(null, '', address());
    } else if (recent.length < BURST) replace();
    else if (!waiting) {
      waiting = true;
      setTimeout(() => {
        waiting = false;
        // The visitor may have gone to another page meanwhile.
        if (element.isConnected) replace();
      }, THROTTLED_MS);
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
