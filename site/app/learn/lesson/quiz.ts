import { html, nothing } from 'lit';
import type { Translator } from '../../../element/i18n/translator.ts';
import { lessonMessages } from './messages.ts';

export interface Choice {
  readonly label: string;
  readonly right: boolean;
  /** Why it is right, or what it overlooks. */
  readonly feedback: string;
}

export interface Question {
  readonly prompt: string;
  readonly choices: readonly Choice[];
  /** The visitor's latest answer. */
  chosen?: Choice;
}

/** Offers the solver's answer among some tempting ones, in ascending order. */
export function numberChoices(
  answer: number,
  lures: number[],
  feedback: { right: string; wrong: string },
  translator: Translator,
): Choice[] {
  return [...new Set([answer, ...lures])]
    .sort((a, b) => a - b)
    .map((value) => ({
      label: translator.integer(BigInt(value)),
      right: value === answer,
      feedback: value === answer ? feedback.right : feedback.wrong,
    }));
}

export function quiz(question: Question, changed: () => void, translator: Translator) {
  const say = translator.speaker(lessonMessages);
  const { prompt, choices, chosen } = question;
  const button = (choice: Choice) => {
    const choose = () => {
      question.chosen = choice;
      changed();
    };
    return html`<button type="button" aria-pressed=${choice === chosen} @click=${choose}>${choice.label}</button>`;
  };
  const verdict = chosen?.right ? 'right' : 'wrong';
  return html`<div class="card quiz" role="group" aria-labelledby="prompt">
    <p id="prompt" class="title" aria-live="polite">${prompt}</p>
    <div class="controls">${choices.map(button)}</div>
    <p class="feedback" role="status">
      ${chosen ? html`<strong class=${verdict}>${say(verdict)}</strong> ${chosen.feedback}` : nothing}
    </p>
  </div>`;
}
