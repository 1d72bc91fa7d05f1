import { html } from 'lit';
import { linkedElement } from '../linked-element.ts';
import { heading, type Page } from '../page.ts';
import { learnViews } from './frame.ts';
import { learnMessages } from './messages.ts';

export const page: Page = (translator, rest) => {
  if (rest) return undefined;
  const say = translator.speaker(learnMessages);
  const lead = html`${say('invitation')} <a href="#/learn/lesson">${say('startLesson')}</a>`;
  const content = html`${learnViews('visualiser', translator)} ${heading(say('heading'), lead)}
    ${linkedElement('learn', translator, { n: '4', base: '1' })}`;
  return { title: say('visualiser'), content };
};
