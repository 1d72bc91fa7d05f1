// The contract between the lesson and the live diagram of each of its steps.
import { html, nothing } from 'lit';
import { board } from '../../../element/board/board.ts';
import type { BoardView } from '../../../element/board/view.ts';
import type { Say, Translator } from '../../../element/i18n/translator.ts';
import { type BoardInput, inputBoard } from '../../../element/input/input-board.ts';
import { BASE } from '../numbering.ts';
import type { ExhibitMessage } from './exhibit-messages.ts';
import type { Question } from './quiz.ts';

/** What an exhibit may ask of the lesson. */
export interface Host {
  readonly translator: Translator;
  readonly say: Say<ExhibitMessage>;
  /** Aborts when the visitor leaves the step. */
  readonly signal: AbortSignal;
  changed(): void;
  /** Asks the solver and redraws. An answer that a later question has overtaken is dropped. */
  ask<Answer>(question: Promise<Answer>, accept: (answer: Answer) => void): void;
}

export interface Exhibit {
  render(): unknown;
  readonly question?: Question;
}

/** Resolves once the solver has given all that the first picture and the question need. */
export type OpenExhibit = (host: Host) => Promise<Exhibit>;

interface Figure {
  readonly view: BoardView;
  /** Says what the board shows, and is spoken when it changes. */
  readonly caption: string;
  readonly input?: BoardInput;
  readonly controls?: unknown;
}

export function figure({ translator }: Host, { view, caption, input, controls }: Figure) {
  const numbered = { ...view, base: BASE };
  return html`<div class="stage">
      ${input ? inputBoard(numbered, input, translator) : board(numbered, translator)}
    </div>
    ${controls ? html`<div class="controls">${controls}</div>` : nothing}
    <p class="caption" role="status">${caption}</p>`;
}
