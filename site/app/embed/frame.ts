/** `#/frame`: one element and nothing else, for the iframe of a host that allows no scripts. */
import { html } from 'lit';
import { readLink } from '../link.ts';
import { damageNotice } from '../linked-element.ts';
import type { Page } from '../page.ts';
import { ELEMENT_ATTRIBUTES, elementWith } from './attributes.ts';
import { embedMessages } from './messages.ts';

export const page: Page = (translator, rest) => {
  if (rest) return undefined;
  const { attributes, damage } = readLink(location.hash, ELEMENT_ATTRIBUTES);
  const title = translator.speaker(embedMessages)('board');
  const content = html`<h1 class="spoken-only">${title}</h1>
    ${damageNotice(damage, translator)}${elementWith(attributes)}`;
  return { title, content, bare: true };
};
