/** An <n-queens> whose state is the address, so that reload, Back and shared links all work. */
import { html, isServer, nothing } from 'lit';
import type { Translator } from '../element/i18n/translator.ts';
import type { Attributes, Change } from '../element/mode.ts';
import type { ModeName } from '../element/modes/index.ts';
import type { NQueensElement } from '../element/n-queens.ts';
import { currentAddress, hrefTo, linkedAttributes, recordAddress } from './address.ts';
import facts from './facts.ts';
import { attributesOf, type Link } from './link.ts';
import { appMessages } from './messages.ts';

/** Browsers refuse a page that writes to its history too often, so after a burst the writes slow down. */
const BURST = 30;
const BURST_MS = 10_000;
const THROTTLED_MS = 350;

type PageMode = Exclude<ModeName, 'board' | 'figure'>;
type Defaults = Readonly<Record<string, string>>;

/** The elements made here. One on another page, such as the frame, does not write to the address. */
const linked = new WeakSet<Element>();

/** It holds a marked class, which no address can, so it serves every visit to its page. */
let checkElement: Element | undefined;

export function linkedElement(
  mode: PageMode,
  translator: Translator,
  defaults: Defaults = {},
  { attributes, damage }: Link = linkedAttributes(attributesOf(mode)),
) {
  if (isServer) return html`<n-queens mode=${mode}>${needsScripts(translator)}</n-queens>`;
  // The same element serves every address of its page, so that Back loses no work.
  const shown =
    (mode === 'check' && checkElement) || document.querySelector(`main n-queens[mode="${mode}"]`);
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

/** A link to Learn may fix its numbering with `base`, until the visitor chooses coordinates. */
export function dropBase(): void {
  if (currentAddress().page !== 'learn') return;
  const { attributes } = linkedAttributes(attributesOf('learn'));
  recordAddress('learn', new Map([...attributes].filter(([name]) => name !== 'base')), 'replace');
}

/** What a built page has in place of a widget, until its scripts have run. */
export function needsScripts(translator: Translator) {
  const say = translator.speaker(appMessages);
  return html`<p class="without-scripts remark">${say('needsScripts')}</p>
    <p class="awaiting-scripts">${say('loading')}</p>`;
}

function create(mode: PageMode, defaults: Defaults): NQueensElement {
  const element = document.createElement('n-queens');
  linked.add(element);
  element.setAttribute('mode', mode);
  element.setAttribute('loading', 'eager');
  element.dropZone = document;
  element.firstSolution = facts.firstSolution;
  element.linkTo = (attributes) => new URL(hrefTo(mode, present(attributes)), location.href).href;
  const poster = document.querySelector(
    `:root:not(.with-state, .elsewhere) [mode="${mode}"] [slot="poster"]`,
  );
  if (poster) element.append(poster);
  mirrorToAddress(element, mode, defaults);
  return element;
}

function present(attributes: Attributes): Map<string, string> {
  return new Map(
    Object.entries(attributes).filter(
      (pair): pair is [string, string] => typeof pair[1] === 'string',
    ),
  );
}

function mirrorToAddress(element: Element, mode: PageMode, defaults: Defaults): void {
  let waiting = false;
  let recent: number[] = [];

  const record = (how: 'push' | 'replace') => {
    // The visitor may have gone to another page meanwhile.
    if (!element.isConnected) return;
    const attributes = new Map<string, string>();
    for (const name of attributesOf(mode)) {
      const value = element.getAttribute(name);
      if (value !== null && value !== defaults[name]) attributes.set(name, value);
    }
    if (how === 'replace') recent.push(performance.now());
    recordAddress(mode, attributes, how);
  };

  element.addEventListener('change', (event) => {
    const { transient } = (event as CustomEvent<Change>).detail;
    recent = recent.filter((time) => time > performance.now() - BURST_MS);
    if (!transient) record('push');
    else if (recent.length < BURST) record('replace');
    else if (!waiting) {
      waiting = true;
      setTimeout(() => {
        waiting = false;
        record('replace');
      }, THROTTLED_MS);
    }
  });
}

export function damageNotice(damage: Link['damage'], translator: Translator) {
  if (!damage) return nothing;
  const say = translator.speaker(appMessages);
  const text = say('version' in damage ? 'linkVersion' : 'linkNames', damage);
  return html`<p class="warning" role="alert">${text}</p>`;
}
