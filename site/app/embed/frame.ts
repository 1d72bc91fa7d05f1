/** One element and nothing else, for the iframe of a host that allows no scripts. */
import { html, isServer } from 'lit';
import { linkedAttributes } from '../address.ts';
import { damageNotice, needsScripts } from '../linked-element.ts';
import type { Page } from '../page.ts';
import { ELEMENT_ATTRIBUTES, elementWith } from './attributes.ts';
import { embedMessages } from './messages.ts';

export const page: Page = (translator) => {
  const { attributes, damage } = linkedAttributes(ELEMENT_ATTRIBUTES);
  const title = translator.speaker(embedMessages)('board');
  const content = html`<h1 class="spoken-only">${title}</h1>
    ${damageNotice(damage, translator)}${isServer ? needsScripts(translator) : elementWith(attributes)}`;
  return { title, content, bare: true };
};
