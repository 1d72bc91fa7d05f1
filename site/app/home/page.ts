/** The home page: Explore, with a welcome and the ways in. */
import { html, isServer } from 'lit';
import type { Translator } from '../../element/i18n/translator.ts';
import { about } from '../about/about.ts';
import { hrefTo } from '../address.ts';
import { linkedElement } from '../linked-element.ts';
import { heading, type Page } from '../page.ts';
import { homeMessages } from './messages.ts';
import { poster } from './poster.ts';

const WAYS = ['lesson', 'play', 'check', 'count', 'embed'] as const;
const TODAY = new Map([['puzzle', 'daily']]);

export const page: Page = (translator) => {
  const say = translator.speaker(homeMessages);
  const content = html`<div class="beside home">
      <div class="welcome">${heading(say('heading'), say('lead'))} ${ways(translator)}</div>
      <div class="widget">${isServer ? poster(translator) : linkedElement('explore', translator)}</div>
    </div>
    ${about('explore', translator)}`;
  return { title: say('title'), content };
};

function ways(translator: Translator) {
  const say = translator.speaker(homeMessages);
  const way = (name: (typeof WAYS)[number]) =>
    html`<li><a href=${hrefTo(name, name === 'play' ? TODAY : '')}><b>${say(name)}</b> <span>${say(`${name}Note`)}</span></a></li>`;
  return html`<ul class="ways">${WAYS.map(way)}</ul>`;
}
