// How far the marking has come, and how many files have each grade.
import { html, nothing } from 'lit';
import { canRetry } from '../../../i18n/failures.ts';
import type { Translator } from '../../../i18n/translator.ts';
import { download } from '../../../parts/download.ts';
import { partMessages } from '../../../parts/messages.ts';
import { retryNotice } from '../../../parts/notices.ts';
import { action } from '../action.ts';
import { checkMessages } from '../messages.ts';
import { type Grade, mark } from '../verdict.ts';
import { marksAsCsv } from './export.ts';
import type { Marking } from './marking.ts';
import { markingMessages } from './messages.ts';

const ALWAYS_TALLIED: Grade[] = ['right', 'partial', 'wrong', 'question', 'unreadable'];

export function summary(marking: Marking, translator: Translator) {
  const say = translator.speaker(markingMessages);
  const { rows, request, addition } = marking;
  const stop = action(translator.speaker(partMessages)('stop'), () => request.stop());
  const resume = action(say('markTheRest'), () => marking.markTheRest(), 'primary');
  if (!marking.listed) {
    return request.busy
      ? html`<h2>${say('opening')}</h2><div class="sweep"></div>${stop}`
      : html`<h2>${translator.speaker(checkMessages)('stopped')}</h2>${resume}`;
  }
  if (rows.length === 0) return html`<h2>${say('noFiles')}</h2>`;

  const total = rows.length;
  const done = total - marking.count('unchecked');
  const title = say(done === total ? 'marked' : 'markedSome', { done, total });
  const save = () => download(marksAsCsv(rows, translator), 'queens-marks.csv');
  const failure = rows.find(({ result }) => canRetry(result.error))?.result.error;
  const retry = failure && retryNotice(failure, translator, () => marking.markTheRest());
  const finished = html`${done < total ? retry || resume : nothing}
    <button type="button" class=${done < total ? '' : 'primary'} @click=${save}>${say('export')}</button>`;
  return html`<h2 id="marking-title">${title}</h2>
    <progress aria-labelledby="marking-title" max=${total} value=${done}></progress>
    ${addition ? html`<p class="hint">${say('addition', addition)}</p>` : nothing}
    ${tally(marking, translator)}
    <div class="row actions">${request.busy ? stop : finished}</div>`;
}

/** Each number is also the button that narrows the table to its files. */
function tally(marking: Marking, translator: Translator) {
  const { filter, request } = marking;
  const left = filter === 'unchecked' || (!request.busy && marking.count('unchecked') > 0);
  const grades: Grade[] = left ? [...ALWAYS_TALLIED, 'unchecked'] : ALWAYS_TALLIED;
  const buttons = grades.map((grade) => {
    const press = () => marking.narrow(filter === grade ? undefined : grade);
    return html`<button type="button" aria-pressed=${filter === grade} @click=${press}>
      ${mark(grade)}
      <b>${translator.integer(BigInt(marking.count(grade)))}</b>
      <span>${translator.speaker(checkMessages)(grade)}</span>
    </button>`;
  });
  const name = translator.speaker(markingMessages)('tally');
  return html`<div class="tally" role="group" aria-label=${name}>${buttons}</div>`;
}
