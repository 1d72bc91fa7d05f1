// What a count shows of itself: its figure and its pace.
import { html, nothing } from 'lit';
import { formatDuration } from '../../i18n/duration.ts';
import type { Translator } from '../../i18n/translator.ts';
import { estimateCaption, estimateFigure } from '../../parts/estimate/view.ts';
import type { BoardCount } from './board-count.ts';
import { countMessages } from './messages.ts';
import type { CountRun } from './run.ts';

const NONE = '–';
/** A count that is over sooner has no pace worth showing, and its gauges would only flash. */
const NOTICEABLE_MS = 250;

/** An estimate is not good to the millisecond. */
export function roughDuration(milliseconds: number, translator: Translator): string {
  return formatDuration(Math.max(1, Math.ceil(milliseconds / 1000)) * 1000, translator.language);
}

/** The count, or until there is one the estimate. */
export function figure(board: BoardCount, translator: Translator) {
  const { progress, settings, estimator } = board;
  const say = translator.speaker(countMessages);
  const about = estimateFigure(estimator, translator);
  let [amount, unit]: unknown[] = [about?.amount ?? '?', about?.noun ?? say('notCounted')];
  if (progress) {
    const { count, finished } = progress;
    const kind = settings.distinct ? 'distinctSolutions' : 'solutions';
    amount = translator.integer(count);
    unit = say(finished ? kind : 'soFar', { count: Number(count) });
  }
  return html`<div>
    <p class="total ${board.instant ? 'short' : ''}"><b>${amount}</b> <span>${unit}</span></p>
    <p class="note estimate">${caption(board, translator)}</p>
  </div>`;
}

/** A count under way is set against one total: the published one, or else the estimate. */
function caption(board: BoardCount, translator: Translator) {
  const { progress, estimator, failure, instant } = board;
  const say = translator.speaker(countMessages);
  if (!progress) return failure ? nothing : estimateCaption(estimator, translator);
  if (progress.finished) {
    const time = formatDuration(progress.elapsedMs, translator.language);
    return instant || hasPace(board) ? nothing : say('countedIn', { time });
  }
  if (estimator?.published) {
    const { count, source } = estimator.published;
    return say('publishedTotal', { count: translator.integer(count), source });
  }
  const about = estimateFigure(estimator, translator);
  if (!about) return nothing;
  return html`${say('inAll')} ${about.amount} ${about.noun}. ${estimateCaption(estimator, translator)}`;
}

function hasPace({ progress, instant }: BoardCount): boolean {
  if (!progress) return false;
  const { finished, fraction, elapsedMs, untimed } = progress;
  if (!finished && fraction > 0) return true;
  return !instant && (elapsedMs >= NOTICEABLE_MS || untimed !== null);
}

export function gauges(board: BoardCount, translator: Translator) {
  const { progress, active } = board;
  if (!progress || !hasPace(board)) return nothing;
  const say = translator.speaker(countMessages);
  const { fraction, count, elapsedMs, untimed } = progress;
  const remainingMs = progress.remainingMs ?? null;
  const timed = elapsedMs > 0;
  const time = formatDuration(elapsedMs, translator.language);
  // A file holds no time, so the rate leaves out what came from one.
  const rate = (1000 * Number(count - (untimed ?? 0n))) / elapsedMs;
  const readings = {
    progress: say('percent', { fraction }),
    rate: timed && say('perSecond', { rate }),
    elapsed: timed && (untimed === null ? time : say('moreThan', { time })),
    left: remainingMs !== null && roughDuration(remainingMs, translator),
  };
  const names = ['progress', 'rate', 'elapsed', ...(active ? (['left'] as const) : [])] as const;
  return html`<div class="pace">
    <progress aria-label=${say('progress')} .value=${fraction}></progress>
    <dl class="gauges">
      ${names.map((name) => html`<div><dt>${say(name)}</dt><dd>${readings[name] || NONE}</dd></div>`)}
    </dl>
  </div>`;
}

/** Finished runs, which show how fast the count grows and what more workers bring. */
export function history(runs: readonly CountRun[], translator: Translator) {
  if (runs.length < 2) return nothing;
  const say = translator.speaker(countMessages);
  const compares = new Set(runs.map(({ settings }) => settings.workers)).size > 1;
  const columns = [
    'board',
    'kind',
    ...(compares ? (['workers'] as const) : []),
    'elapsed',
  ] as const;
  const row = ({ settings, progress }: CountRun) => html`<tr>
    <th scope="row">${say('square', { n: settings.problem.n })}</th>
    <td>
      ${settings.distinct ? html`<small>${say('distinctTag')}</small>` : nothing}
      ${translator.integer(progress.count)}
    </td>
    ${compares ? html`<td>${translator.integer(BigInt(settings.workers))}</td>` : nothing}
    <td>${formatDuration(progress.elapsedMs, translator.language)}</td>
  </tr>`;
  return html`<div class="card history">
    <table>
      <caption class="title">${say('history')}</caption>
      <thead><tr>${columns.map((name) => html`<th scope="col">${say(name)}</th>`)}</tr></thead>
      <tbody>${runs.map(row)}</tbody>
    </table>
  </div>`;
}
