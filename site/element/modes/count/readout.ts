// What a count shows of itself: its figure and its pace.
import { html, nothing } from 'lit';
import { formatDuration } from '../../i18n/duration.ts';
import type { Translator } from '../../i18n/translator.ts';
import { estimateCaption, estimateFigure } from '../../parts/estimate/view.ts';
import type { BoardCount } from './board-count.ts';
import { countMessages } from './messages.ts';
import type { CountProgress, CountRun } from './run.ts';

const NONE = '–';

/** An estimate is not good to the millisecond. */
export function roughDuration(milliseconds: number, translator: Translator): string {
  return formatDuration(Math.max(1, Math.ceil(milliseconds / 1000)) * 1000, translator.language);
}

/** The count, or until there is one the estimate. A count under way has its estimate beneath it. */
export function figure({ progress, settings, estimator }: BoardCount, translator: Translator) {
  const say = translator.speaker(countMessages);
  const about = estimateFigure(estimator, translator);
  let [amount, unit]: unknown[] = [about?.amount ?? '?', about?.noun ?? say('notCounted')];
  let note: unknown = estimateCaption(estimator, translator);
  if (progress) {
    const { count, finished } = progress;
    const kind = settings.distinct ? 'distinctSolutions' : 'solutions';
    amount = translator.integer(count);
    unit = say(finished ? kind : 'soFar', { count: Number(count) });
    note =
      about && !finished ? html`${say('inAll')} ${about.amount} ${about.noun}. ${note}` : nothing;
  }
  return html`<div>
    <p class="total"><b>${amount}</b> <span>${unit}</span></p>
    <p class="note estimate">${note}</p>
  </div>`;
}

export function gauges(
  progress: CountProgress | undefined,
  active: boolean,
  translator: Translator,
) {
  const say = translator.speaker(countMessages);
  const { fraction = 0, count = 0n, elapsedMs = 0, untimed = null } = progress ?? {};
  const remainingMs = active ? (progress?.remainingMs ?? null) : null;
  const timed = elapsedMs > 0;
  const time = formatDuration(elapsedMs, translator.language);
  // A file holds no time, so the rate leaves out what came from one.
  const rate = (1000 * Number(count - (untimed ?? 0n))) / elapsedMs;
  const readings = {
    progress: progress && say('percent', { fraction }),
    rate: timed && say('perSecond', { rate }),
    elapsed: timed && (untimed === null ? time : say('moreThan', { time })),
    left: remainingMs !== null && roughDuration(remainingMs, translator),
  };
  return html`<progress aria-label=${say('progress')} .value=${fraction}></progress>
    <dl class="gauges">
      ${(['progress', 'rate', 'elapsed', 'left'] as const).map(
        (name) => html`<div><dt>${say(name)}</dt><dd>${readings[name] || NONE}</dd></div>`,
      )}
    </dl>`;
}

/** Finished runs, which show how fast the count grows and what more workers bring. */
export function history(runs: readonly CountRun[], translator: Translator) {
  if (runs.length < 2) return nothing;
  const say = translator.speaker(countMessages);
  const row = ({ settings, progress }: CountRun) => html`<tr>
    <th scope="row">${say('square', { n: settings.problem.n })}</th>
    <td>
      ${settings.distinct ? html`<small>${say('distinctTag')}</small>` : nothing}
      ${translator.integer(progress.count)}
    </td>
    <td>${translator.integer(BigInt(settings.workers))}</td>
    <td>${formatDuration(progress.elapsedMs, translator.language)}</td>
  </tr>`;
  return html`<table class="card history">
    <caption>${say('history')}</caption>
    <thead>
      <tr>
        ${(['board', 'kind', 'workers', 'elapsed'] as const).map(
          (name) => html`<th scope="col">${say(name)}</th>`,
        )}
      </tr>
    </thead>
    <tbody>${runs.map(row)}</tbody>
  </table>`;
}
