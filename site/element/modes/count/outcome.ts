// The state of a count in a sentence or two, which change seldom enough to be read aloud.
import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.ts';
import { retryNotice } from '../../parts/notices.ts';
import { noSolutionNotice } from '../../parts/picture.ts';
import type { BoardCount } from './board-count.ts';
import type { PublishedComparison } from './comparison.ts';
import { countMessages } from './messages.ts';
import { roughDuration } from './readout.ts';
import type { SavedCounts } from './saving/saved-counts.ts';
import { isEmptyBoard } from './settings.ts';

const LARGEST_SHARDED = 28;

export function outcome(
  board: BoardCount,
  savedCounts: SavedCounts,
  retry: () => void,
  translator: Translator,
) {
  const say = translator.speaker(countMessages);
  const { failure, run } = board;
  const main = failure
    ? retryNotice(failure.error, translator, retry, board.settings.problem.n)
    : (whyNone(board, translator) ?? state(board, savedCounts, translator));
  const warning = run?.saver?.unsaved ? html`<p class="error">${say('unsaved')}</p>` : nothing;
  return html`${main}${warning}`;
}

/** A short reason needs no count to prove it. Without one, only a total of 0 says so. */
function whyNone({ picture, progress, settings }: BoardCount, translator: Translator) {
  if (!picture || isEmptyBoard(settings)) return undefined;
  const proved = picture.reason || picture.attacks.length > 0;
  const none = progress?.finished && progress.count === 0n;
  return proved || none ? noSolutionNotice(picture, translator) : undefined;
}

function state(board: BoardCount, savedCounts: SavedCounts, translator: Translator) {
  const say = translator.speaker(countMessages);
  const { run, progress, save } = board;
  if (board.tooLarge) {
    const { n } = board.settings.problem;
    const empty = n === LARGEST_SHARDED ? 'onlyShards' : 'tooLarge';
    return html`<p>${say(isEmptyBoard(board.settings) ? empty : 'tooOpen')}</p>`;
  }
  if (board.elsewhere) return html`<p>${say('elsewhere')}</p>`;
  if (run?.phase === 'paused') return html`<p>${say('paused')}</p>`;
  if (run?.phase === 'running') {
    if (!board.takesTime) return nothing;
    const { lasting } = savedCounts.contents;
    const safety = lasting ? say('saving') : html`<span class="error">${say('notSaving')}</span>`;
    const { workers } = run.settings;
    const saving = run.saving && !run.saver?.unsaved;
    return html`<p>${say('running', { workers })} ${saving ? safety : nothing}</p>`;
  }
  if (progress?.finished) return verdict(progress.count, board.comparison, translator);
  if (run) return html`<p>${say('stopped')} ${save ? say('resumable') : nothing}</p>`;
  if (board.admission.busy) return nothing;
  const offer = save?.savedAt ? say('offer', { savedAt: save.savedAt }) : save && say('resumable');
  return html`<p>${offer} ${forecast(board, savedCounts, translator)}</p>`;
}

function forecast(board: BoardCount, savedCounts: SavedCounts, translator: Translator) {
  const say = translator.speaker(countMessages);
  const { forecastMs, save, settings } = board;
  if (!board.isLong) return save ? nothing : say('brief');
  if (forecastMs === undefined)
    return say(savedCounts.elsewhere.size > 0 ? 'noForecast' : 'forecasting');
  const time = roughDuration(forecastMs * (1 - (save?.fraction ?? 0)), translator);
  return say(save ? 'forecastRest' : 'forecast', { time, workers: settings.workers });
}

function verdict(
  total: bigint,
  comparison: PublishedComparison | undefined,
  translator: Translator,
) {
  const say = translator.speaker(countMessages);
  const published = comparison?.published;
  if (published === undefined) return nothing;
  const count = translator.integer(total);
  if (published === null) return html`<p>${say('unpublished', { count })}</p>`;
  const params = { count, source: published.source, theirs: translator.integer(published.count) };
  return published.count === total
    ? html`<p class="agrees"><span aria-hidden="true">✓</span> ${say('matches', params)}</p>`
    : html`<p class="error">${say('differs', params)}</p>`;
}
