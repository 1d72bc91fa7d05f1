import { html } from 'lit';
import { about } from '../about/about.ts';
import { hrefTo } from '../address.ts';
import { linkedElement } from '../linked-element.ts';
import { heading, type Page } from '../page.ts';
import { learnViews } from './frame.ts';
import { learnMessages } from './messages.ts';

export const page: Page = (translator) => {
  const say = translator.speaker(learnMessages);
  const lead = html`${say('invitation')} <a href=${hrefTo('lesson')}>${say('startLesson')}</a>`;
  const content = html`<div class="one-line">${learnViews('visualiser', translator)} ${heading(say('heading'), lead)}</div>
    ${linkedElement('learn', translator, { n: '4' })} ${about('learn', translator)}`;
  return { title: say('heading'), content };
};
