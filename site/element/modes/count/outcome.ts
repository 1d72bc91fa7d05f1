// The state of a count in a sentence or two, which change seldom enough to be read aloud.
import { html, nothing } from 'lit';
import type { Translator } from '../../i18n/translator.ts';
import type { Comparison } from './comparison.ts';
import type { Desk } from './desk.ts';
import { countMessages } from './messages.ts';
import { roughDuration } from './readout.ts';
import type { Shelf } from './saving/shelf.ts';
import { isEmptyBoard } from './settings.ts';

const LARGEST_SHARDED = 28;

export function outcome(desk: Desk, shelf: Shelf, translator: Translator) {
  const say = translator.speaker(countMessages);
  const warning = desk.run?.recorder?.unsaved
    ? html`<p class="error">${say('unsaved')}</p>`
    : nothing;
  return html`${state(desk, shelf, translator)}${warning}`;
}

function state(desk: Desk, shelf: Shelf, translator: Translator) {
  const say = translator.speaker(countMessages);
  const { run, reading, save } = desk;
  const failed = [desk.admission, run?.counting, desk.forecasting].find(
    (request) => request?.state === 'failed',
  );
  if (desk.tooLarge) {
    const { n } = desk.settings.problem;
    const empty = n === LARGEST_SHARDED ? 'onlyShards' : 'tooLarge';
    return html`<p>${say(isEmptyBoard(desk.settings) ? empty : 'tooOpen')}</p>`;
  }
  if (failed) return html`<p class="error" role="alert">${translator.explain(failed.error)}</p>`;
  if (desk.elsewhere) return html`<p>${say('elsewhere')}</p>`;
  if (run?.phase === 'paused') return html`<p>${say('paused')}</p>`;
  if (run?.phase === 'running') {
    const { lasting } = shelf.contents;
    const safety = lasting ? say('saving') : html`<span class="error">${say('notSaving')}</span>`;
    const { workers } = run.settings;
    const saving = run.saving && !run.recorder?.unsaved;
    return html`<p>${say('running', { workers })} ${saving ? safety : nothing}</p>`;
  }
  if (reading?.finished) return verdict(reading.count, desk.comparison, translator);
  if (run) return html`<p>${say('stopped')} ${save ? say('resumable') : nothing}</p>`;
  if (desk.admission.busy) return nothing;
  const offer = save?.savedAt ? say('offer', { savedAt: save.savedAt }) : save && say('resumable');
  return html`<p>${offer} ${forecast(desk, shelf, translator)}</p>`;
}

function forecast(desk: Desk, shelf: Shelf, translator: Translator) {
  const say = translator.speaker(countMessages);
  const { forecastMs, save, settings } = desk;
  if (!desk.isLong) return save ? nothing : say('brief');
  if (forecastMs === undefined) return say(shelf.elsewhere.size > 0 ? 'noForecast' : 'forecasting');
  const time = roughDuration(forecastMs * (1 - (save?.fraction ?? 0)), translator);
  return say(save ? 'forecastRest' : 'forecast', { time, workers: settings.workers });
}

function verdict(total: bigint, comparison: Comparison | undefined, translator: Translator) {
  const say = translator.speaker(countMessages);
  if (comparison?.asking.state === 'failed') {
    return html`<p class="error">${translator.explain(comparison.asking.error)}</p>`;
  }
  const published = comparison?.published;
  if (published === undefined) return nothing;
  const count = translator.integer(total);
  if (published === null) return html`<p>${say('unpublished', { count })}</p>`;
  const params = { count, source: published.source, theirs: translator.integer(published.count) };
  return published.count === total
    ? html`<p class="agrees"><span aria-hidden="true">✓</span> ${say('matches', params)}</p>`
    : html`<p class="error">${say('differs', params)}</p>`;
}
