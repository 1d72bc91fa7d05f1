/** The Embed page: a form, the element that it describes, and the snippets that put it on a page. */
import { html, isServer } from 'lit';
import type { Translator } from '../../element/i18n/translator.ts';
import { about } from '../about/about.ts';
import { linkedAttributes } from '../address.ts';
import { damageNotice, needsScripts } from '../linked-element.ts';
import { heading, type Page } from '../page.ts';
import { ELEMENT_ATTRIBUTES } from './attributes.ts';
import { Builder } from './builder.ts';
import { embedMessages } from './messages.ts';

export const page: Page = (translator) => {
  const say = translator.speaker(embedMessages);
  const content = html`${heading(say('heading'), say('lead'))}
    ${isServer ? html`<div class="unbuilt">${needsScripts(translator)}</div>` : builder(translator)}
    ${about('embed', translator)}`;
  return { title: say('heading'), content };
};

/** The one on show, which Back and Forward keep. */
let shown: Builder | undefined;

function builder(translator: Translator) {
  const { attributes, damage } = linkedAttributes(ELEMENT_ATTRIBUTES);
  if (shown?.node.isConnected && shown.translator === translator) shown.open(attributes);
  else shown = new Builder(attributes, translator);
  return html`${damageNotice(damage, translator)}${shown.node}`;
}
