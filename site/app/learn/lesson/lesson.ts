import { html, nothing } from 'lit';
import { LearnElement, stylesWith } from '../learn-element.ts';
import type { Exhibit } from './exhibit.ts';
import { exhibitMessages } from './exhibit-messages.ts';
import lessonStyles from './lesson.css' with { type: 'text' };
import { lessonMessages } from './messages.ts';
import { quiz } from './quiz.ts';
import { addressOf, STEP_NAMES, STEPS, type StepName, WIDE_STEPS } from './steps.ts';
import { lessonText } from './text.ts';

/** One step of the lesson: its text, its diagram, its question, and the way on. */
export class LessonElement extends LearnElement {
  static override styles = stylesWith(lessonStyles);
  static override properties = { step: { attribute: false } };
  declare step: StepName;

  #exhibit: Exhibit | undefined;

  protected async run(signal: AbortSignal): Promise<void> {
    let latest: Promise<unknown> | undefined;
    this.#exhibit = await STEPS[this.step]({
      translator: this.translator,
      say: this.translator.speaker(exhibitMessages),
      signal,
      changed: () => this.requestUpdate(),
      ask: (question, accept) => {
        latest = question;
        const answered = question.then(
          (answer) => latest === question && accept(answer),
          (error) => latest === question && Promise.reject(error),
        );
        this.watch(answered);
        this.requestUpdate();
      },
    });
  }

  protected override render() {
    const paragraphs = this.translator.speaker(lessonText)(this.step).split('\n');
    const question = this.#exhibit?.question;
    return html`<div class=${WIDE_STEPS.includes(this.step) ? 'step wide' : 'step'}>
        <div class="prose">${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}</div>
        <div class="exhibit">
          ${this.#exhibit?.render() ?? html`<div class="stage"></div>`} ${this.failure()}
        </div>
        ${question ? quiz(question, () => this.requestUpdate(), this.translator) : nothing}
      </div>
      ${this.#path()}`;
  }

  #path() {
    const say = this.translator.speaker(lessonMessages);
    const titleOf = (step: StepName) => this.translator.speaker(lessonText)(`${step}-title`);
    const place = STEP_NAMES.indexOf(this.step);
    const [previous, next] = [STEP_NAMES[place - 1], STEP_NAMES[place + 1]];
    const stop = (step: StepName, index: number) => html`<li>
      <a href=${addressOf(step)} title=${titleOf(step)} aria-label="${index + 1}. ${titleOf(step)}"
        aria-current=${step === this.step ? 'step' : nothing}>${index + 1}</a>
    </li>`;
    return html`<nav aria-label=${say('steps')}>
      <a class="next" href=${next ? addressOf(next) : '#/learn/race'}>
        ${next ? say('next', { title: titleOf(next) }) : say('toRace')}
      </a>
      ${previous ? html`<a class="previous" href=${addressOf(previous)}>${say('previous')}</a>` : nothing}
      <ol>${STEP_NAMES.map(stop)}</ol>
    </nav>`;
  }
}
