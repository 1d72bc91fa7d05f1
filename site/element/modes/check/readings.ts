// What the visitor is asked when a text leaves something open, and what they have answered.
import { html, nothing } from 'lit';
import { NQueensError } from '../../../lib/index.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { ModeHost } from '../../mode.ts';
import { checkMessages } from './messages.ts';
import { READING_OPTIONS, type ReadingOption } from './settings.ts';
import type { Source } from './source.ts';

/** For a control that is about to go, so that the keyboard's focus does not go with it. */
export function focusOutcome(event: Event): void {
  const page = (event.currentTarget as Element).closest('.check');
  page?.querySelector<HTMLElement>('.outcome')?.focus({ preventScroll: true });
}

function readingName(option: ReadingOption, value: string, translator: Translator): string {
  return translator.speaker(checkMessages)(`${option}Reading`, { value });
}

/** The readings in force, each as a button that takes it back. */
export function chosenReadings(host: ModeHost) {
  const say = host.translator.speaker(checkMessages);
  const chips = READING_OPTIONS.flatMap((option) => {
    const value = host.getAttribute(option);
    if (value === null) return [];
    const reading = readingName(option, value, host.translator);
    const forget = (event: Event) => {
      focusOutcome(event);
      host.change({ [option]: null });
    };
    return html`<button type="button" class="chip" aria-label=${say('forget', { reading })} @click=${forget}>
      ${reading} <span aria-hidden="true">×</span>
    </button>`;
  });
  return chips.length > 0 ? html`<div class="row">${chips}</div>` : nothing;
}

/** Why a text has no verdict: as a question, if an answer would get it one. */
export function refusal(error: unknown, source: Source, host: ModeHost) {
  if (error instanceof NQueensError) {
    if (error.code === 'ambiguous') return readingQuestion(error, source, host);
    if (error.detail.code === 'check-count-without-size') return sizeQuestion(error, host);
  }
  return html`<h2>${host.translator.speaker(checkMessages)('unreadable')}</h2>
    <p class="error">${host.translator.explain(error)}</p>`;
}

function readingQuestion(error: NQueensError, source: Source, host: ModeHost) {
  const { translator } = host;
  const say = translator.speaker(checkMessages);
  const { params, code } = error.detail;
  const option = params.option as ReadingOption;
  const answer = (name: string, choose: () => void) => {
    const press = (event: Event) => {
      focusOutcome(event);
      choose();
    };
    return html`<button type="button" class="primary" @click=${press}>${name}</button>`;
  };
  const answers = (params.choices?.split(',') ?? []).map((value) =>
    answer(readingName(option, value, translator), () => host.change({ [option]: value })),
  );
  // No option says that a number is a count: the text itself has to.
  if (code === 'ambiguous-number') {
    answers.push(answer(say('countReading'), () => source.replace(asTotal(source.text, params))));
  }
  return html`<h2>${say('whichReading')}</h2>
    <p>${translator.explain(error)}</p>
    <div class="row">${answers}</div>`;
}

function asTotal(text: string | Blob, { line, value }: Record<string, string>): string {
  const total = `Total: ${value}`;
  if (typeof text !== 'string') return total;
  const lines = text.split(/\r\n?|\n/);
  lines[Number(line) - 1] = total;
  return lines.join('\n');
}

function sizeQuestion(error: NQueensError, host: ModeHost) {
  const say = host.translator.speaker(checkMessages);
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const size = String(new FormData(event.target as HTMLFormElement).get('size')).trim();
    if (size === '') return;
    focusOutcome(event);
    host.change({ size });
  };
  const count = host.translator.integer(BigInt(error.detail.params.count ?? 0));
  return html`<h2 id="which-size">${say('whichSize', { count })}</h2>
    <form class="row" @submit=${submit}>
      <input class="size" name="size" inputmode="numeric" autocomplete="off" aria-labelledby="which-size" />
      <button class="primary">${say('checkCount')}</button>
    </form>`;
}
