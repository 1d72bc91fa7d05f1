import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { heading, type Page } from '../../page.ts';
import { learnViews } from '../frame.ts';
import { LessonElement } from './lesson.ts';
import { lessonMessages } from './messages.ts';
import { STEP_NAMES } from './steps.ts';
import { lessonText } from './text.ts';

customElements.define('nq-lesson', LessonElement);

export const page: Page = (translator, rest) => {
  const step = STEP_NAMES.find((name) => name === rest || rest === '');
  if (!step) return undefined;
  const title = translator.speaker(lessonText)(`${step}-title`);
  const place = translator.speaker(lessonMessages)('place', {
    step: STEP_NAMES.indexOf(step) + 1,
    steps: STEP_NAMES.length,
  });
  const content = html`${learnViews('lesson', translator)} ${heading(title, place)}
    ${keyed(translator, html`<nq-lesson .translator=${translator} .step=${step}></nq-lesson>`)}`;
  return { title, content };
};
