// What a count shows of itself: its figure, its pace, and how it compares.
import { html, nothing } from 'lit';
import { formatDuration } from '../../i18n/duration.ts';
import type { Translator } from '../../i18n/translator.ts';
import { countMessages } from './messages.ts';
import type { Run } from './run.ts';

const NONE = '–';

/** An estimate is not good to the millisecond. */
export function roughDuration(milliseconds: number, translator: Translator): string {
  return formatDuration(Math.max(1, Math.ceil(milliseconds / 1000)) * 1000, translator.language);
}

export function figure(run: Run | undefined, translator: Translator) {
  const say = translator.speaker(countMessages);
  if (!run) return html`<p class="total"><b>?</b> <span>${say('notCounted')}</span></p>`;
  const { count } = run.progress;
  const kind = run.settings.distinct ? 'distinctSolutions' : 'solutions';
  const unit = say(run.phase === 'finished' ? kind : 'soFar', { count: Number(count) });
  return html`<p class="total"><b>${translator.integer(count)}</b> <span>${unit}</span></p>`;
}

export function gauges(run: Run | undefined, translator: Translator) {
  const say = translator.speaker(countMessages);
  const { fraction = 0, count = 0n, elapsedMs = 0, remainingMs = null } = run?.progress ?? {};
  const timed = elapsedMs > 0;
  const waiting = run?.counting.busy && remainingMs !== null;
  const readings = {
    progress: run && say('percent', { fraction }),
    rate: timed && say('perSecond', { rate: (1000 * Number(count)) / elapsedMs }),
    elapsed: timed && formatDuration(elapsedMs, translator.language),
    left: waiting && roughDuration(remainingMs, translator),
  };
  return html`<progress aria-label=${say('progress')} .value=${fraction}></progress>
    <dl class="gauges">
      ${(['progress', 'rate', 'elapsed', 'left'] as const).map(
        (name) => html`<div><dt>${say(name)}</dt><dd>${readings[name] || NONE}</dd></div>`,
      )}
    </dl>`;
}

/** The state of a run in a sentence, which changes seldom enough to be read aloud. */
export function outcome(run: Run, translator: Translator) {
  const say = translator.speaker(countMessages);
  const { phase, counting, comparing, published, progress } = run;
  const failed = [counting, comparing].find(({ state }) => state === 'failed');
  if (failed) return html`<p class="error">${translator.explain(failed.error)}</p>`;
  if (phase === 'running' || phase === 'paused' || phase === 'stopped') {
    return html`<p>${say(phase, { workers: run.settings.workers })}</p>`;
  }
  if (published === undefined) return nothing;
  const count = translator.integer(progress.count);
  if (published === null) return html`<p>${say('unpublished', { count })}</p>`;
  const params = { count, source: published.source, theirs: translator.integer(published.count) };
  return published.count === progress.count
    ? html`<p class="agrees"><span aria-hidden="true">✓</span> ${say('matches', params)}</p>`
    : html`<p class="error">${say('differs', params)}</p>`;
}

/** Finished runs, which show how fast the count grows and what more workers bring. */
export function logbook(runs: readonly Run[], translator: Translator) {
  if (runs.length < 2) return nothing;
  const say = translator.speaker(countMessages);
  const row = ({ settings, progress }: Run) => html`<tr>
    <th scope="row">${say('square', { n: settings.problem.n })}</th>
    <td>
      ${settings.distinct ? html`<small>${say('distinctTag')}</small>` : nothing}
      ${translator.integer(progress.count)}
    </td>
    <td>${translator.integer(BigInt(settings.workers))}</td>
    <td>${formatDuration(progress.elapsedMs, translator.language)}</td>
  </tr>`;
  return html`<table class="card logbook">
    <caption>${say('logbook')}</caption>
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
