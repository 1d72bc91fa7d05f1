// An exhibit as the build writes it into the page, for readers without scripts.
import { html, nothing } from 'lit';
import type { Translator } from '../../../element/i18n/translator.ts';
import { Answers } from './answers.ts';
import type { Question } from './exhibit.ts';
import { exhibitMessages } from './exhibit-messages.ts';
import { pictures } from './figure.ts';
import { lessonMessages } from './messages.ts';
import { PARTS, type PartName } from './parts.ts';

/** The exhibit's first drawing, once the solver has answered all that it asks. */
export async function stillExhibit(name: PartName, translator: Translator) {
  const exhibit = PARTS[name](() => {});
  const answers = new Answers();
  const context = { translator, say: translator.speaker(exhibitMessages), ask: answers.get };
  let drawing = exhibit.draw(context);
  while (answers.missing.size > 0) {
    await answers.fetch();
    answers.missing.clear();
    drawing = exhibit.draw(context);
  }
  const { caption, controls, question } = drawing;
  return html`<div class="still">
    <figure>
      ${pictures({ ...drawing, input: undefined }, translator)}
      ${controls ? html`<div class="controls"></div>` : nothing}
      <figcaption>${caption}</figcaption>
    </figure>
    ${question ? stillQuestion(question, translator) : nothing}
  </div>`;
}

function stillQuestion({ prompt, choices }: Question, translator: Translator) {
  const right = choices.find(({ verdict }) => verdict?.right);
  return html`<div class="quiz">
    <div class="question">
      <p class="prompt">${prompt}</p>
      <ul class="choices">${choices.map(({ label }) => html`<li>${label}</li>`)}</ul>
    </div>
    <details class="feedback">
      <summary>${translator.speaker(lessonMessages)('showAnswer')}</summary>
      <strong class="right">${right?.label}.</strong> ${right?.verdict?.feedback}
    </details>
  </div>`;
}
