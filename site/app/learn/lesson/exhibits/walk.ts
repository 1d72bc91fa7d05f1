// The 4 × 4 search, which halts now and then to ask what happens next.
import { html } from 'lit';
import { iconButton } from '../../../../element/parts/icon-button.ts';
import { Replay } from '../../../../lib/calls/replay.ts';
import type { Step } from '../../../../lib/index.ts';
import { stepMessages } from '../../step-messages.ts';
import { stepSentence, stepView } from '../../step-view.ts';
import { type Exhibit, figure, type Host, type OpenExhibit } from '../exhibit.ts';
import type { Question } from '../quiz.ts';
import { prediction } from './prediction.ts';

const N = 4;
const MOST_STEPS = 4096;
const STEP_MS = 1100;

class Walk implements Exhibit {
  readonly #host: Host;
  readonly #steps: Step[];
  readonly #questions: Map<Step, Question>;
  #position = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(steps: Step[], questions: Map<Step, Question>, host: Host) {
    this.#host = host;
    this.#steps = steps;
    this.#questions = questions;
    host.signal.addEventListener('abort', () => this.#pause());
  }

  /** The latest that was reached. It stays while the search acts out its answer. */
  get question(): Question | undefined {
    const reached = this.#steps.slice(0, this.#position + 1);
    const asked = reached.findLast((step) => this.#questions.has(step));
    return asked && this.#questions.get(asked);
  }

  get #atEnd(): boolean {
    return this.#position === this.#steps.length - 1;
  }

  render() {
    const { translator } = this.#host;
    const say = translator.speaker(stepMessages);
    const step = this.#steps[this.#position];
    const stepBy = (by: number) => {
      this.#pause();
      this.#move(by);
    };
    const toggle = () => (this.#timer ? this.#pause() : this.#play());
    return figure(this.#host, {
      view: stepView({ n: N }, step),
      caption: step ? stepSentence(step, translator) : '',
      controls: html`
        <button type="button" class="play" @click=${toggle}>${say(this.#timer ? 'pause' : 'play')}</button>
        ${iconButton('previous', say('back'), () => stepBy(-1), this.#position > 0)}
        ${iconButton('next', say('forward'), () => stepBy(1), !this.#atEnd)}`,
    });
  }

  #play(): void {
    this.#timer = setInterval(() => this.#move(1), STEP_MS);
    this.#move(this.#atEnd ? -this.#position : 1);
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#host.changed();
  }

  #move(by: number): void {
    this.#position += by;
    const step = this.#steps[this.#position];
    if (this.#atEnd || (step && this.#questions.has(step))) this.#pause();
    this.#host.changed();
  }
}

/** `stretch` picks the steps to show, given the index at which the first queen leaves her corner. */
function walk(stretch: (steps: Step[], cornerLeft: number) => Step[]): OpenExhibit {
  return async (host) => {
    const replay = new Replay(N, { strategy: 'backtrack', until: 'all', signal: host.signal });
    const steps = await replay.steps(0, MOST_STEPS);
    const shown = stretch(
      steps,
      steps.findIndex(({ queens }) => queens.length === 0),
    );
    const questions = shown
      .filter(({ kind, queens }) => kind === 'place' && queens.length < N)
      .map((step) => [step, prediction(N, steps, step, host)] as const);
    return new Walk(shown, new Map(questions), host);
  };
}

export const deadEnds = walk((steps, cornerLeft) => steps.slice(0, cornerLeft + 1));

export const twoSolutions = walk((steps, cornerLeft) =>
  steps.slice(cornerLeft + 1, steps.findLastIndex(({ kind }) => kind === 'solution') + 1),
);
