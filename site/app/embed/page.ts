/** The Embed page: a form, the element that it describes, and the snippets that put it on a page. */
import { html, isServer } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Say, Translator } from '../../element/i18n/translator.ts';
import { copyText } from '../../element/parts/clipboard.ts';
import { about } from '../about/about.ts';
import { hrefTo, linkedAttributes } from '../address.ts';
import { damageNotice, needsScripts } from '../linked-element.ts';
import { heading, type Page } from '../page.ts';
import { type Chosen, ELEMENT_ATTRIBUTES, elementWith } from './attributes.ts';
import { type Choose, fields } from './fields.ts';
import { type EmbedMessage, embedMessages } from './messages.ts';
import { frameSnippet, pictureCommand, scriptSnippet } from './snippets.ts';

/** What still means the same in another mode. */
const KEPT_ACROSS_MODES = ['n', 'position', 'theme', 'lang'];

export const page: Page = (translator) => {
  const say = translator.speaker(embedMessages);
  const content = html`${heading(say('heading'), say('lead'))}
    ${isServer ? html`<div class="unbuilt">${needsScripts(translator)}</div>` : builder(translator)}
    ${about('embed', translator)}`;
  return { title: say('heading'), content };
};

function builder(translator: Translator) {
  const say = translator.speaker(embedMessages);
  const { attributes, damage } = linkedAttributes(ELEMENT_ATTRIBUTES);
  // The address is the form's only state: changing it draws the page again.
  const choose: Choose = (name, value) => {
    // Not `attributes`, since two changes may come before the page is drawn again.
    const now = linkedAttributes(ELEMENT_ATTRIBUTES).attributes;
    const next = new Map(
      [...now].filter(([other]) => name !== 'mode' || KEPT_ACROSS_MODES.includes(other)),
    );
    if (value === null) next.delete(name);
    else next.set(name, value);
    location.hash = new URL(hrefTo('embed', next), location.href).hash;
  };
  return html`${damageNotice(damage, translator)}
    <div class="embed">
      <div class="fields">${fields(attributes, choose, translator)}</div>
      <section class="preview" aria-label=${say('preview')}>${elementWith(attributes)}</section>
      ${snippet('script', (chosen) => scriptSnippet(chosen, say('fallback')), say)}
      ${snippet('frame', (chosen) => frameSnippet(chosen, say('board')), say)}
      ${snippet('picture', pictureCommand, say)}
    </div>`;
}

function snippet(
  name: 'script' | 'frame' | 'picture',
  write: (chosen: Chosen) => string,
  say: Say<EmbedMessage>,
) {
  // Read again at a press, which may itself have ended the typing in a field.
  const code = () => write(linkedAttributes(ELEMENT_ATTRIBUTES).attributes);
  const copy = async (event: Event) => {
    const status = (event.currentTarget as Element).nextElementSibling as Element;
    try {
      await copyText(code());
      status.textContent = say('copied');
    } catch {
      status.textContent = say('notCopied');
    }
  };
  return html`<section class="snippet" aria-labelledby=${name}>
    <h2 id=${name}>${say(name)}</h2>
    <p>${say(`${name}Note`)}</p>
    <pre><code>${code()}</code></pre>
    <button type="button" aria-describedby=${name} @click=${copy}>${say('copy')}</button>
    ${keyed(code(), html`<span role="status"></span>`)}
  </section>`;
}
